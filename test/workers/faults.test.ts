import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replayMs, workerLimits } from '../../arena/workers/limits.ts';
import { keys } from '../../arena/workers/redis.ts';
import { isAlive } from '../support/bots.ts';
import { cliJson, cliPath, start, startCli } from '../support/cli.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { scratch } from '../support/scratch.ts';
import { clientOf, coordinator, gatedBot, until } from './fleet.ts';

test("a killed worker's match is played again by another, and the dead one leaves the fleet", async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  const workers = await Promise.all([startWorker(url, '--jobs', '2'), startWorker(url, '--jobs', '2')]);
  const { runner, play, store, told } = await coordinator(url);
  expect(runner.fleet()).toMatchObject({ connected: true, capacity: 5, workers: [{ jobs: 2 }, { refuses: null }] });

  const ending = play([bot.path, 'random']);
  const first = await bot.start();
  // The lock is one of the times that `replayMs` adds up.
  const client = clientOf(url);
  const [lock] = await client.keys(`${keys.queues}:*:lock`);
  expect(await client.pttl(lock)).toBeLessThanOrEqual(workerLimits.lockMs);
  expect(replayMs).toBeLessThan(15_000);
  workers.find(({ child }) => child.pid === first.worker).child.kill('SIGKILL');
  const second = await bot.start(2);
  bot.open();

  const { summary } = await ending;
  expect(second.worker).not.toBe(first.worker);
  expect(summary).toMatchObject({ id: second.match, status: 'finished', forfeits: [] });
  expect(store.matches.list({}).items).toEqual([summary]);
  await until(() => runner.fleet().capacity === 3 && runner.fleet().workers[0].played === 1);
  expect(told).toContainEqual(expect.stringMatching(new RegExp(`:${first.worker} is gone`)));
  await until(() => !isAlive(first.pid));
});

test('a worker that comes back late adds no second result, and its own expires', async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  const [slow, client] = [await startWorker(url, '--jobs', '1'), clientOf(url)];
  const { play, store } = await coordinator(url, { lockMs: 2000 });
  const ending = play([bot.path, 'random']);
  await bot.start();
  slow.child.kill('SIGSTOP');
  bot.open();
  await startWorker(url, '--jobs', '1');
  const { summary } = await ending;
  await until(async () => (await client.keys(keys.result('*'))).length === 0);

  slow.child.kill('SIGCONT');
  const late = await until(async () => (await client.keys(keys.result('*')))[0]);
  expect(await client.pttl(late)).toBeGreaterThan(0);
  expect(summary).toMatchObject({ status: 'finished', forfeits: [] });
  expect(store.matches.list({}).items).toEqual([summary]);
});

test('a match that keeps killing workers is aborted, and one that died with it is not', async (context) => {
  const { url } = await startRedis(context);
  const [killer, bystander] = [gatedBot(), gatedBot()];
  const { play, store } = await coordinator(url, { lockMs: 2000 });
  let ended = 0;
  const endings = [killer, bystander].map(({ path }) => play([path, 'random']).finally(() => ended++));
  for (let round = 1; round <= workerLimits.lostWorkers; round++) {
    const { child, finished } = await startWorker(url, '--jobs', '2');
    if (round < workerLimits.lostWorkers) await bystander.start(round);
    else bystander.open();
    await killer.start(round);
    // On their last try they are apart: the bystander has ended by now, or has not begun.
    if (round === workerLimits.lostWorkers && bystander.started().length === round) await until(() => ended === 1);
    child.kill('SIGKILL');
    await finished;
  }
  await startWorker(url, '--jobs', '2');

  const [lost, spared] = await Promise.all(endings);
  expect(lost.summary).toMatchObject({ status: 'aborted', fault: expect.stringMatching(/^3 workers in a row died/) });
  expect(lost.error).toBeUndefined();
  expect(store.matches.summary(lost.summary.id).status).toBe('aborted');
  expect(killer.started()).toHaveLength(workerLimits.lostWorkers);
  expect(spared.summary.status).toBe('finished');
});

