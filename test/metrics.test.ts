import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arena, dial } from './support/arena.ts';
import { codeBlocks } from './support/bots.ts';
import { root, serveCli } from './support/cli.ts';
import { eventually, hostContest, rawBot } from './support/contest.ts';
import { lock } from './support/databases.ts';
import { startRedis, startWorker } from './support/redis.ts';
import { scratch } from './support/scratch.ts';

/** Each sample's value, by its name and labels as they are written. */
async function scrape(url: string, token?: string): Promise<Record<string, number>> {
  const response = await fetch(`${url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  expect([response.status, response.headers.get('content-type')]).toEqual([200, expect.stringMatching(/^text\/plain/)]);
  const samples = (await response.text()).matchAll(/^(\w.*) (\S+)$/gm);
  return Object.fromEntries(Array.from(samples, ([, series, value]) => [series, Number(value)]));
}

test('each server counts its own matches, sockets and requests', async () => {
  const [busy, idle] = [await arena(), await arena()];
  const bot = await busy.dial();
  bot.join({ opponents: ['random'], clock: { bankMs: null } });
  const { match } = await bot.next('start');
  await busy.get(`/api/matches/${match}`);
  for (const id of ['one', 'two']) await busy.get(`/api/matches/${id}`);
  const route = 'method="GET",route="/api/matches/:id"';
  const samples = await scrape(busy.url);
  expect(samples).toMatchObject({
    matchyard_live_matches: 1,
    'matchyard_matches_total{game="volcanoes"}': 1,
    'matchyard_sockets{kind="bots"}': 1,
    'matchyard_sockets{kind="watchers"}': 0,
    [`matchyard_http_requests_total{${route},status="200"}`]: 1,
    [`matchyard_http_requests_total{${route},status="404"}`]: 2,
    matchyard_database_bytes: 2 ** 20 * Math.ceil((statSync(busy.db).size + statSync(`${busy.db}-wal`).size) / 2 ** 20),
  });
  expect(samples[`matchyard_http_request_seconds_total{${route},status="200"}`]).toBeGreaterThan(0);
  const quiet = await scrape(idle.url);
  expect([quiet.matchyard_live_matches, Object.keys(quiet).filter((series) => /_http_|_teams/.test(series))]).toEqual([
    0,
    [],
  ]);
  await bot.playOut();
  await eventually(async () => (await scrape(busy.url)).matchyard_live_matches === 0);
});

test('no caller can add a series by the path that it asks for', async () => {
  const { url } = await arena();
  async function seriesAfter(word: string): Promise<string[]> {
    for (const path of [`/${word}`, `/api/${word}?${word}`, `/matches/${word}`]) {
      for (const method of ['GET', 'DELETE']) await (await fetch(url + path, { method })).text();
    }
    await scrape(url);
    return Object.keys(await scrape(url));
  }
  expect(await seriesAfter('second')).toEqual(await seriesAfter('first'));
});

test('a stall shows at the next scrape', async () => {
  const { url } = await arena();
  await scrape(url);
  await eventually(async () => {
    await new Promise((resolve) => setTimeout(resolve, 60));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    return (await scrape(url)).nodejs_eventloop_lag_max_seconds > 0.25;
  }, 20_000);
});

test('a database that cannot be written shows, and so does its recovery', async () => {
  const folder = scratch();
  const { url } = await serveCli(folder);
  const bot = await dial(url);
  bot.join({ opponents: ['random'], clock: { bankMs: null } });
  const turn = await bot.next('turn');
  const unlock = lock(folder);
  bot.act(turn, turn.legal[0]);
  await eventually(async () => (await scrape(url)).matchyard_database_failing_seconds > 0);
  unlock();
  await bot.playOut();
  expect((await scrape(url)).matchyard_database_failing_seconds).toBe(0);
});

test("a contest's figures follow its queue and its workers, and the manual has them all", async (context) => {
  const redis = await startRedis(context);
  const contest = await hostContest({}, { flags: ['--no-sandbox', '--redis', redis.url] });
  const figures = () => scrape(contest.url, contest.token);
  const [ada, bob] = [await contest.signUp('Ada'), await contest.signUp('Bob')];
  expect([(await contest.stranger.ask('GET', '/metrics')).status, (await ada.ask('GET', '/metrics')).status]).toEqual([
    401, 403,
  ]);

  await ada.upload();
  await bob.upload(rawBot('process.exit(1);'));
  expect(await figures()).toMatchObject({
    matchyard_teams: 2,
    'matchyard_submissions{status="queued"}': 2,
    'matchyard_work_waiting{kind="trial"}': 2,
    matchyard_worker_jobs: 0,
    matchyard_redis_connected: 1,
  });
  await eventually(async () => (await figures()).matchyard_work_oldest_wait_seconds > 0);
  await startWorker(redis.url, '--jobs', '3');
  await eventually(async () => (await figures())['matchyard_work_done_total{kind="trial"}'] === 2);
  const samples = await figures();
  expect(samples).toMatchObject({
    'matchyard_submissions{status="passed"}': 1,
    'matchyard_submissions{status="failed"}': 1,
    'matchyard_workers{state="ready"}': 1,
    matchyard_worker_jobs: 3,
    matchyard_faults_total: 0,
  });

  const page = readFileSync(join(root, 'docs/hosting.md'), 'utf8');
  const shapes = Object.keys(samples).map((series) => series.match(/^\w+|\w+(?==")/g).join(' '));
  const rows = [...page.matchAll(/^\| `((?:matchyard|process|nodejs)_.*?\|.*?)\|/gm)];
  expect(rows.map(([, cells]) => cells.match(/\w+/g).join(' ')).sort()).toEqual([...new Set(shapes)].sort());
  const alerted = codeBlocks(page, 'yaml')
    .join()
    .match(/\b(matchyard|nodejs)_\w+/g);
  expect(alerted.filter((name) => !shapes.some((shape) => shape.split(' ')[0] === name))).toEqual([]);

  await redis.stop();
  await eventually(async () => (await figures()).matchyard_redis_connected === 0);
});
