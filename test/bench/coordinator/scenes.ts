import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { keys } from '../../../dist/arena/workers/redis.js';
import { cpuBelow, cpuOf, type Started, until, type Yard } from './yard.ts';

/** All but `matches` are means for one match. Times are of CPU, but for `wallMs`. */
export type Costs = Record<
  'matches' | 'turns' | 'storedKb' | 'sentKb' | 'coordinatorMs' | 'redisMs' | 'workerMs' | 'botsMs' | 'wallMs',
  number
>;

function botThat({ start = '', turn = '' }): string {
  return `import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
const join = () => send({ type: 'join', protocol: 1, game: 'volcanoes', name: 'bench', legal: true });
join();
for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, legal } = JSON.parse(line);
  if (type === 'start') { ${start} }
  if (type === 'end') join();
  if (type !== 'turn') continue;
  ${turn}
  send({ type: 'act', id, actions: [legal[Math.floor(Math.random() * legal.length)]] });
}`;
}

/** Watches a coordinator and its one worker, from the end of one match to the end of another, once both are warm. */
async function watch(yard: Yard, coordinator: Started, worker: Started, file: string, seconds: number): Promise<Costs> {
  const db = new Sqlite(join(yard.folder, file), { readonly: true });
  const last = db.prepare('SELECT coalesce(max(seq), 0) FROM matches').pluck();
  async function readingAfter(ms: number) {
    await sleep(ms);
    const before = last.get();
    await until(() => last.get() > before, 'a match');
    const [coordinatorMs, redisMs, workerMs] = [coordinator, yard.server, worker].map(({ pid }) => cpuOf(pid).own);
    const times = { coordinatorMs, redisMs, workerMs, wallMs: performance.now() };
    return { seq: last.get(), ...times, botsMs: cpuBelow(worker.pid), sentKb: (await yard.bytesReceived()) / 1000 };
  }
  await readingAfter(0);
  const [from, to] = [await readingAfter(seconds * 400), await readingAfter(seconds * 1000)];
  const { matches, spoilt, ...means } = db
    .prepare(
      `SELECT count(*) AS matches, sum(status != 'finished' OR forfeits != '[]') AS spoilt, avg(turns) AS turns,
         avg(length(first_view) + (SELECT sum(length(frame)) FROM frames WHERE match = seq)) / 1000 AS storedKb
       FROM matches WHERE seq > ? AND seq <= ?`,
    )
    .get(from.seq, to.seq);
  db.close();
  if (spoilt > 0) throw new Error(`${spoilt} matches of ${file} were aborted or forfeited`);
  const each = Object.keys(to).map((name) => [name, (to[name] - from[name]) / matches]);
  return { ...Object.fromEntries(each), ...means, matches };
}

export async function tournamentCosts(yard: Yard, game: string, bot: string, seconds: number): Promise<Costs> {
  const talk = "console.error(Array.from({ length: 100 }, () => Math.random()).join(' '));";
  writeFileSync(join(yard.folder, 'talkative.mjs'), botThat({ turn: talk }));
  const [file, worker] = [`${game}-${bot}.db`, await yard.worker()];
  const args = ['tournament', game, `a=${bot}`, `b=${bot}`, '--rounds', '5000', '--seed', 'bench', '--db', file];
  const coordinator = await yard.run(args, /^Tournament/m);
  const costs = await watch(yard, coordinator, worker, file, seconds);
  await Promise.all([yard.stop(coordinator), yard.stop(worker)]);
  return costs;
}

const ladderTeams = 16;

/** A contest's server, whose teams' bots start afresh in a sandbox for each match. */
export async function ladderCosts(yard: Yard, seconds: number): Promise<Costs> {
  writeFileSync(join(yard.folder, 'contest.json'), JSON.stringify({ game: 'volcanoes', ladder: { rest: 0 } }));
  const worker = await yard.worker();
  const args = ['serve', '--contest', 'contest.json', '--port', '0', '--db', 'contest.db', '--json'];
  const server = await yard.run(args, /"organiserToken"/);
  const { url, organiserToken } = JSON.parse(/^\{[^}]*\}/m.exec(server.output)[0]);
  async function call(path: string, type?: string, body?: string) {
    const headers = { authorization: `Bearer ${organiserToken}`, ...(type && { 'content-type': type }) };
    const response = await fetch(`${url}/api/contest/${path}`, { method: body ? 'POST' : 'GET', headers, body });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
  for (let number = 1; number <= ladderTeams; number++) {
    const { team } = await call('teams', 'application/json', JSON.stringify({ name: `team ${number}` }));
    await call(`teams/${team.id}/submissions?name=bot.mjs`, 'application/octet-stream', `${botThat({})}\n// ${number}`);
  }
  await until(async () => (await call('queue')).work.every(({ kind }) => kind !== 'trial'), 'the trials');
  const costs = await watch(yard, server, worker, 'contest.db', seconds);
  await Promise.all([yard.stop(server), yard.stop(worker)]);
  return costs;
}

/** The CPU, in ms a second, that one more worker costs an idle coordinator: a real heartbeat, copied a thousand times. */
export async function heartbeatCost(yard: Yard): Promise<number> {
  const [copies, seconds, worker] = [1000, 5, await yard.worker()];
  const [pulse] = await yard.redis.hvals(keys.workers);
  await yard.stop(worker);
  const coordinator = await yard.run(
    ['tournament', 'volcanoes', 'random', 'starter', '--db', 'idle.db'],
    /Waiting for a worker/,
  );
  async function beat(): Promise<void> {
    const said = (copy: number): string =>
      JSON.stringify({ ...JSON.parse(pulse), name: `copy:${copy}`, at: Date.now() });
    await yard.redis.hset(
      keys.workers,
      Object.fromEntries(Array.from({ length: copies }, (_, copy) => [copy, said(copy)])),
    );
    await sleep(1000);
  }
  for (let second = 0; second < 3; second++) await beat();
  const before = cpuOf(coordinator.pid).own;
  for (let second = 0; second < seconds; second++) await beat();
  const spent = cpuOf(coordinator.pid).own - before;
  await yard.stop(coordinator);
  await yard.redis.del(keys.workers);
  return spent / seconds / copies;
}

/** From a worker's kill until its match's bot hears `start` on another, idle one. */
export async function replayTimes(yard: Yard, kills: number): Promise<number[]> {
  const [starts, times] = [join(yard.folder, 'starts'), []];
  const stall = `appendFileSync(${JSON.stringify(starts)}, process.ppid + '\\n'); await new Promise(() => setInterval(() => {}, 1000));`;
  writeFileSync(join(yard.folder, 'stalling.mjs'), botThat({ start: stall }));
  const started = (): string[] => (existsSync(starts) ? readFileSync(starts, 'utf8').split('\n').slice(0, -1) : []);
  for (let kill = 0; kill < kills; kill++) {
    rmSync(starts, { force: true });
    const workers = await Promise.all([yard.worker(), yard.worker()]);
    const args = [
      'tournament',
      'volcanoes',
      'stalling.mjs',
      'random',
      '--games',
      '1',
      '--clock',
      'off',
      '--db',
      'kills.db',
    ];
    const coordinator = await yard.run(args, /^Tournament/m);
    const pid = await until(() => started()[0], 'the match');
    // At different points between two renewals of the lock.
    await sleep(500 * kill);
    const killedAt = performance.now();
    workers.find((worker) => `${worker.pid}` === pid).kill('SIGKILL');
    await until(() => started()[1], 'the match again');
    times.push(performance.now() - killedAt);
    await Promise.all([coordinator, ...workers].map((child) => yard.stop(child)));
  }
  return times;
}
