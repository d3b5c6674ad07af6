import type { Database } from 'better-sqlite3';

const groupMs = 20;
const retryMs = 1000;

/** Group commits: writes gather for a moment, and then go in one transaction. If that fails they are kept. */
export class Commits {
  readonly #commit: (writes: (() => void)[]) => void;
  #writes: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #failing = false;

  constructor(db: Database) {
    this.#commit = db.transaction((writes: (() => void)[]) => {
      for (const write of writes) write();
    }).immediate;
  }

  /** True while the last commit has failed. */
  get failing(): boolean {
    return this.#failing;
  }

  /** The write may run more than once, but is committed once. */
  later(write: () => void): void {
    this.#writes.push(write);
    this.#timer ??= setTimeout(() => this.attempt(), groupMs).unref();
  }

  /** Commits all that waits, and `last` with it. On failure it throws, and `last` is not kept for another try. */
  now(last?: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const writes = last ? [...this.#writes, last] : this.#writes;
    try {
      if (writes.length > 0) this.#commit(writes);
      this.#writes = [];
      this.#failing = false;
    } catch (error) {
      this.#failing = true;
      this.#timer = setTimeout(() => this.attempt(), retryMs).unref();
      throw error;
    }
  }

  /** Commits all that waits, if it can. */
  attempt(): void {
    try {
      this.now();
    } catch {
      // Nothing is lost, and the next match to start or end is told of the failure if it lasts.
    }
  }
}
