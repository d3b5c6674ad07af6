import { Page } from '../../protocol/api.ts';
import { Contest, Submission, Team, type TeamRef } from '../../protocol/contest.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal, rethrowAt, unknownName } from '../../protocol/refusal.ts';
import { printableLine, printableOutput, quote, shorten } from '../../protocol/text.ts';
import { exitCodes } from './exit.ts';
import { readBot, zipToSend } from './submit-bundle.ts';
import { followSubmission, patiently } from './submit-progress.ts';
import { addressOf, ContestServer, Outage, Silence, tokenOf, unknownToken } from './submit-server.ts';
import { indented, say, sayJson, tell } from './terminal.ts';

export interface SubmitFlags {
  server?: string;
  token?: string;
  message?: string;
  team?: string;
  wait: boolean;
  json?: boolean;
}

const failedTrial = 3;

const keyOf = (name: string): string => name.trim().normalize('NFC').toLowerCase();
const isCalled = ({ id, name }: TeamRef, given: string): boolean => keyOf(name) === keyOf(given) || id === given;

async function teamCalled(server: ContestServer, name: string): Promise<TeamRef> {
  const [teams, pages] = [[] as Team[], Page(Team)];
  for (let after: string | null = ''; after !== null && teams.length <= limits.contestTeams; ) {
    const from = after && `&after=${encodeURIComponent(after)}`;
    const page: Page<Team> = await server.get(pages, `/api/contest/teams?limit=${limits.pageSize}${from}`);
    teams.push(...page.items);
    after = page.items.length > 0 ? page.next : null;
  }
  const team = teams.find((it) => keyOf(it.name) === keyOf(name)) ?? teams.find(({ id }) => id === name);
  if (team) return { id: team.id, name: team.name };
  const names = teams.map((it) => it.name);
  throw new Refusal(shorten(unknownName('team', name, names), 500));
}

/** Whom the upload is for, if it may be made now. */
async function teamFor(server: ContestServer, { you, closed }: Contest, given: string | undefined): Promise<TeamRef> {
  if (you.role === 'organiser') {
    if (given !== undefined) return teamCalled(server, given);
    throw new Refusal("this is the organiser's token; give a team's, or name the team to upload for with --team");
  }
  if (!you.team) throw new Refusal(unknownToken);
  if (given !== undefined && !isCalled(you.team, given)) {
    throw new Refusal(`this is the token of ${quote(you.team.name)}; only the organiser can upload for another team`);
  }
  if (closed === null) return you.team;
  const { disqualified } = await server.get(Team, `/api/contest/teams/${you.team.id}`);
  const why = disqualified === null ? closed : `The team is disqualified: ${disqualified}`;
  throw new Refusal(`nothing was uploaded. ${printableLine(why)}`);
}

function verdictOf({ version, status, problem }: Submission, { name, activeVersion, disqualified }: Team): string[] {
  const passed = status === 'passed';
  const outcome = passed
    ? `Version ${version} passed its trial.`
    : `Version ${version} failed: ${problem ?? 'no reason is given'}`;
  if (disqualified !== null) return [outcome, `${name} is disqualified, so no version plays: ${disqualified}`];
  if (activeVersion === null) return [outcome, `No version plays for ${name} yet.`];
  return [outcome, `Version ${activeVersion} ${activeVersion < version ? 'still' : 'now'} plays for ${name}.`];
}

/** A bot that is refused an action tends to send it until it forfeits. */
function withoutRepeats(text: string): string {
  return text.replace(/^(.+)(?:\n\1$){3,}/gm, (run, line) => `${line}\n(and ${run.split('\n').length - 1} more times)`);
}

function reportOf(submission: Submission, team: Team, replay: string | null): string {
  const section = (title: string, text: string): string[] =>
    text.trim() === '' ? [] : [`${title}:\n${indented(withoutRepeats(printableOutput(text)))}\n`];
  return [
    ...section('Build log', submission.buildLog),
    ...section('The end of what it printed', submission.output),
    ...(replay === null ? [] : [`Its trial: ${replay}`]),
    ...verdictOf(submission, team).map(printableLine),
  ].join('\n');
}

/** For a `catch`: says what an outage means for the upload. */
function meaning(words: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof Outage ? new Outage(`${error.message}; ${words}`) : error;
  };
}

async function send(server: ContestServer, path: string, token: string, flags: SubmitFlags): Promise<void> {
  const { message = '' } = flags;
  if (message.length > limits.remarkLength)
    throw new Refusal(`--message has more than ${limits.remarkLength} characters`);
  const files = await readBot(path, token);
  await server.checkHostsContest().catch((error: unknown) => {
    // So far it is likelier to be the address than the server.
    throw error instanceof Silence ? new Refusal(`${error.message}; check --server`) : error;
  });
  const contest = await server.get(Contest, '/api/contest');
  const team = await teamFor(server, contest, flags.team);
  const { zip, about } = await zipToSend(files, contest.limits).catch(rethrowAt(path));

  const [own, page] = [`/api/contest/teams/${team.id}`, `${server.address}/contest`];
  tell(printableLine(server.withoutToken(`Uploading ${path} (${about}) to ${contest.title}, for ${team.name}`)));
  const uploaded = await server
    .upload(Submission, `${own}/submissions?${new URLSearchParams({ name: 'bot.zip', message })}`, zip)
    .catch(meaning(`look at ${page} to see whether the upload arrived`));
  const kept = meaning(`version ${uploaded.version} is uploaded, and ${page} will show how it does`);
  if (flags.wait) tell(`Uploaded as version ${uploaded.version}`);
  const submission = flags.wait
    ? await followSubmission(server, `${own}/submissions/${uploaded.version}`, uploaded).catch(kept)
    : uploaded;

  const replay = submission.trial === null ? null : `${server.address}/matches/${submission.trial}`;
  const now = await patiently(() => server.get(Team, own)).catch(kept);
  const text = flags.wait
    ? reportOf(submission, now, replay)
    : `Uploaded as version ${submission.version}. ${page} will show how it does.`;
  (flags.json ? tell : say)(server.withoutToken(text));
  const document = { ...submission, team: { id: now.id, name: now.name }, activeVersion: now.activeVersion, replay };
  if (flags.json) sayJson(JSON.parse(server.withoutToken(JSON.stringify(document))));
  if (submission.status === 'failed') process.exitCode = failedTrial;
}

export async function submit(path: string, flags: SubmitFlags): Promise<void> {
  const [address, token] = [addressOf(flags.server), tokenOf(flags.token)];
  const server = new ContestServer(address, token);
  try {
    await send(server, path, token, flags);
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(server.withoutToken(error.message), error.code);
    if (!(error instanceof Outage)) throw error;
    tell(`error: ${server.withoutToken(error.message)}`);
    process.exitCode = exitCodes.failed;
  }
}
