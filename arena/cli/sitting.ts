import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { formatName } from '../../protocol/figures.ts';
import { limits } from '../../protocol/limits.ts';
import { formatClock } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { plural, printableLine, printableOutput, quote } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import type { Ending } from '../match/referee.ts';
import { hasChanged } from '../runner/entrants.ts';
import { defaultJobs } from '../runner/jobs.ts';
import type { NonStarter } from '../runner/match-runner.ts';
import { explainStoreError, isStoreError, isUnwritable } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import type { Launch } from '../store/tournaments.ts';
import type { TournamentPlan } from '../tournament/plan.ts';
import { playTournament } from '../tournament/tournament.ts';
import { addressOf } from '../workers/address.ts';
import type { RemoteRunner } from '../workers/remote-runner.ts';
import { describeTest } from './comparison-text.ts';
import { exitCodes, stopSignal } from './exit.ts';
import { checkOutput } from './outputs.ts';
import { type SandboxFlags, sandboxAskedFor, sandboxOf } from './sandbox-flags.ts';
import { commandLine, indented, tell } from './terminal.ts';
import { tournamentProgress } from './tournament-progress.ts';
import { type ReportFlags, report } from './tournament-report.ts';
import { lastLinesOf } from './verdict.ts';
import { withStore } from './with-store.ts';

/** Flags about this run of a tournament, which a resume may give anew. */
export interface SittingFlags extends ReportFlags {
  resume?: string;
  jobs?: number;
  redis?: string;
  allowBroken?: boolean;
  allowChanged?: boolean;
}

export function checkOutputs({ csv, standings, db }: SittingFlags, bots: Launch['bots']): void {
  if (csv && standings && resolve(csv) === resolve(standings))
    throw new Refusal('--csv and --standings name the same file');
  for (const [flag, path] of Object.entries({ '--csv': csv, '--standings': standings })) {
    if (!path) continue;
    const holder = bots.find(({ source, base }) => resolve(path).startsWith(resolve(base, source) + sep));
    if (holder && existsSync(resolve(holder.base, holder.source, 'bot.json'))) {
      throw new Refusal(`${flag} is in the folder of the bot ${holder.source}, and would count as a change to it`);
    }
    checkOutput(flag, path, db);
  }
}

function heading({ id, game, entrants, structure, clock, sandbox }: TournamentPlan, flags: SittingFlags): string {
  const { sprt, seats } = structure;
  const { redis, jobs = redis ? undefined : defaultJobs(seats) } = flags;
  const terms = [
    `clock ${formatClock(clock)}`,
    ...(sandbox ? ['in a sandbox'] : []),
    ...(jobs ? [`${plural(jobs, 'match', 'matches')} at once`] : []),
    ...(redis ? [`on the workers at ${addressOf(redis).shown}`] : []),
  ].join(', ');
  const names = entrants.map(({ name }) => name);
  if (sprt) return `Comparison ${id}: ${game.title}, ${terms}\n${describeTest(sprt, names)}`;
  const field = `${entrants.length} bots${seats > 2 ? ` at tables of ${seats}` : ''}`;
  return `Tournament ${id}: ${game.title}, ${formatName(structure)}, ${field}, ${terms}`;
}

function reportNonStarters(bots: NonStarter[], { structure }: TournamentPlan, { allowBroken }: SittingFlags): void {
  for (const { name, what, output, unbuilt } of bots)
    tell(
      `${printableLine(`${name} ${what}`)}\n${unbuilt ? indented(printableOutput(output)) : lastLinesOf(output)}`.trimEnd(),
    );
  const story = `${bots.map(({ name }) => quote(name)).join(', ')} cannot start`;
  if (allowBroken) tell(`note: ${story}, and will forfeit each match in which that is still so`);
  else if (structure.sprt) throw new Refusal(`${story}, so nothing was played`);
  else throw new Refusal(`${story}, so nothing was played; add --allow-broken to play on with forfeits`);
}

