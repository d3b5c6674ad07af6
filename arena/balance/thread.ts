// A worker thread of `HouseThreads`. It answers each job with what it observed.
import { parentPort } from 'node:worker_threads';
import type { Game } from '../../games/kit/game.ts';
import { loadGame } from '../game-folders/load.ts';
import { houseBotOf } from '../runner/house-bot.ts';
import { inProcess, observing } from './tables.ts';
import type { Job } from './threads.ts';

/** Every job of one thread is of one game. */
let game: Game | undefined;

parentPort?.on('message', async ({ game: { id, folder }, bots, terms }: Job) => {
  game ??= await loadGame(folder ?? id);
  const rules = game;
  const seated = bots.map(({ name, source }) => ({ name, hooks: houseBotOf(source, rules) }));
  const { summary, course } = await observing(game, inProcess(game))(seated, terms);
  parentPort?.postMessage({ summary, course });
});
