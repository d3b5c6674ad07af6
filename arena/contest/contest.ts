import { setMaxListeners } from 'node:events';
import type { BaseLogger } from 'pino';
import type { Fleet } from '../runner/match-runner.ts';
import type { Store } from '../store/store.ts';
import { Bookings } from './bookings.ts';
import { Challenges } from './challenges.ts';
import { type Crew, type CrewOptions, openCrew } from './crew.ts';
import { FinalList } from './final-list.ts';
import { Finals } from './finals.ts';
import { Grounds } from './grounds.ts';
import { Ladder } from './ladder/ladder.ts';
import type { Parts } from './parts.ts';
import type { ContestPlan } from './plan.ts';
import { WorkQueue } from './queue.ts';
import { Submissions } from './submissions.ts';
import { Teams } from './teams.ts';
import { claimContest } from './terms.ts';

export interface ContestOptions extends CrewOptions {
  logger: Pick<BaseLogger, 'error'>;
  /** Goes on under other settings, another clock or another version of the game. */
  allowChanged?: boolean;
}

/** A running contest. All that it owes is in the database, so it may be stopped or killed at any moment. */
export class Contest implements Parts {
  readonly store: Store;
  readonly plan: ContestPlan;
  readonly grounds: Grounds;
  readonly queue: WorkQueue;
  readonly ladder: Ladder;
  readonly teams: Teams;
  readonly submissions: Submissions;
  readonly finals: Finals;
  readonly finalList: FinalList;
  readonly bookings: Bookings;
  readonly challenges: Challenges;
  readonly #stop: AbortController;

  static async open(store: Store, plan: ContestPlan, options: ContestOptions): Promise<Contest> {
    const stop = new AbortController();
    // Every match under way may listen.
    setMaxListeners(0, stop.signal);
    const crew = await openCrew(plan, options, stop.signal);
    try {
      claimContest(store, plan.terms, options.allowChanged ?? false);
      return new Contest(store, plan, crew, options.logger, stop);
    } catch (error) {
      await crew.runner.close();
      throw error;
    }
  }

  private constructor(
    store: Store,
    plan: ContestPlan,
    crew: Crew,
    logger: ContestOptions['logger'],
    stop: AbortController,
  ) {
    [this.store, this.plan, this.#stop] = [store, plan, stop];
    this.grounds = new Grounds(store, plan, crew, logger, stop.signal);
    this.queue = new WorkQueue({
      capacity: () => (store.commits.failure ? 0 : this.fleet().capacity),
      refill: () => this.bookings.refill(),
    });
    this.ladder = new Ladder(store, plan);
    this.teams = new Teams(this, this.ladder);
    this.submissions = new Submissions(this, this.ladder);
    this.finals = new Finals(this, this.ladder, this.submissions);
    this.finalList = new FinalList(store);
    this.bookings = new Bookings(this, this.ladder, this.finals);
    this.challenges = new Challenges(this, this.ladder, this.bookings);

    this.teams.seatHouseBots();
    for (const submission of store.contest.submissions.pending()) this.submissions.try(submission);
    this.bookings.play(store.contest.bookings.open());
  }

  fleet(): Fleet {
    const played = Object.values(this.queue.done).reduce((sum, count) => sum + count);
    return this.grounds.crew.fleet(this.queue.playing.length, played);
  }

  /** Begins to play, with what the last server left. */
  start(): void {
    this.finals.resumeAll();
    this.queue.start();
  }

  /** Aborts the matches under way. The next server plays them again. */
  async close(): Promise<void> {
    this.#stop.abort();
    await this.queue.stop(this.#stop.signal.reason);
    await this.finals.ended();
    await this.grounds.close();
    this.store.contest.state.release();
  }
}