function resumeCommand({ id, structure }: TournamentPlan, { jobs, redis, db }: SittingFlags): string {
  const command = structure.sprt ? 'compare' : 'tournament';
  const given = [...(jobs ? ['--jobs', `${jobs}`] : []), ...(redis ? ['--redis', addressOf(redis).shown] : [])];
  return commandLine([command, '--resume', id, ...given], db);
}

function explainStop(played: Tournament, command: string): void {
  const stopped = stopSignal().aborted;
  const why = stopped ? 'it was stopped' : `a match was aborted on each of its ${limits.triesPerMatch} tries`;
  const growing = played.format === 'swiss' || played.format === 'elimination';
  const count = `Only ${played.played} of ${growing ? 'the first ' : ''}${played.scheduled} matches have a result`;
  tell(`${played.comparison ? 'There is no verdict' : count}: ${why}. To go on:\n  ${command}`);
  process.exitCode = stopped ? exitCodes.interrupted : exitCodes.failed;
}

async function remoteRunner(
  { game, startupMs, sandbox, entrants }: TournamentPlan,
  redis: string,
): Promise<RemoteRunner> {
  const { openRemoteRunner } = await import('../workers/remote-runner.ts');
  const ratesHouseBots = entrants.some(({ kind }) => kind === 'house');
  return openRemoteRunner({ redis, game, startupMs, sandbox, warm: true, ratesHouseBots, signal: stopSignal(), tell });
}

async function playWithProgress(store: Store, plan: TournamentPlan, flags: SittingFlags): Promise<Tournament> {
  const runner = flags.redis === undefined ? undefined : await remoteRunner(plan, flags.redis);
  const jobs = flags.jobs ?? (runner ? () => runner.fleet().capacity : defaultJobs(plan.structure.seats));
  const [progress, faults] = [tournamentProgress(plan), new Set<string>()];
  function onFault({ summary, error }: Ending): void {
    // Told at once, since there is still time to put it right.
    if (isStoreError(error)) tell(`warning: a match could not be stored in ${flags.db}: ${explainStoreError(error)}`);
    else faults.add((error instanceof Error && error.stack) || `${summary.fault}`);
  }
  try {
    return await playTournament(store, plan, {
      jobs,
      runner,
      resume: flags.resume !== undefined,
      signal: stopSignal(),
      onOpen: () => tell(heading(plan, flags)),
      onNonStarters: (bots) => reportNonStarters(bots, plan, flags),
      tell,
      onProgress: progress.show,
      onFault,
    });
  } finally {
    progress.stop();
    await runner?.close();
    for (const fault of faults) tell(`A match was aborted: ${fault}`);
  }
}

export async function playAndReport(store: Store, plan: TournamentPlan, flags: SittingFlags): Promise<void> {
  const [csv, standings] = [flags.csv, flags.standings].map((path) => path && resolve(path));
  const habits = { csv, standings, allowBroken: flags.allowBroken };
  const played = await playWithProgress(store, { ...plan, habits }, flags).catch((error: unknown) => {
    if (isUnwritable(error) && isStoreError(error) && store.tournaments.has(plan.id)) {
      tell(`${plan.id} has stopped, and keeps its results. To go on once ${flags.db} can be written:`);
      tell(`  ${resumeCommand(plan, flags)}`);
    }
    throw error;
  });

  report(store, played, flags, [plan.game]);
  const changed = plan.entrants.filter((entrant) => hasChanged(entrant, plan.game.id)).map(({ name }) => quote(name));
  if (changed.length > 0) tell(`note: the files of ${changed.join(', ')} changed during play`);
  if (played.status !== 'finished') explainStop(played, resumeCommand(plan, flags));
}

/** Starts a new tournament or comparison. */
export async function sit(plan: TournamentPlan, flags: SittingFlags & SandboxFlags): Promise<void> {
  if (flags.allowChanged) throw new Refusal('--allow-changed goes with --resume');
  checkOutputs(flags, plan.entrants);
  const sandbox = flags.redis === undefined ? await sandboxOf(flags) : sandboxAskedFor(flags);
  await withStore(flags.db, { create: true }, (store) => playAndReport(store, { ...plan, sandbox }, flags));
}
