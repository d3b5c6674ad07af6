import type { BaseLogger } from 'pino';
import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { playBack } from '../../games/kit/playback.ts';
import type { EndMessage, Extras } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { type Link, replayUrl } from '../match/feed.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchPlan } from '../match/log.ts';
import { Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import type { Store } from '../store/store.ts';
import { seatSearchBot } from './search-seat.ts';

/** A connected bot, as rooms and matches see it. */
export interface Guest extends Link {
  /** Tells it where to send its messages from now on. */
  seated(referee: Referee, seat: Seat): void;
}

export type Occupant = { guest: Guest; extras: Extras } | { house: string };

/** The matches that this server is refereeing. */
export class LiveMatches {
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #logger: Pick<BaseLogger, 'info' | 'error'>;
  readonly #time = attentiveTime();
  readonly #referees = new Set<Referee>();
  readonly #tickets = new Map<string, { referee: Referee; seat: Seat }>();
  #searching = 0;

  constructor(store: Store, games: readonly Game[], logger: Pick<BaseLogger, 'info' | 'error'>) {
    this.#store = store;
    this.#games = games;
    this.#logger = logger;
  }

  get count(): number {
    return this.#referees.size;
  }

  /** How many seats a house bot with a thread of its own holds. */
  get searching(): number {
    return this.#searching;
  }

  /** `occupants` is by seat. The clocks start once every house bot is ready. */
  start(plan: MatchPlan, occupants: readonly Occupant[]): void {
    const referee = new Referee(plan, this.#time, this.#store.writer.newLog());
    this.#referees.add(referee);
    for (const [seat, ticket] of referee.tickets.entries()) this.#tickets.set(ticket, { referee, seat });
    const threads = occupants.flatMap((occupant, seat) => this.#seat(referee, seat, occupant, plan.game) ?? []);
    this.#searching += threads.length;
    if (threads.length === 0) referee.start();
    else {
      void Promise.allSettled(threads).then((started) => {
        // Even a match that cannot be played is opened first, so that it is stored.
        referee.start();
        const failed = started.find((thread) => thread.status === 'rejected');
        if (failed) referee.abort('a house bot could not be started', failed.reason);
      });
    }
    void referee.ended.then(({ summary: { id, result, fault }, error }) => {
      this.#searching -= threads.length;
      this.#referees.delete(referee);
      for (const ticket of referee.tickets) this.#tickets.delete(ticket);
      if (error === undefined) this.#logger.info({ match: id, result, fault }, 'match ended');
      else this.#logger.error({ match: id, err: error }, 'match aborted');
    });
  }

  rejoin(guest: Guest, ticket: string, extras: Extras): void {
    const live = this.#tickets.get(ticket);
    if (live?.referee.summary.status === 'running') {
      guest.seated(live.referee, live.seat);
      live.referee.connect(live.seat, guest, extras);
    } else guest.send(this.#endOf(ticket, guest.origin));
  }

  abortAll(fault: string): void {
    for (const referee of this.#referees) referee.abort(fault);
  }

  /** Gives a promise only for a bot that takes time to get ready. */
  #seat(referee: Referee, seat: Seat, occupant: Occupant, game: Game): Promise<void> | undefined {
    if ('guest' in occupant) {
      occupant.guest.seated(referee, seat);
      referee.connect(seat, occupant.guest, occupant.extras);
      return undefined;
    }
    const quick = houseBots(game.id).get(occupant.house);
    if (!quick) return seatSearchBot(referee, seat, occupant.house, game);
    seatHouseBot(referee, seat, quick);
    return undefined;
  }

  #endOf(ticket: string, origin: string): EndMessage {
    const held = this.#store.matches.seatOf(ticket);
    const log = held && this.#store.matches.gamelog(held.match);
    if (!held || !log || log.status === 'running') {
      throw new Refusal('no match on this server has that ticket', 'unknown-ticket');
    }
    const { id: match, status, result, fault } = log;
    const game = result ? gameOf(log, this.#games) : undefined;
    const view = game ? playBack(game, log, held.seat).recorder.view(held.seat) : null;
    const replay = replayUrl(origin, match);
    return {
      type: 'end',
      match,
      status,
      ...(fault !== null && { fault }),
      result,
      seat: held.seat,
      view,
      events: [],
      replay,
    };
  }
}
