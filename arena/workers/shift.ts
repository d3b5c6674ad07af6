import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker as Consumer, type Job as Entry } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf } from '../../protocol/refusal.ts';
import { fitted } from '../../protocol/validator.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { newSecret } from '../match/ids.ts';
import { Job, type Outcome, type Terms } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { ownFaultIn, packOutcome, tellsOfCrash } from './outcomes.ts';
import { keys, parting } from './redis.ts';
import type { Vacancies } from './vacancies.ts';
import { Unequipped, Workshop } from './workshop.ts';

/** What all of a worker's shifts share. */
export interface Crew {
  name: string;
  redis: Redis;
  vacancies: Vacancies;
  busy: number;
  played: number;
  tell(line: string): void;
  onError(error: unknown): void;
}

/** A stop of the whole machine may reach a bot just before it reaches the worker, and must not pass for a crash. */
const stopNoticeMs = 200;
const bundlePollMs = 50;

/** A worker's work for one coordinator. It takes jobs from that one's queue by hand, since places are shared. */
export class Shift {
  /** Why it takes no more jobs, if this machine turned out to be unfit for them. */
  gaveUp: string | undefined;
  readonly #crew: Crew;
  readonly #coordinator: string;
  readonly #terms: Terms;
  readonly #consumer: Consumer<unknown>;
  readonly #workshop: Workshop;
  readonly #ending = new AbortController();
  readonly #underWay = new Set<Promise<void>>();
  #heardAt = performance.now();
  #faultsInRow = 0;
  #restsUntil = 0;

