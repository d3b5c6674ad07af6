import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usualSandbox } from '../../arena/sandbox/limits.ts';
import { refusalOf } from '../../arena/workers/abilities.ts';
import { keys } from '../../arena/workers/redis.ts';
import { sign } from '../../arena/workers/roster.ts';
import { findGame } from '../../games/catalog.ts';
import { rawBot } from '../support/bots.ts';
import { cliPath, start, startCli } from '../support/cli.ts';
import { edit, withNewGame } from '../support/new-game.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { scratch } from '../support/scratch.ts';
import { clientOf, coordinator, until } from './fleet.ts';

/** A worker on a machine that has no programs but Node. */
async function bareWorker(url: string) {
  const worker = start(process.execPath, [cliPath, 'worker', '--redis', url], scratch(), {
    ...process.env,
    PATH: scratch(),
  });
  await worker.printed(/is ready/);
  return worker;
}

test('a worker refuses what it cannot play, both sides say why, and the job is left untouched', async (context) => {
  const { url } = await startRedis(context);
  const [worker, client, game] = [await bareWorker(url), clientOf(url), findGame('volcanoes')];
  const cases = [
    [{ game: { ...game, version: 99 } }, `it has version ${game.version} of volcanoes, and the jobs are of version 99`],
    [{ game: { ...game, id: 'chess' } }, 'it does not have the game chess'],
    [{ sandbox: usualSandbox }, 'the jobs need a sandbox, and it has none: '],
  ] as const;
  for (const [options, reason] of cases) {
    const { runner, told, play } = await coordinator(url, options);
    play(['random', 'random']).catch(() => {});
    expect(runner.fleet()).toMatchObject({ capacity: 0, workers: [{ refuses: expect.stringContaining(reason) }] });
    expect(told[0]).toContain(`refuses this work: ${reason}`);
  }
  for (const [, reason] of cases) await worker.printed(new RegExp(`refuses the jobs of \\S+: ${reason}`));

  // It plays for others all the while.
  const { play, runner, told } = await coordinator(url);
  expect((await play(['random', 'random'])).summary.status).toBe('finished');
  const waiting = await client.keys(`${keys.queues}:*:wait`);
  expect(waiting).toHaveLength(cases.length);
  for (const list of waiting) {
    const [job] = await client.lrange(list, 0, -1);
    expect(await client.hmget(list.replace(/wait$/, job), 'name', 'processedOn')).toEqual(['match', null]);
  }

  await sign(client, keys.coordinators, 'future', { format: 99, name: 'newer:1' });
  await sign(client, keys.workers, 'future', { format: 99, name: 'newer:2' });
  await client.hset(keys.workers, 'junk', '{');
  await runner.beat();
  expect(told).toContainEqual(expect.stringContaining('newer:2 refuses this work: it reads jobs of format 99'));
  await worker.printed(/refuses the jobs of newer:1: it reads jobs of format 1, and these have format 99/);
});

test("an added game is played only by a worker whose folder has the coordinator's rules", async (context) => {
  const [{ url }, folder, copy] = [await startRedis(context), await withNewGame(), scratch()];
  cpSync(join(folder, 'Tile Grab'), join(copy, 'elsewhere'), { recursive: true });
  const other = scratch();
  cpSync(folder, other, { recursive: true });
  edit(other, 'rules.ts', 'export const rules', '// Tuned.\nexport const rules');
  const running = startCli(
    folder,
    'tournament',
    './Tile Grab',
    'random',
    'mcts:playouts=5',
    '--clock',
    'off',
    '--redis',
    url,
    '--json',
  );
  const [without, differing] = await Promise.all([
    startWorker(url),
    startWorker(url, '--game', join(other, 'Tile Grab')),
  ]);
  await running.printed(/does not have the game tile-grab; give it the folder with --game/);
  await running.printed(/the rules in its folder of tile-grab differ/);
  await running.printed(/Waiting for a worker/);
  await without.printed(/does not have the game/);
  await differing.printed(/differ from the coordinator's/);

  await startWorker(url, '--game', join(copy, 'elsewhere'));
  const { code, stdout } = await running.finished;
  expect(code).toBe(0);
  expect(JSON.parse(stdout).matches).toMatchObject(Array(2).fill({ status: 'finished', forfeits: [] }));
});

test("a program that one worker lacks is not its bot's loss", async (context) => {
  const { url } = await startRedis(context);
  const bot = scratch({ 'bot.json': JSON.stringify({ command: ['bot.mjs'], build: ['true'] }), 'bot.mjs': rawBot() });
  const [first, { runner, play, entrant, store }] = [await startWorker(url), await coordinator(url)];
  expect(await runner.tryOut(entrant(bot))).toBeUndefined();
  first.child.kill('SIGTERM');
  await first.finished;

  const bare = await bareWorker(url);
  const ending = play([bot, 'random']);
  await bare.printed(/refuses the jobs of \S+: it has no program "true", which the bot \S+ needs/);
  await until(() => runner.fleet().workers[0]?.refuses?.includes('no program "true"'));
  await startWorker(url);
  expect((await ending).summary).toMatchObject({ status: 'finished', forfeits: [] });
  expect(store.matches.list({}).items).toHaveLength(1);
});

test('a worker may insist on the sandbox, and a coordinator on its own house bots', () => {
  const game = { id: 'volcanoes', version: 1 };
  const abilities = { games: [game], house: 'ours', sandboxedOnly: true };
  const terms = { game, startupMs: null, lasting: true, lockMs: 1000, sandbox: usualSandbox };
  expect(refusalOf(abilities, terms)).toBeUndefined();
  expect(refusalOf(abilities, { ...terms, house: 'ours' })).toBeUndefined();
  expect(refusalOf(abilities, { ...terms, house: 'theirs' })).toMatch(/house bots/);
  expect(refusalOf(abilities, { ...terms, sandbox: undefined })).toBe(
    'it takes only sandboxed jobs; give a tournament --sandbox, and a contest no --no-sandbox',
  );
});
