import type { BaseLogger } from 'pino';
import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { playBack } from '../../games/kit/playback.ts';
import type { EndMessage, Extras } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { type Link, replayUrl } from '../match/feed.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchPlan } from '../match/log.ts';
import { Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import type { Store } from '../store/store.ts';

/** A connected bot, as rooms and matches see it. */
export interface Guest extends Link {
  /** Tells it where to send its messages from now on. */
  seated(referee: Referee, seat: Seat): void;
}

export type Occupant = { guest: Guest; extras: Extras } | { house: Hooks };

/** The matches that this server is refereeing. */
export class LiveMatches {
  readonly #store: Store;
  readonly #games: readonly Game[];
  readonly #logger: Pick<BaseLogger, 'info' | 'error'>;
  readonly #time = attentiveTime();
  readonly #referees = new Set<Referee>();
  readonly #tickets = new Map<string, { referee: Referee; seat: Seat }>();

  constructor(store: Store, games: readonly Game[], logger: Pick<BaseLogger, 'info' | 'error'>) {
    this.#store = store;
    this.#games = games;
    this.#logger = logger;
  }

  get count(): number {
    return this.#referees.size;
  }

  /** `occupants` is by seat. */
  start(plan: MatchPlan, occupants: readonly Occupant[]): void {
    const referee = new Referee(plan, this.#time, this.#store.writer.newLog());
    this.#referees.add(referee);
    for (const [seat, ticket] of referee.tickets.entries()) this.#tickets.set(ticket, { referee, seat });
    for (const [seat, occupant] of occupants.entries()) {
      if ('house' in occupant) seatHouseBot(referee, seat, occupant.house);
      else {
        occupant.guest.seated(referee, seat);
        referee.connect(seat, occupant.guest, occupant.extras);
      }
    }
    referee.start();
    void referee.ended.then(({ summary: { id, result, fault }, error }) => {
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
