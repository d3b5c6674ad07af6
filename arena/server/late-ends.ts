import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { playBack } from '../../games/kit/playback.ts';
import type { EndMessage } from '../../protocol/messages.ts';
import type { Seat } from '../../protocol/values.ts';
import { replayUrl } from '../match/feed.ts';
import type { MatchReader } from '../store/match-reader.ts';

const keptViews = 256;

/** The `end` for a bot that comes back to a match that is over. */
export class LateEnds {
  readonly #matches: MatchReader;
  readonly #games: readonly Game[];
  /** A last view takes playing the whole match again, and a bot in a loop may ask for it 50 times a second. */
  readonly #views = new Map<string, unknown>();

  constructor(matches: MatchReader, games: readonly Game[]) {
    this.#matches = matches;
    this.#games = games;
  }

  /** Undefined if the match is not over. */
  of(match: string, seat: Seat, origin: string): EndMessage | undefined {
    const { status, result, fault } = this.#matches.summary(match);
    if (status === 'running') return undefined;
    const [view, replay] = [result && this.#lastView(match, seat), replayUrl(origin, match)];
    return { type: 'end', match, status, ...(fault !== null && { fault }), result, seat, view, events: [], replay };
  }

  #lastView(match: string, seat: Seat): unknown {
    const key = `${match} ${seat}`;
    if (!this.#views.has(key)) {
      if (this.#views.size === keptViews) this.#views.clear();
      const log = this.#matches.gamelog(match);
      const game = gameOf(log, this.#games);
      this.#views.set(key, game ? playBack(game, log, seat).recorder.view(seat) : null);
    }
    return this.#views.get(key);
  }
}
