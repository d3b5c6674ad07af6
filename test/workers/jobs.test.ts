import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { addressOf } from '../../arena/workers/address.ts';
import { workerLimits } from '../../arena/workers/limits.ts';
import { keys } from '../../arena/workers/redis.ts';
import { Vacancies } from '../../arena/workers/vacancies.ts';
import { rawBot } from '../support/bots.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { scratch } from '../support/scratch.ts';
import { clientOf, coordinator, gatedBot, until } from './fleet.ts';

test('builds, tries, barred seats and bundles that are broken come back from a worker', async (context) => {
  const { url } = await startRedis(context);
  await startWorker(url, '--jobs', '2');
  const { runner, entrant, play } = await coordinator(url);
  const build = [process.execPath, '-e', 'console.error("line 1: oops"); process.exit(3)'];
  const unbuilt = entrant(
    scratch({ 'bot.json': JSON.stringify({ command: ['bot.mjs'], build }), 'bot.mjs': rawBot() }),
  );
  const quitter = entrant(`quitter=${scratch({ 'bot.mjs': 'console.error("bye")' })}/bot.mjs`);
  const hash = 'a'.repeat(64);
  const garbled = { ...quitter, bundle: { hash, read: () => Buffer.from('no zip') } };
  const unreadable = { ...quitter, bundle: { hash: 'b'.repeat(64), read: () => JSON.parse('') } };

  const [report, nonStarter, barred, ...faults] = await Promise.all([
    runner.build(unbuilt),
    runner.tryOut(quitter),
    play([{ ...quitter, barred: 'was disqualified' }, 'house=random']),
    play([garbled, 'random']),
    play([unreadable, 'random']),
    play([{ ...entrant('random'), source: './dist/arena/cli/main.js' }, 'random']),
  ]);
  expect(report).toEqual({ failure: expect.stringContaining('exited with code 3'), log: 'line 1: oops\n' });
  expect(nonStarter).toMatchObject({
    name: 'quitter',
    what: expect.stringContaining('without joining'),
    output: 'bye\n',
  });
  expect(barred.summary).toMatchObject({
    players: [
      { name: 'quitter', hash: quitter.hash },
      { name: 'house', hash: entrant('random').hash },
    ],
    result: { ranks: [2, 1], reason: 'resign: quitter was disqualified' },
  });
  expect(faults.map(({ summary }) => [summary.status, summary.fault])).toEqual([
    ['aborted', expect.stringContaining('a fault of the worker')],
    ['aborted', expect.stringContaining('a bot could not be read')],
    ['aborted', expect.stringContaining('there is no house bot')],
  ]);
  await expect(runner.build(garbled)).rejects.toThrow('a fault of the worker');
});

