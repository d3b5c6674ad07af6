import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { Referee } from '../match/referee.ts';
import type { Time } from '../match/time.ts';
import type { Seating } from '../store/match-rows.ts';
import type { Store } from '../store/store.ts';

export interface Resumed {
  referee: Referee;
  game: Game;
  seating: Seating;
}

export interface Court {
  store: Store;
  games: readonly Game[];
  time: Time;
  /** How long a seat has to come back. */
  waitMs: number;
}

/**
 * Takes over a match that its server left. Undefined if it is not such a one, or if these games cannot play it, in
 * which case it is aborted.
 */
export function resumeMatch(id: string, { store, games, time, waitMs }: Court): Resumed | undefined {
  const claim = store.left.claim(id);
  if (!claim) return undefined;
  const { seq, seating, checkpoints } = claim;
  const log = store.matches.gamelog(id);
  const written = store.writer.liveLog(seating, { seq, frames: log.turns, checkpoints: checkpoints.length });
  try {
    const game = gameOf(log, games);
    const { settings, clock, players, seeds } = log;
    if (!game || !seeds) throw new Refusal(`this server lacks version ${log.gameVersion} of ${log.game}`);
    const referee = new Referee({ game, settings, clock, players, seeds }, time, written);
    referee.resume({ log, checkpoints }, waitMs);
    return { referee, game, seating };
  } catch (error) {
    // What was thrown may quote a secret order, which is safe now that the match is over.
    written.close({ ...log, status: 'aborted', fault: `the match could not be resumed: ${messageOf(error)}` });
    return undefined;
  }
}
