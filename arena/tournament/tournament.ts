import { setTimeout as sleep } from 'node:timers/promises';
import { deriveSeed, matchSeeds } from '../../games/kit/seeds.ts';
import { limits } from '../../protocol/limits.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import type { Ending } from '../match/referee.ts';
import type { Entrant } from '../runner/entrants.ts';
import { runJobs } from '../runner/jobs.ts';
import type { MatchRunner, NonStarter } from '../runner/match-runner.ts';
import { Runner } from '../runner/runner.ts';
import { isStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { Comparing } from './comparison.ts';
import type { Slot } from './meetings.ts';
import { fieldOf, type TournamentPlan } from './plan.ts';
import { Queue } from './queue.ts';
import type { Schedule } from './schedule.ts';
import { loadTournament, readTournament } from './stored.ts';

export interface Progress {
  played: number;
  scheduled: number;
  /** The latest that is scheduled. */
  round: number;
  comparing?: Comparing;
}

export interface PlayOptions {
  /** Matches at once. A function is asked again and again, as machines come and go. */
  jobs: number | (() => number);
  /** What plays the matches, if not this machine in the usual way. It is closed at the end. */
  runner?: MatchRunner;
  /** Goes on with the stored tournament of this id. */
  resume?: boolean;
  signal?: AbortSignal;
  /** Called once the tournament is stored, and can be resumed. */
  onOpen?(): void;
  /** Called before the first match, if any bots do not start. It throws to call the tournament off. */
  onNonStarters?(bots: NonStarter[]): void;
  /** Told of each build that runs. */
  tell?(line: string): void;
  onProgress?(progress: Progress): void;
  /** Called for each try that a fault ended. */
  onFault?(ending: Ending): void;
}

/** A machine that is short of processes or files gets this long to recover before the next try. */
const retryMs = 250;

/** One sitting of a tournament: from its start or a resume, to its end or a stop. */
class Sitting {
  readonly #store: Store;
  readonly #plan: TournamentPlan;
  readonly #options: PlayOptions;
  readonly #runner: MatchRunner;
  readonly #schedule: Schedule;
  readonly #comparing: Comparing | undefined;
  #played: number;
  #stuck = false;

  constructor(store: Store, plan: TournamentPlan, options: PlayOptions) {
    [this.#store, this.#plan, this.#options] = [store, plan, options];
    this.#runner =
      options.runner ??
      new Runner({
        game: plan.game,
        startupMs: plan.startupMs,
        sandbox: plan.sandbox,
        signal: options.signal,
        tell: options.tell,
      });
    const { schedule, stored } = loadTournament(store, plan.id);
    [this.#schedule, this.#played] = [schedule, stored.played];
    this.#comparing = plan.structure.sprt ? new Comparing(plan.structure.sprt, schedule.meetings) : undefined;
  }

  /** Starts each bot once, as many at a time as will play at a time. */
  async tryOutBots(): Promise<void> {
    const [{ entrants, structure }, { signal, onNonStarters }] = [this.#plan, this.#options];
    const failures: (NonStarter | undefined)[] = [];
    await runJobs({ count: entrants.length, jobs: () => this.#jobs() * structure.seats, signal }, async (bot) => {
      failures[bot] = await this.#runner.tryOut(entrants[bot] as Entrant);
    });
    const nonStarters = failures.filter((failure) => failure !== undefined);
    if (nonStarters.length > 0 && !signal?.aborted) onNonStarters?.(nonStarters);
  }

  /** Returns whether it got to the end. */
  async playRounds(): Promise<boolean> {
    const [{ id }, { tournaments, schedules }] = [this.#plan, this.#store];
    for (;;) {
      await this.#playPending();
      const pairs = this.#comparing?.decidedAfter();
      if (pairs !== undefined) {
        tournaments.asOwner(id, () => schedules.keepFirst(id, pairs));
        return true;
      }
      if (this.#played < this.#schedule.slots.length) return false;
      const addition = this.#schedule.extend();
      if (!addition) return true;
      tournaments.asOwner(id, () => schedules.add(id, addition));
    }
  }

  close(): Promise<void> {
    return this.#runner.close();
  }

  #jobs(): number {
    const { jobs } = this.#options;
    return typeof jobs === 'number' ? jobs : jobs();
  }

  async #playPending(): Promise<void> {
    const [{ entrants }, { signal }] = [this.#plan, this.#options];
    const pending = this.#schedule.pending();
    const queue = new Queue(pending, entrants.length, (bot) => this.#runner.isWarm(entrants[bot] as Entrant));
    if (pending.length > 0 && !signal?.aborted) this.#report();
    await runJobs({ count: pending.length, jobs: () => this.#jobs(), signal }, async () => {
      if (this.#stuck || this.#comparing?.decidedAfter() !== undefined) return;
      await this.#playSlot(queue.take());
    });
  }

  async #playSlot(slot: Slot): Promise<void> {
    const [{ id, entrants, settings, clock, seed }, { signal, onFault }] = [this.#plan, this.#options];
    const seated = slot.bots.map((bot) => entrants[bot] as Entrant);
    // Only a fault of the game changes the dice, since they may have caused it. After a stop, or a fault of the machine,
    // a match has the dice that it would have had.
    let gameFaults = 0;
    for (let attempt = 1; attempt <= limits.triesPerMatch && !signal?.aborted; attempt++) {
      if (attempt > 1) await sleep(retryMs);
      const own = deriveSeed(seed, `slot ${slot.number}, try ${1 + gameFaults}`);
      const seeds = matchSeeds(own, seated.length, deriveSeed(seed, `layout ${slot.layout}`));
      const match = { settings, clock, seeds, slot: { tournament: id, number: slot.number } };
      const ending = await this.#runner.play(seated, match, this.#store.writer.newLog());
      slot.ranks = ending.summary.result?.ranks;
      if (slot.ranks) {
        this.#played++;
        return this.#report();
      }
      if (isStoreError(ending.error) && attempt === limits.triesPerMatch) {
        this.#stuck = true;
        throw ending.error;
      }
      if (!signal?.aborted) onFault?.(ending);
      if (ending.error !== undefined && !isStoreError(ending.error)) gameFaults++;
    }
    // A machine that keeps failing would fail the next match too, and a comparison cannot skip a pair.
    if (gameFaults === 0 || this.#comparing) this.#stuck = true;
  }

  #report(): void {
    const { slots, meetings } = this.#schedule;
    const round = meetings.at(-1)?.round ?? 0;
    this.#options.onProgress?.({ played: this.#played, scheduled: slots.length, round, comparing: this.#comparing });
  }
}

/**
 * Plays a tournament. It comes back `interrupted` if it was stopped, or if some match was aborted on every try. If the
 * database keeps failing it throws, and can be resumed.
 */
export async function playTournament(store: Store, plan: TournamentPlan, options: PlayOptions): Promise<Tournament> {
  const { id } = plan;
  if (options.resume) store.tournaments.claim(id);
  else store.tournaments.create({ ...plan, ...fieldOf(plan), game: plan.game.id });
  store.gameFolders.remember(plan.game);
  options.onOpen?.();

  const sitting = new Sitting(store, plan, options);
  let finished = false;
  try {
    await sitting.tryOutBots().catch((error: unknown) => {
      if (!options.resume) store.tournaments.discard(id);
      throw error;
    });
    if (options.resume) store.tournaments.setBots(id, fieldOf(plan));
    finished = await sitting.playRounds();
  } finally {
    await sitting.close();
    store.tournaments.close(id, finished ? 'finished' : 'interrupted');
  }
  return readTournament(store, id);
}
