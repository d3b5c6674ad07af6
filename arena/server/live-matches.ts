import type { BaseLogger } from 'pino';
import type { Game } from '../../games/kit/game.ts';
import type { Limits } from '../../protocol/limits.ts';
import type { Extras } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { spanOf } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import type { Link } from '../match/feed.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchPlan } from '../match/log.ts';
import { Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import type { Store } from '../store/store.ts';
import { NotNow } from './closing.ts';
import { LateEnds } from './late-ends.ts';
import { type Court, resumeMatch } from './resumption.ts';
import { seatSearchBot } from './search-seat.ts';
import { StoreWatch } from './store-watch.ts';

/** A connected bot, as rooms and matches see it. */
export interface Guest extends Link {
  /** Tells it where to send its messages from now on. */
  seated(referee: Referee, seat: Seat): void;
}

export type Occupant = { guest: Guest; extras: Extras } | { house: string };

type Logger = Pick<BaseLogger, 'info' | 'warn' | 'error'>;

/** How long one sweep may spend on playing left matches again in order to close them. */
const sweepBudgetMs = 250;

/** The matches that this server referees, and those that an earlier one left for it. */
export class LiveMatches {
  readonly storeWatch: StoreWatch;
  readonly #court: Court;
  readonly #logger: Logger;
  readonly #lateEnds: LateEnds;
  readonly #referees = new Map<string, Referee>();
  /** When each left match was first seen. Their wait counts from then, so downtime is no part of it. */
  #leftSince = new Map<string, number>();
  #searching = 0;

  constructor(store: Store, games: readonly Game[], limits: Pick<Limits, 'rejoinMs' | 'storeWaitMs'>, logger: Logger) {
    this.#court = { store, games, time: attentiveTime(), waitMs: store.lasting ? limits.rejoinMs : 0 };
    this.#logger = logger;
    this.#lateEnds = new LateEnds(store.matches, games);
    this.storeWatch = new StoreWatch(store.commits, limits.storeWaitMs, logger, (fault) => this.#abortAll(fault));
  }

  get count(): number {
    return this.#referees.size;
  }

  /** How many matches were waiting for their bots at the last sweep. */
  get left(): number {
    return this.#leftSince.size;
  }

  /** How many seats a house bot with a thread of its own holds. */
  get searching(): number {
    return this.#searching;
  }

  /** `occupants` is by seat. The clocks start once every house bot is ready. */
  start(plan: MatchPlan, occupants: readonly Occupant[]): void {
    const { store, time, waitMs } = this.#court;
    const seating = occupants.map((occupant) => ('house' in occupant ? occupant.house : null));
    const referee = new Referee(plan, time, store.writer.liveLog(waitMs > 0 ? seating : undefined));
    // Even a match that cannot be played is opened first, so that it is stored.
    this.#host(referee, plan.game, occupants, () => referee.start());
  }

  /** Throws `NotNow` for a match that cannot go on here, and what the store does if taking it over cannot be written. */
  rejoin(guest: Guest, ticket: string, extras: Extras): void {
    const { store, waitMs } = this.#court;
    const held = store.matches.seatOf(ticket);
    if (!held) throw new Refusal("no match in this server's database has that ticket", 'unknown-ticket');
    const { match, seat } = held;
    store.commits.flush();
    const referee = this.#referees.get(match) ?? (waitMs > 0 ? this.#resume(match) : undefined);
    if (referee?.summary.status === 'running') {
      guest.seated(referee, seat);
      referee.connect(seat, guest, extras, ticket);
      return;
    }
    const end = this.#lateEnds.of(match, seat, guest.origin);
    if (end) guest.send(end);
    else if (store.commits.failure) throw store.commits.failure.error;
    else throw new NotNow(waitMs > 0 ? 'the match is held by another server' : 'this server resumes no matches');
  }

  /** Looks for matches that a server has left, and aborts those that nobody has come back to in time. */
  sweep(): void {
    const { store, waitMs } = this.#court;
    const now = performance.now();
    this.#leftSince = new Map(store.left.ids().map((id) => [id, this.#leftSince.get(id) ?? now]));
    const fault =
      waitMs === 0 ? 'the server was stopped' : `the server stopped, and no bot rejoined within ${spanOf(waitMs)}`;
    for (const [id, since] of this.#leftSince) {
      if (now - since < waitMs || performance.now() - now > sweepBudgetMs) continue;
      // Resumed first, so that the turn under way is kept.
      resumeMatch(id, this.#court)?.referee.abort(fault);
      this.#leftSince.delete(id);
      this.#logger.info({ match: id, fault }, 'match ended');
    }
  }

  /** Leaves the matches under way to the next server, and says how many. Where none could go on, it aborts them. */
  close(): number {
    const { store, waitMs } = this.#court;
    store.commits.flush();
    if (waitMs === 0) this.#abortAll('the server was stopped');
    const running = [...this.#referees].filter(([, { summary }]) => summary.status === 'running');
    for (const [, referee] of running) referee.suspend();
    if (running.length > 0) store.left.release(running.map(([id]) => id));
    return running.length;
  }

  #abortAll(fault: string): void {
    for (const referee of this.#referees.values()) referee.abort(fault);
  }

  #resume(id: string): Referee | undefined {
    const resumed = resumeMatch(id, this.#court);
    if (!resumed) return undefined;
    const { referee, game, seating } = resumed;
    this.#leftSince.delete(id);
    this.#logger.info({ match: id, turns: referee.summary.turns }, 'match resumed');
    this.#host(
      referee,
      game,
      seating.map((house) => (house === null ? undefined : { house })),
    );
    return referee;
  }

  /** Seats whoever is there, and calls `ready` once they all are. */
  #host(referee: Referee, game: Game, occupants: readonly (Occupant | undefined)[], ready = (): void => {}): void {
    this.#referees.set(referee.summary.id, referee);
    const threads = occupants.flatMap(
      (occupant, seat) => (occupant && this.#seat(referee, seat, occupant, game)) ?? [],
    );
    this.#searching += threads.length;
    if (threads.length === 0) ready();
    else {
      void Promise.allSettled(threads).then((started) => {
        ready();
        const failed = started.find((thread) => thread.status === 'rejected');
        if (failed) referee.abort('a house bot could not be started', failed.reason);
      });
    }
    void referee.ended.then(({ summary: { id, status, result, fault }, error }) => {
      this.#searching -= threads.length;
      this.#referees.delete(id);
      if (error !== undefined) this.#logger.error({ match: id, err: error }, 'match aborted');
      else if (status !== 'running') this.#logger.info({ match: id, result, fault }, 'match ended');
    });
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
}
