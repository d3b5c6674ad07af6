import type { Database } from 'better-sqlite3';

/** How long writes gather when nobody waits for them, and when somebody does. */
const groupMs = 20;
const hurriedMs = 2;
/** How long a commit that can be tried again may hold up this process for another's lock. */
const briefLockMs = 20;
const longestRetryMs = 500;

export interface Failure {
  error: unknown;
  /** When the first of these commits failed, by `performance.now`. */
  since: number;
}

/** A source of writes that somebody waits for. */
export interface Writer {
  /** May run more than once, but is committed once. */
  write(): void;
  /** Called after the commit. Says whether more writes are to be expected. */
  written(): boolean;
}

/** Group commits: writes gather for a moment, and then go in one transaction. If that fails they are kept. */
export class Commits {
  /** Told of each commit that fails, and with undefined of the first to succeed after that. */
  onFailure: (failure: Failure | undefined) => void = () => {};
  readonly #db: Database;
  readonly #commit: (writes: (() => void)[]) => void;
  readonly #usualLockMs: number;
  #writes: (() => void)[] = [];
  #waiting: Writer[] = [];
  /** Those of the last commit that have not written again. Busy matches come back in step, and share a commit. */
  readonly #expected = new Set<Writer>();
  #timer: NodeJS.Timeout | undefined;
  #immediate: NodeJS.Immediate | undefined;
  #committedAt = Number.NEGATIVE_INFINITY;
  #failure: Failure | undefined;

  constructor(db: Database) {
    this.#db = db;
    this.#usualLockMs = Number(db.pragma('busy_timeout', { simple: true }));
    this.#commit = db.transaction((writes: (() => void)[]) => {
      for (const write of writes) write();
    }).immediate;
  }

  /** Set while the last commit has failed. */
  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** The write may run more than once, but is committed once. */
  later(write: () => void): void {
    this.#writes.push(write);
    if (!this.#timer && !this.#immediate) this.#attemptIn(groupMs).unref();
  }

  /** As `later`, but the commit comes as soon as no other writer is likely to join it. */
  soon(writer: Writer): void {
    this.#writes.push(() => writer.write());
    const count = this.#waiting.push(writer);
    this.#expected.delete(writer);
    if (this.#failure || this.#immediate) return;
    if (this.#expected.size === 0 || (count === 1 && performance.now() - this.#committedAt >= hurriedMs)) {
      this.#immediate = setImmediate(() => this.#attempt());
    } else if (count === 1) this.#attemptIn(hurriedMs);
  }

  /** Commits all that waits, and `last` with it. On failure it throws, and `last` is not kept for another try. */
  now(last?: () => void): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
    this.#timer = this.#immediate = undefined;
    const writes = last ? [...this.#writes, last] : this.#writes;
    try {
      if (writes.length > 0) this.#commit(writes);
    } catch (error) {
      this.#failed(error);
      throw error;
    }
    this.#committed();
  }

  /** Commits all that waits, unless commits are failing. Those are tried again in their own time. */
  flush(): void {
    if (!this.#failure && this.#writes.length > 0) this.#attempt();
  }

  /** Runs work that gives up on another process's lock at once, where it would otherwise wait for seconds. */
  briefly<T>(work: () => T): T {
    this.#db.exec(`PRAGMA busy_timeout = ${briefLockMs}`);
    try {
      return work();
    } finally {
      this.#db.exec(`PRAGMA busy_timeout = ${this.#usualLockMs}`);
    }
  }

  /** Makes a last commit, and tries no more. */
  close(): void {
    try {
      this.now();
    } finally {
      clearTimeout(this.#timer);
    }
  }

  #attemptIn(ms: number): NodeJS.Timeout {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#attempt(), ms);
    return this.#timer;
  }

  #attempt(): void {
    try {
      this.briefly(() => this.now());
    } catch (error) {
      if (!this.#failure) throw error;
    }
  }

  #failed(error: unknown): void {
    const since = this.#failure?.since ?? performance.now();
    this.#failure = { error, since };
    this.#attemptIn(Math.min(longestRetryMs, hurriedMs + performance.now() - since)).unref();
    this.onFailure(this.#failure);
  }

  #committed(): void {
    const [waiting, failed] = [this.#waiting, this.#failure];
    this.#writes = [];
    this.#waiting = [];
    this.#failure = undefined;
    this.#expected.clear();
    if (failed) this.onFailure(undefined);
    for (const writer of waiting) if (writer.written()) this.#expected.add(writer);
    this.#committedAt = performance.now();
  }
}
