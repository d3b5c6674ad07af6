// A worker thread of `HouseThreads`. It answers each job with what it observed.
import { parentPort } from 'node:worker_threads';
import { findGame } from '../../games/catalog.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { inProcess, observing } from './tables.ts';
import type { Job } from './threads.ts';

parentPort?.on('message', async ({ game: id, bots, terms }: Job) => {
  const game = findGame(id);
  const seated = bots.map(({ name, source }) => ({ name, hooks: houseBots(id).get(source) as Hooks }));
  const { summary, course } = await observing(game, inProcess(game))(seated, terms);
  parentPort?.postMessage({ summary, course });
});