  constructor(crew: Crew, coordinator: string, game: LoadedGame, terms: Terms) {
    [this.#crew, this.#coordinator, this.#terms] = [crew, coordinator, terms];
    const { signal } = this.#ending;
    // Every build under way listens to it.
    setMaxListeners(0, signal);
    this.#workshop = new Workshop({ game, terms, signal, tell: crew.tell, fetchBundle: (hash) => this.#fetch(hash) });
    this.#consumer = new Consumer(coordinator, null, {
      connection: crew.redis,
      prefix: keys.queues,
      skipVersionCheck: true,
      lockDuration: terms.lockMs,
      stalledInterval: workerLimits.stallCheckMs,
      maxStalledCount: workerLimits.lostWorkers,
      drainDelay: workerLimits.idleMs / 1000,
    });
    this.#consumer.on('error', crew.onError);
    void this.#takeJobs();
  }

  /** Notes that its coordinator lives. Without that, it finishes what it has and takes no more. */
  hear(): void {
    this.#heardAt = performance.now();
  }

  get silentMs(): number {
    return performance.now() - this.#heardAt;
  }

  /** Stops its bots, and hands back the jobs under way. */
  async end(): Promise<void> {
    // First, or its own wait for a job would be woken by the ones that it hands back.
    this.#restsUntil = Number.POSITIVE_INFINITY;
    await this.#consumer.close(true);
    this.#ending.abort();
    const closed = this.#workshop.close();
    await parting(this.#crew.redis, () => Promise.all(this.#underWay));
    await closed;
  }

  get #wanted(): boolean {
    return !this.#ending.signal.aborted && !this.gaveUp && this.silentMs < workerLimits.silentMs;
  }

  get #open(): boolean {
    return this.#wanted && performance.now() >= this.#restsUntil;
  }

  async #takeJobs(): Promise<void> {
    this.#checkForStalls();
    while (!this.#ending.signal.aborted) {
      const went = this.#open && (await this.#takeJob().then(() => true, this.#crew.onError));
      if (!went) await sleep(250, undefined, { ref: false });
    }
  }

  /** BullMQ ends its checks at the first error that Redis answers with, such as being full, so they are started anew. */
  #checkForStalls(): void {
    const start = (): void => void this.#consumer.startStalledCheckTimer().catch(this.#crew.onError);
    const timer = setInterval(start, workerLimits.silentMs).unref();
    this.#ending.signal.addEventListener('abort', () => clearInterval(timer));
    start();
  }

  async #takeJob(): Promise<void> {
    const [{ vacancies }, token] = [this.#crew, newSecret()];
    let entry: Entry<unknown> | undefined;
    await vacancies.wait();
    try {
      if (this.#open) entry = await this.#consumer.getNextJob(token, { block: false });
    } finally {
      if (!entry) vacancies.give();
    }
    if (!entry) {
      // It holds no place while it waits, so another coordinator's job may take the last one meanwhile.
      entry = this.#open ? await this.#consumer.getNextJob(token) : undefined;
      if (!entry) return;
      if (!this.#open || !vacancies.take()) return void (await entry.moveToWait(token));
    }
    const held = entry;
    const hold = (): Promise<void> => this.#hold(held, token);
    // Jobs that were lost together go on together. On their last try they are kept apart, so only the guilty one fails.
    const done = (
      entry.stalledCounter === workerLimits.lostWorkers - 1 ? vacancies.barredDuring(hold) : hold()
    ).finally(() => {
      this.#underWay.delete(done);
      vacancies.give();
    });
    this.#underWay.add(done);
  }

  /** A job whose lock is lost is played out all the same: Redis may have been emptied, and the first result counts. */
  async #hold(entry: Entry<unknown>, token: string): Promise<void> {
    const [crew, { lockMs }] = [this.#crew, this.#terms];
    const renew = (): unknown => crew.redis.status === 'ready' && entry.extendLock(token, lockMs).catch(crew.onError);
    const renewal = setInterval(renew, lockMs / 4).unref();
    crew.busy++;
    try {
      const id = entry.id?.split('-')[0] ?? '';
      if (!(await crew.redis.exists(keys.result(id)))) await this.#deliver(id, await this.#outcomeOf(entry));
      await crew.redis.publish(keys.done(this.#coordinator), id);
      await entry.moveToCompleted(null, token, false);
    } catch (error) {
      crew.onError(error);
      await entry.moveToWait(token).catch(crew.onError);
    } finally {
      crew.busy--;
      clearInterval(renewal);
    }
  }

  /** Rejects if the job is to be handed back. */
  async #outcomeOf({ data, stalledCounter }: Entry<unknown>): Promise<Outcome> {
    const { signal } = this.#ending;
    if (stalledCounter >= workerLimits.lostWorkers)
      return { type: 'fault', fault: `${stalledCounter} workers in a row died or fell silent while they had it` };
    try {
      signal.throwIfAborted();
      const outcome = await this.#workshop.do(fitted(Job, data, 'job'));
      if (tellsOfCrash(outcome)) await sleep(stopNoticeMs);
      signal.throwIfAborted();
      return this.#counted(outcome);
    } catch (error) {
      if (error instanceof Unequipped) this.gaveUp = error.message;
      if (!this.#wanted) throw error;
      return this.#counted({ type: 'fault', fault: `a fault of the worker ${this.#crew.name}: ${messageOf(error)}` });
    }
  }

  #counted(outcome: Outcome): Outcome {
    const fault = ownFaultIn(outcome);
    if (outcome.type === 'match' && outcome.gamelog.result) this.#crew.played++;
    this.#faultsInRow = fault ? this.#faultsInRow + 1 : 0;
    if (!fault) return outcome;
    this.#crew.tell(`warning: a job failed: ${fault}`);
    const { restMs, longestRestMs } = workerLimits;
    this.#restsUntil = performance.now() + Math.min(restMs * 2 ** (this.#faultsInRow - 1), longestRestMs);
    return outcome;
  }

  /** A Redis that is full may have room in a moment, and the match need not be played again for that. */
  async #deliver(id: string, outcome: Outcome): Promise<void> {
    const [{ redis, onError }, packed] = [this.#crew, await packOutcome(outcome)];
    const store = (): Promise<unknown> => redis.set(keys.result(id), packed, 'PX', workerLimits.resultMs, 'NX');
    while (!(await store().then(() => true, onError)))
      await sleep(workerLimits.beatMs, undefined, { signal: this.#ending.signal });
  }

  async #fetch(hash: string): Promise<Buffer> {
    const { redis } = this.#crew;
    for (let look = 0; ; look++) {
      const bytes = await redis.getBuffer(keys.bundle(hash));
      if (bytes) return bytes;
      if (!this.#wanted) throw new Error('the coordinator is gone');
      if (look % 20 === 0) await redis.publish(keys.wanted(this.#coordinator), hash);
      await sleep(bundlePollMs);
    }
  }
}
