import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { limits } from '../../protocol/limits.ts';
import type { Seat } from '../../protocol/values.ts';
import { type GameSource, sourceOf } from '../game-folders/source.ts';
import { packagePath } from '../installation.ts';
import { houseAnswers, houseFailure, houseWishes } from '../match/house.ts';
import type { Referee } from '../match/referee.ts';

/** Seats a house bot that thinks, in a thread of its own so that no other match waits for it. Settles once it is ready. */
export async function seatSearchBot(referee: Referee, seat: Seat, name: string, game: GameSource): Promise<void> {
  const thread = new Worker(packagePath('dist/arena/server/search-thread.js'), {
    workerData: { name, game: sourceOf(game) },
    resourceLimits: { maxOldGenerationSizeMb: limits.searchBytes / 2 ** 20 },
  });
  void referee.ended.then(() => thread.terminate());
  await Promise.race([once(thread, 'message'), once(thread, 'exit')]);
  thread.on('message', houseAnswers(referee, seat)).on('error', houseFailure(referee));
  referee.connect(seat, { origin: '', send: (message) => thread.postMessage(message) }, houseWishes);
}