test('a worker that is told to stop hands its match back, without waiting for the lock', async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  const leaving = await startWorker(url, '--jobs', '2');
  const { play, store } = await coordinator(url, { lockMs: 3_600_000 });
  const ending = play([bot.path, 'random']);
  const { pid } = await bot.start();
  leaving.child.kill('SIGTERM');
  expect(await leaving.finished).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Stopped, after 0 matches'),
  });
  expect(isAlive(pid)).toBe(false);

  bot.open();
  await startWorker(url);
  const { summary } = await ending;
  expect(summary).toMatchObject({ status: 'finished', forfeits: [] });
  expect(store.matches.list({}).items).toEqual([summary]);
});

test('when Redis restarts empty, matches that played, waited or were asked for meanwhile all end', async (context) => {
  const [redis, bot, later] = [await startRedis(context), gatedBot(), gatedBot('// Another bundle.\n')];
  const worker = await startWorker(redis.url, '--jobs', '1');
  const { runner, play, store, told } = await coordinator(redis.url);
  const endings = [play([bot.path, 'random'], 'playing'), play([bot.path, 'random'], 'waiting')];
  await bot.start();
  await redis.stop();
  await until(() => !runner.fleet().connected);
  expect(runner.fleet().capacity).toBe(0);
  endings.push(play([later.path, 'random'], 'meanwhile'));
  bot.open();
  later.open();
  await redis.start();

  for (const { summary } of await Promise.all(endings))
    expect(summary).toMatchObject({ status: 'finished', forfeits: [] });
  expect(store.matches.list({}).items).toHaveLength(3);
  expect(told.join('\n')).toMatch(/is away; waiting for it\n(.*\n)*Redis is back/);

  // Neither waits for a Redis that is gone for good.
  await redis.stop();
  worker.child.kill('SIGTERM');
  await runner.close();
  const { code, stderr } = await worker.finished;
  expect(code).toBe(0);
  expect(stderr).not.toMatch(/Error|\n +at /);
});

test('a coordinator that was killed takes up the result that came meanwhile, and its queue is swept', async (context) => {
  const [{ url }, bot, folder] = [await startRedis(context), gatedBot(), scratch()];
  const client = clientOf(url);
  await startWorker(url, '--jobs', '1');
  const args = ['volcanoes', bot.path, 'random', '--clock', 'off', '--id', 'cup', '--redis', url];
  const killed = startCli(folder, 'tournament', ...args);
  await bot.start();
  killed.child.kill('SIGKILL');
  await killed.finished;
  bot.open();
  // Both jobs were in its queue.
  await until(async () => (await client.keys(keys.result('*'))).length > 0);

  const [[dead, notice]] = Object.entries(await client.hgetall(keys.coordinators));
  const at = JSON.parse(notice).at - workerLimits.abandonedMs;
  const { matches } = await cliJson(folder, 'tournament', '--resume', 'cup', '--redis', url);
  expect(matches.map(({ status }) => status)).toEqual(['finished', 'finished']);
  expect(bot.started()).toHaveLength(2);

  expect(await client.keys(`${keys.queues}:${dead}:*`)).not.toEqual([]);
  await client.hset(keys.coordinators, dead, JSON.stringify({ ...JSON.parse(notice), at }));
  await until(async () => !(await client.hexists(keys.coordinators, dead)));
  for (const key of await client.keys(`${keys.queues}:${dead}:*`)) expect(await client.pttl(key), key).not.toBe(-1);
});

test('a worker whose disk fails says so, and rests ever longer, which leaves the next tries to others', async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  const env = { ...process.env, TMPDIR: join(scratch(), 'gone') };
  const sick = start(process.execPath, [cliPath, 'worker', '--redis', url], scratch(), env);
  const { play } = await coordinator(url);
  const fault = async () => (await play([bot.path, 'random'])).summary.fault;
  expect(await fault()).toMatch(/a fault of the worker .*ENOENT/);
  await sick.printed(/warning: a job failed/);

  const before = performance.now();
  await fault();
  await fault();
  expect(performance.now() - before).toBeGreaterThan(2 * workerLimits.restMs);
});
