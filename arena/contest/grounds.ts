import { setTimeout as sleep } from 'node:timers/promises';
import type { BaseLogger } from 'pino';
import { deriveSeed, matchSeeds } from '../../games/kit/seeds.ts';
import type { ContestQueue } from '../../protocol/contest.ts';
import type { Seeds, Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { Shelf } from '../bundles/shelf.ts';
import { packagePath } from '../installation.ts';
import type { MatchLog } from '../match/log.ts';
import type { Ending } from '../match/referee.ts';
import { type Entrant, entrantAt } from '../runner/entrants.ts';
import type { MatchTerms } from '../runner/match-runner.ts';
import type { Entries } from '../store/contest/bookings.ts';
import { explainStoreError, isStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import type { Crew } from './crew.ts';
import type { ContestPlan } from './plan.ts';

const keptFaults = 50;
const retryMs = 1000;

/** Takes the seats that no team does. */
const filler = 'random';

/** Where every match of a contest is played: it turns submissions into bots, and sees to the arena's own faults. */
export class Grounds {
  /** Newest first. */
  readonly faults: ContestQueue['faults'] = [];
  faultCount = 0;
  readonly crew: Crew;
  readonly signal: AbortSignal;
  readonly #store: Store;
  readonly #plan: ContestPlan;
  readonly #logger: Pick<BaseLogger, 'error'>;
  readonly #shelf = new Shelf();
  readonly #houseBots = new Map<string, Entrant>();

  constructor(store: Store, plan: ContestPlan, crew: Crew, logger: Pick<BaseLogger, 'error'>, signal: AbortSignal) {
    [this.#store, this.#plan, this.crew, this.#logger, this.signal] = [store, plan, crew, logger, signal];
  }

  namesOf(entries: Entries): string[] {
    const { submissions, teams } = this.#store.contest;
    return entries.map((entry) => (entry === null ? filler : teams.at(submissions.at(entry).team).name));
  }

  async entrantOf(entry: number | null): Promise<Entrant> {
    if (entry === null) return this.#houseBot(filler);
    const { submissions, teams } = this.#store.contest;
    const { team, hash } = submissions.at(entry);
    const { name, house } = teams.at(team);
    if (house) return this.#houseBot(name);
    return this.#shelf.entrant(name, this.#plan.game.id, hash, () => submissions.zip(hash));
  }

  isDisqualified(entry: number | null): boolean {
    const { submissions, teams } = this.#store.contest;
    return entry !== null && teams.at(submissions.at(entry).team).disqualified !== null;
  }

  /** They follow from the contest's secret, so a restarted server asks workers for the very match that it did before. */
  seedsOf(match: string, layout: string = match): Seeds {
    const seed = this.#store.contest.state.get()?.seed ?? '';
    return matchSeeds(deriveSeed(seed, match), this.#plan.terms.seats, deriveSeed(seed, `layout ${layout}`));
  }

  /** The terms are the contest's, but for those that are given. In a final, a team that is disqualified forfeits. */
  async play(entries: Entries, terms: Pick<MatchTerms, 'seeds'> & Partial<MatchTerms>, log: MatchLog): Promise<Ending> {
    const { settings, clock } = this.#plan.terms;
    const seated = entries.map(async (entry): Promise<Entrant> => {
      const entrant = await this.entrantOf(entry);
      return terms.slot && this.isDisqualified(entry) ? { ...entrant, barred: 'was disqualified' } : entrant;
    });
    return this.crew.runner.play(await Promise.all(seated), { settings, clock, ...terms }, log);
  }

  /** As `play`, but an aborted match throws. */
  async result(...match: Parameters<Grounds['play']>): Promise<Summary> {
    const { summary, error } = await this.play(...match);
    if (summary.status === 'finished') return summary;
    throw error ?? new Error(summary.fault ?? 'the match was aborted');
  }

  /**
   * Tries `work` until it succeeds or is out of tries, and then throws its last fault. A database that cannot be written
   * uses up no try, since it would fail every match alike.
   */
  async persist<T>(
    what: string,
    work: (attempt: number) => Promise<T>,
    tries: number = limits.triesPerMatch,
  ): Promise<T> {
    for (let attempt = 1; ; ) {
      try {
        return await work(attempt);
      } catch (error) {
        this.signal.throwIfAborted();
        this.report(what, error);
        if (!isStoreError(error) && attempt++ === tries) throw error;
      }
      await sleep(retryMs, undefined, { signal: this.signal });
    }
  }

  /** Tells the organiser of a fault that is no team's. What a stop causes is none. */
  report(what: string, error: unknown): void {
    if (this.signal.aborted) return;
    const why = isStoreError(error) ? `the database failed: ${explainStoreError(error)}` : messageOf(error);
    this.faultCount++;
    this.faults.unshift({ at: new Date().toISOString(), message: `${what}: ${why}` });
    this.faults.splice(keptFaults);
    this.#logger.error({ err: error }, what);
  }

  async close(): Promise<void> {
    await this.crew.runner.close();
    this.#shelf.close();
  }

  #houseBot(name: string): Entrant {
    const entrant = this.#houseBots.get(name) ?? entrantAt(name, name, this.#plan.game.id, packagePath('dist'));
    this.#houseBots.set(name, entrant);
    return entrant;
  }
}
