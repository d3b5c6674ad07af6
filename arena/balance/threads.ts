import { once, setMaxListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { GameSource } from '../game-folders/source.ts';
import { packagePath } from '../installation.ts';
import type { Observed, Terms } from './tables.ts';

export interface Job {
  game: GameSource;
  /** By seat. `source` names a house bot. */
  bots: { name: string; source: string }[];
  terms: Terms;
}

/** Plays matches of house bots in threads: one for each match under way, kept for the next. */
export class HouseThreads {
  readonly #all: Worker[] = [];
  readonly #idle: Worker[] = [];
  readonly #signal: AbortSignal | undefined;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
    // Each thread listens to it, and past ten Node would warn of a leak.
    if (signal) setMaxListeners(Number.POSITIVE_INFINITY, signal);
  }

  /** Rejects with the signal's reason as soon as it is stopped. */
  async play(job: Job): Promise<Observed> {
    const signal = this.#signal;
    const thread = this.#idle.pop() ?? this.#start();
    thread.postMessage(job);
    try {
      const [observed] = await once(thread, 'message', { signal });
      this.#idle.push(thread);
      return observed;
    } catch (error) {
      throw signal?.aborted ? signal.reason : error;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#all.map((thread) => thread.terminate()));
  }

  #start(): Worker {
    const thread = new Worker(packagePath('dist/arena/balance/thread.js'));
    this.#all.push(thread);
    return thread;
  }
}
