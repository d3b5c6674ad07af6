// A worker thread of `HouseThreads`. It answers each job with what it observed.
import { parentPort } from 'node:worker_threads';
import { findGame } from '../../games/catalog.ts';
import { importGame } from '../game-folders/source.ts';
import { houseBotOf } from '../runner/house-bot.ts';
import { inProcess, observing } from './tables.ts';
import type { Job } from './threads.ts';

parentPort?.on('message', async ({ game: { id, module }, bots, terms }: Job) => {
  const game = module ? await importGame(module) : findGame(id);
  const seated = bots.map(({ name, source }) => ({ name, hooks: houseBotOf(source, game) }));
  const { summary, course } = await observing(game, inProcess(game))(seated, terms);
  parentPort?.postMessage({ summary, course });
});
