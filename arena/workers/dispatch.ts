import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf } from '../../protocol/refusal.ts';
import type { Job, Outcome } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { unpackOutcome } from './outcomes.ts';
import { keys } from './redis.ts';

/** By hash, the bundles that a job's bots are made of. */
export type Cargo = ReadonlyMap<string, () => Buffer>;

interface Ask {
  job: Job;
  cargo: Cargo;
  /** Its id in the queue, where an earlier try of the same job may still be on its way out. */
  entry: string;
  waiters: { resolve(outcome: Outcome): void; reject(reason: unknown): void }[];
}

/**
 * A coordinator's queue. What it has asked for is kept here, and Redis only holds a copy: `mend` puts back whatever
 * Redis has lost. Each ask takes the first result that comes, and any later one expires unread.
 */
export class Dispatch {
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #queue: Queue<Job>;
  readonly #onError: (error: unknown) => void;
  readonly #asks = new Map<string, Ask>();
  readonly #sending = new Set<string>();
  /** The entries of the asks that were answered since the last `mend`. */
  #answered: string[] = [];
  #entries = 0;
  #stopped: { reason: unknown } | undefined;

  constructor(redis: Redis, id: string, onError: (error: unknown) => void) {
    this.#redis = redis;
    this.#onError = onError;
    this.#queue = new Queue(id, {
      connection: redis,
      prefix: keys.queues,
      streams: { events: { maxLen: 10 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.#queue.on('error', onError);
    this.#listener = redis.duplicate().on('error', onError);
    this.#listener.on('message', (channel, word) => {
      (channel === keys.done(id) ? this.#collect(word) : this.#supply(word)).catch(onError);
    });
    this.#listener.subscribe(keys.done(id), keys.wanted(id)).catch(onError);
  }

  /** Waits for as long as it takes. Rejects only after `stop`. */
  ask(job: Job, cargo: Cargo): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped.reason);
      const twin = this.#asks.get(job.id);
      if (twin) return void twin.waiters.push({ resolve, reject });
      const ask = { job, cargo, entry: `${job.id}-${this.#entries++}`, waiters: [{ resolve, reject }] };
      this.#asks.set(job.id, ask);
      this.#enqueue(ask).catch(this.#onError);
    });
  }

  /** Makes up for notices that were missed, and for jobs that Redis has lost. */
  async mend(): Promise<void> {
    // A connection that only listens would not notice that its other end is gone.
    if (this.#listener.status === 'ready') this.#listener.ping().catch(this.#onError);
    await this.#checkAsks();
    await this.#dropAnswered();
  }

  /** Rejects every ask, now and from now on. */
  stop(reason: unknown): void {
    this.#stopped ??= { reason };
    for (const { waiters } of this.#asks.values()) for (const { reject } of waiters) reject(reason);
    this.#asks.clear();
  }

  withdraw(): Promise<void> {
    return this.#queue.obliterate({ force: true });
  }

  close(): void {
    this.#listener.disconnect();
    this.#queue.close().catch(() => {});
  }

  async #checkAsks(): Promise<void> {
    const asks = [...this.#asks.values()];
    if (asks.length === 0) return;
    // In this order, since a worker leaves its result before it removes the job.
    const counts = await Promise.all([
      this.#redis.exists(asks.map(({ entry }) => this.#queue.toKey(entry))),
      this.#redis.exists(asks.map(({ job }) => keys.result(job.id))),
    ]);
    if (counts[0] === asks.length && counts[1] === 0) return;
    await Promise.all(
      asks.map(async (ask) => {
        const [queued] = await Promise.all([
          this.#redis.exists(this.#queue.toKey(ask.entry)),
          this.#collect(ask.job.id),
        ]);
        if (!queued) await this.#enqueue(ask);
      }),
    );
  }

  /** After a late result, its job may be waiting to be played again. */
  async #dropAnswered(): Promise<void> {
    const entries = this.#answered.splice(0);
    if (entries.length > 0 && (await this.#redis.exists(entries.map((entry) => this.#queue.toKey(entry)))) > 0)
      await Promise.all(entries.map((entry) => this.#queue.remove(entry)));
  }

  async #enqueue(ask: Ask): Promise<void> {
    if (this.#asks.get(ask.job.id) === ask) await this.#queue.add(ask.job.type, ask.job, { jobId: ask.entry });
  }

  async #collect(id: string): Promise<void> {
    const ask = this.#asks.get(id);
    if (!ask) return;
    // One byte past the limit shows that there is too much, and no more than that is read.
    const take = this.#redis.pipeline().getrangeBuffer(keys.result(id), 0, workerLimits.packedResultBytes);
    const [error, packed] = (await take.unlink(keys.result(id)).exec())?.[0] ?? [];
    if (error) throw error;
    if (Buffer.isBuffer(packed) && packed.length > 0 && this.#asks.get(id) === ask)
      this.#settle(ask, unpackOutcome(packed));
  }

  #settle({ job, entry, waiters }: Ask, outcome: Outcome): void {
    this.#asks.delete(job.id);
    this.#answered.push(entry);
    for (const { resolve } of waiters) resolve(outcome);
  }

  /** Bundles go to Redis only when a worker lacks one, and stay briefly. So it never holds a whole contest's code. */
  async #supply(hash: string): Promise<void> {
    const asks = [...this.#asks.values()].filter(({ cargo }) => cargo.has(hash));
    const read = asks[0]?.cargo.get(hash);
    if (!read || this.#sending.has(hash)) return;
    let bytes: Buffer;
    try {
      bytes = read();
    } catch (error) {
      for (const ask of asks)
        this.#settle(ask, { type: 'fault', fault: `a bot could not be read: ${messageOf(error)}` });
      return;
    }
    this.#sending.add(hash);
    await this.#redis
      .set(keys.bundle(hash), bytes, 'PX', workerLimits.bundleMs)
      .finally(() => this.#sending.delete(hash));
  }
}
