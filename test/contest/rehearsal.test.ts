import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProc } from '../../arena/process-stat.ts';
import { cli, cliJson, root } from '../support/cli.ts';
import { eventually, hostContest } from '../support/contest.ts';
import { needs } from '../support/programs.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';

const minutes = 60_000;
const imports =
  "import { volcanoes as game } from 'matchyard/games/volcanoes';\nimport { mcts, play } from 'matchyard/sdk';";
const router = readFileSync(join(root, 'sdk/bots/volcanoes.ts'), 'utf8')
  .replace('../../games/volcanoes/index.ts', 'matchyard/games/volcanoes')
  .replace('../index.ts', 'matchyard/sdk');
const pythonTurn = '    best = max(';

/** Each team starts from `matchyard new bot`, and edits its one file. */
const entries: Record<string, [language: string, edit: (source: string) => string]> = {
  Searchers: ['typescript', () => `${imports}\nplay(game, mcts(game, { playouts: 500 }));`],
  Routers: ['typescript', () => `${imports}\n${router}\nplay(game, starter);`],
  Snakes: ['python', (source) => source],
  Pointers: ['cpp', (source) => source],
  Adders: ['python', (source) => source],
  Typos: ['cpp', () => 'int main() { return undeclared; }\n'],
  Sleepers: ['python', (source) => source.replace(pythonTurn, "    __import__('time').sleep(3600)\n$&")],
  Gluttons: [
    'python',
    (source) =>
      source.replace(
        pythonTurn,
        "    hoard = [b'x' * 2**24 for _ in range(64)]\n    __import__('time').sleep(3600)\n$&",
      ),
  ],
};
const files = { typescript: 'bot.ts', python: 'bot.py', cpp: 'bot.cpp' };

/** Whether a process has a sandbox among its children. */
function isPlaying(pid: number): boolean {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readProc(`${pid}`, `task/${task}/children`).split(' '),
  );
  return children.some((child) => child !== '' && readProc(child, 'comm').startsWith('bwrap'));
}

test('a rehearsal: eight teams, a ladder, a deadline, and a final on two workers, of which one is killed', {
  timeout: 25 * minutes,
}, async (context) => {
  for (const program of ['g++', 'python3']) needs(program, context);
  await needsSandbox(context);
  const redis = await startRedis(context);
  const workers = await Promise.all([1, 2].map(() => startWorker(redis.url, '--jobs', '1')));
  const file = { clock: '20+2', ladder: { placement: 24, rest: 3600 }, limits: { memoryMiB: 400, buildSeconds: 600 } };
  let contest = await hostContest(file, { flags: ['--redis', redis.url] });
  const { organiser, stranger, url } = contest;

  const folder = scratch();
  const submit = ({ name, token }) => cli(folder, 'submit', name, '--server', url, '--token', token);
  const teams = await Promise.all(Object.keys(entries).map((name) => contest.signUp(name)));
  const said = await Promise.all(
    teams.map(async (team) => {
      const [language, edit] = entries[team.name];
      await cliJson(folder, 'new', 'bot', team.name, '--game', 'volcanoes', '--language', language);
      const source = join(folder, team.name, files[language]);
      writeFileSync(source, edit(readFileSync(source, 'utf8')));
      const { code, stdout, stderr } = await submit(team);
      return [team.name, code === 0 ? 'passed' : `${code} ${stdout}${stderr}`];
    }),
  );
  expect(Object.fromEntries(said)).toEqual({
    ...Object.fromEntries(teams.slice(0, 5).map(({ name }) => [name, 'passed'])),
    Typos: expect.stringMatching(/^3 (?=[\s\S]*did not build)[\s\S]*bot\.cpp:1:\d+: error: .undeclared/),
    Sleepers: expect.stringMatching(/^3 [\s\S]*Sleepers ran out of time/),
    Gluttons: expect.stringMatching(/^3 [\s\S]*(400 MiB of memory|MemoryError)/),
  });

  // The templates play at random.
  const ladder = (await contest.settled(10 * minutes)).map(({ name }) => name);
  const tiers = [ladder.slice(0, 2), ladder.slice(2)].map((tier) => tier.toSorted());
  expect(tiers).toEqual([
    ['Routers', 'Searchers'],
    ['Adders', 'Pointers', 'Snakes'],
  ]);

  await organiser.call('PATCH', '/api/contest', { ladderPaused: true });
  await contest.stop();
  contest = await contest.restart({ deadline: new Date(Date.now() + 3000).toISOString() });
  await eventually(async () => (await stranger.get('/api/contest')).closed);
  expect(await submit(teams[5])).toMatchObject({ code: 2, stderr: expect.stringContaining('deadline passed') });

  await organiser.call('POST', '/api/contest/finals', { format: 'elimination', lives: 2 });
  await eventually(async () => (await organiser.get('/api/contest')).finals[0].played >= 2, 5 * minutes);
  const victim = await eventually(async () =>
    workers.find(({ child }) => isPlaying(child.pid) && child.kill('SIGKILL')),
  );
  const final = await contest.finished('final', 10 * minutes);

  expect(final.bots.map(({ name }) => name)).toEqual(ladder);
  expect(final.standings.map(({ livesLeft }) => livesLeft > 0)).toEqual([true, false, false, false, false]);
  expect(ladder.slice(0, 2)).toContain(final.standings[0].name);
  const stored = (await organiser.get('/api/matches?tournament=final&status=finished&limit=200')).items;
  expect([final.played, stored.length]).toEqual([final.scheduled, final.scheduled]);
  expect(stored.flatMap(({ forfeits }) => forfeits)).toEqual([]);
  const alive = await eventually(async () => {
    const { workers: listed } = await organiser.get('/api/contest/queue');
    return listed.length === 1 ? listed[0] : undefined;
  });
  expect(alive.name).toContain(`${workers.find((worker) => worker !== victim).child.pid}`);

  expect((await stranger.ask('GET', '/api/tournaments/final')).status).toBe(404);
  await organiser.call('PATCH', '/api/contest/finals/final', { hidden: false });
  expect((await stranger.get('/api/tournaments/final')).standings).toEqual(final.standings);
  await cliJson(contest.folder, 'backup', 'copy.db');
  const verified = await cliJson(contest.folder, 'verify', '--db', 'copy.db');
  expect(verified).toEqual(expect.arrayContaining(stored.map(({ id }) => ({ id, status: 'verified' }))));
});
