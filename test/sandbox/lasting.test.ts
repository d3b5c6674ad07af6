import { getEventListeners } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { packBundle } from '../../arena/bundles/bundle.ts';
import { collectBot } from '../../arena/bundles/collect.ts';
import { Shelf } from '../../arena/bundles/shelf.ts';
import { Stage } from '../../arena/sandbox/stage.ts';
import { needsSandbox } from '../support/sandbox.ts';
import { scratch } from '../support/scratch.ts';
import { botThat, builtBy, entrantIn, game, play, runnerWith, within } from './arena.ts';

describe.for([
  ['in the sandbox', { ...within(), lasting: true }],
  ['without one', { lasting: true }],
] as const)('a lasting runner %s', ([, options]) => {
  if ('sandbox' in options) beforeEach(needsSandbox);

  test('starts a fresh process for each match, and keeps none', async () => {
    const [runner, bot] = [runnerWith(options), botThat('tell(first=True)')];
    expect(await runner.tryOut(bot)).toBeUndefined();
    for (const _ of [1, 2]) {
      expect(runner.isWarm(bot)).toBe(false);
      expect((await play(runner, bot)).facts).toEqual({ first: true });
    }
  });

  test('waits for a bot again, however often it has hung', async () => {
    const [runner, bot] = [runnerWith({ ...options, startupMs: 100 }), botThat(undefined, 'time.sleep(60)')];
    for (const _ of [1, 2, 3]) {
      expect((await play(runner, bot)).forfeits).toEqual(['timeout: bot was not ready within 0.1 s of starting']);
    }
  });

  test('builds an upload once, though each match has a new entrant, and lets house bots play', async () => {
    const [shelf, told] = [new Shelf(), [] as string[]];
    onTestFinished(() => shelf.close());
    const runner = runnerWith({ ...options, tell: (line) => told.push(line) });
    const source = builtBy('echo 42 > .build/made', "tell(made=open('.build/made').read())");
    const { hash, bytes } = packBundle(collectBot(source.base, []));
    for (const house of ['random', 'mcts:playouts=1']) {
      const upload = await shelf.entrant('team', game.id, hash, () => bytes);
      const { facts, forfeits } = await play(runner, upload, undefined, entrantIn('/', house));
      expect([facts, forfeits]).toEqual([{ made: '42\n' }, []]);
    }
    expect(told).toEqual(['Building team']);
  });

  test('has many builds under way with no warning, and lets go of its signal', async () => {
    const [{ signal }, warn] = [new AbortController(), vi.spyOn(process, 'emitWarning')];
    onTestFinished(() => warn.mockRestore());
    const runner = runnerWith({ ...options, signal });
    const reports = await Promise.all(
      Array.from({ length: 12 }, (_, n) => runner.build(builtBy(`sleep 0.3; echo ${n}`))),
    );
    expect(reports.map(({ log }) => Number(log))).toEqual([...reports.keys()]);
    expect(warn).not.toHaveBeenCalled();
    await runner.close();
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  test('has a barred bot resign, and neither builds nor starts it', async () => {
    const told: string[] = [];
    const runner = runnerWith({ ...options, tell: (line) => told.push(line) });
    for (const bot of [builtBy('true'), botThat(undefined, "print('started')"), entrantIn('/', 'starter')]) {
      const { forfeits, output, summary } = await play(runner, { ...bot, name: 'team', barred: 'was disqualified' });
      expect([forfeits, output, summary.result?.ranks]).toEqual([['resign: team was disqualified'], '', [2, 1]]);
    }
    expect(told).toEqual([]);
  });
});

test('a runner that is not lasting keeps a process from match to match, but not in the sandbox', async (context) => {
  await needsSandbox(context);
  const bot = botThat('tell(first=True)');
  const second = async (runner) => (await play(runner, bot).then(() => play(runner, bot))).facts;
  expect([await second(runnerWith()), await second(runnerWith(within()))]).toEqual([null, { first: true }]);
});

test('a lasting runner builds a folder again once its files have changed', async () => {
  const [runner, bot] = [runnerWith({ lasting: true }), builtBy('cat source', undefined, { source: 'old' })];
  expect((await runner.build(bot)).log).toBe('old');
  writeFileSync(join(bot.base, 'source'), 'new');
  expect((await runner.build(entrantIn(bot.base, '.'))).log).toBe('new');
});

test('built copies are bounded on disk: the oldest go, unless they are in use', async (context) => {
  await needsSandbox(context);
  const bots = ['a', 'b', 'c', 'd'].map((name) => builtBy(`printf ${name} > mark; head -c 1000000 /dev/zero > large`));
  const temporary = scratch();
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const stage = new Stage({ game, ...within(), lasting: true, keptBytes: 2_500_000 });
  const kept = () =>
    readdirSync(temporary, { recursive: true, encoding: 'utf8' })
      .filter((path) => basename(path) === 'mark')
      .map((path) => readFileSync(join(temporary, path), 'utf8'))
      .sort();
  await stage.use(bots[0], async () => {
    for (const bot of bots.slice(1)) await stage.use(bot, async () => {});
  });
  await expect.poll(kept, { timeout: 60_000 }).toEqual(['a', 'd']);
  await stage.close();
  expect(readdirSync(temporary)).toEqual([]);
});