test("a result that is not its job's own gamelog is stored as an aborted match", async (context) => {
  const { url } = await startRedis(context);
  const [worker, client] = [await startWorker(url), clientOf(url)];
  const { play, store, runner } = await coordinator(url);
  const real = store.matches.gamelog((await play(['a=random', 'b=random'])).summary.id);
  worker.child.kill('SIGTERM');
  await worker.finished;

  /** Answers the next job as a worker would. */
  async function answered(bytes: Buffer) {
    const ending = play(['a=random', 'b=random']);
    const [list] = await until(async () =>
      ((found) => found.length > 0 && found)(await client.keys(`${keys.queues}:*:wait`)),
    );
    await client.set(keys.result((await client.lindex(list, 0)).split('-')[0]), bytes);
    await runner.beat();
    const ended = await ending;
    await until(async () => !(await client.exists(list)));
    return ended;
  }
  const packed = (changes, thrown?: string) =>
    gzipSync(JSON.stringify({ type: 'match', gamelog: { ...real, ...changes }, thrown }));

  const { summary } = await answered(packed({}));
  expect(summary.id).not.toBe(real.id);
  expect(store.matches.gamelog(summary.id)).toEqual({ ...real, id: summary.id });

  // A tournament changes the dice after an error of the game, and after no other fault.
  const threw = await answered(
    packed({ status: 'aborted', result: null, fault: 'oops', faultStack: 'at rules.ts' }, 'oops'),
  );
  expect(threw.error).toMatchObject({ message: 'oops', stack: 'at rules.ts' });

  const zeros = gzipSync(Buffer.alloc(2 ** 20));
  for (const [bytes, fault] of [
    [packed({ gameVersion: 99 }), 'is of another game'],
    [packed({ players: real.players.toReversed() }), 'has other players'],
    [packed({ seeds: { ...real.seeds, chance: 'other' } }), 'differs in its seeds'],
    [packed({ settings: {} }), 'differs in its settings'],
    [packed({ result: null }), 'has no proper end'],
    [packed({ result: { ...real.result, ranks: [1] } }), 'has a result for other seats'],
    [packed({ frames: real.frames.slice(1) }), 'has frames missing'],
    [packed({ forfeits: [{ seat: 2, cause: 'crash', detail: '' }] }), 'speaks of a seat'],
    [packed({ frames: [7] }), 'result.gamelog.frames[0] must be object'],
    [Buffer.from('text'), 'cannot be read'],
    [Buffer.concat(Array(workerLimits.resultBytes / 2 ** 20 + 1).fill(zeros)), 'is larger than 256 MiB'],
  ]) {
    const ending = await answered(bytes);
    expect(ending).toEqual({ summary: store.matches.summary(ending.summary.id) });
    expect(ending.summary).toMatchObject({ status: 'aborted', result: null, fault: expect.stringContaining(fault) });
  }
});

test('matches that differ only in their key are both played, and a stop rejects with its reason', async (context) => {
  const [{ url }, bot, stop] = [await startRedis(context), gatedBot(), new AbortController()];
  await startWorker(url, '--jobs', '2');
  const { play, store } = await coordinator(url, { signal: stop.signal });
  const endings = Promise.allSettled(['one', 'two'].map((key) => play([bot.path, 'random'], 'seed', key)));
  await bot.start(2);
  stop.abort('enough');
  expect(await endings).toEqual(Array(2).fill({ status: 'rejected', reason: 'enough' }));
  await expect(play(['random', 'random'])).rejects.toBe('enough');
  expect(store.matches.list({}).items).toEqual([]);
});

test('a Redis that is full holds the matches up, says so, and loses none', async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  const [worker, client] = [await startWorker(url), clientOf(url)];
  const { play, told } = await coordinator(url);
  const endings = [play([bot.path, 'random'])];
  await bot.start();
  await client.config('SET', 'maxmemory', '1');
  endings.push(play(['random', 'random']));
  bot.open();
  await worker.printed(/Redis says: OOM/);
  await until(() => told.some((line) => line.includes('Redis says: OOM')));
  await client.config('SET', 'maxmemory', '0');
  for (const { summary } of await Promise.all(endings))
    expect(summary).toMatchObject({ status: 'finished', forfeits: [] });
});

test("a worker's places go to those who wait, in turn", async () => {
  const [vacancies, order] = [new Vacancies(1), [] as string[]];
  async function work(name: string) {
    for (let job = 0; job < 3; job++) {
      await vacancies.wait();
      order.push(name);
      setImmediate(() => vacancies.give());
    }
  }
  await Promise.all([work('a'), work('b')]);
  expect(order.slice(1).join('')).toBe('babab');
});

test.each([
  ['localhost', { host: 'localhost', port: 6379, db: 0, tls: false, shown: 'redis://localhost' }],
  [
    'rediss://ann:p%2Fw@[::1]:7000/2',
    { host: '::1', db: 2, password: 'p/w', tls: true, shown: 'rediss://ann:***@[::1]:7000/2' },
  ],
  ['redis://100%@host/', { username: undefined, password: '100%', shown: 'redis://:***@host/' }],
  ['redis://:a@b@host', { password: 'a@b', shown: 'redis://:***@host' }],
])('the URL %s', (url, address) => expect(addressOf(url)).toMatchObject(address));
