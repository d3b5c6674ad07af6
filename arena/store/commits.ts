import type { Database } from 'better-sqlite3';

/** How long writes gather when nobody waits for them, and when somebody does. */
const groupMs = 20;
const hurriedMs = 2;
const heavyMs = 15;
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
  /** Whether its write touches many pages. On a busy server those wait a little, and share the cost. */
  readonly heavy: boolean;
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
  readonly #transact: (writes: readonly (() => void)[], writers: readonly Writer[]) => void;
  readonly #usualLockMs: number;
  #writes: (() => void)[] = [];
  #waiting: Writer[] = [];
  /** Those of the last commit that have not written again. Busy matches come back in step, and share a commit. */
  readonly #expected = new Set<Writer>();
  #timer: NodeJS.Timeout | undefined;
  #immediate: NodeJS.Immediate | undefined;
  #committedAt = Number.NEGATIVE_INFINITY;
  #heavyAt = Number.NEGATIVE_INFINITY;
  #failure: Failure | undefined;
  /** Whether the timer is one that a writer waits for. */
  #hurrying = false;

  constructor(db: Database) {
    this.#db = db;
    this.#usualLockMs = Number(db.pragma('busy_timeout', { simple: true }));
    this.#transact = db.transaction((writes: readonly (() => void)[], writers: readonly Writer[]) => {
      for (const writer of writers) writer.write();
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
    this.#waiting.push(writer);
    this.#expected.delete(writer);
    if (this.#failure || this.#immediate) return;
    if (this.#expected.size === 0 || (!this.#hurrying && performance.now() - this.#committedAt >= hurriedMs)) {
      this.#immediate = setImmediate(() => this.#attempt(this.#due()));
    } else if (!this.#hurrying) this.#hurry();
  }

  /** Commits all that waits, and `last` with it. On failure it throws, and `last` is not kept for another try. */
  now(last?: () => void): void {
    this.#commit(this.#waiting, last);
  }

  /** Commits all that waits, unless commits are failing. Those are tried again in their own time. */
  flush(): void {
    if (!this.#failure && this.#writes.length + this.#waiting.length > 0) this.#attempt(this.#waiting);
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
    this.#timer = setTimeout(() => this.#attempt(this.#due()), ms);
    return this.#timer;
  }

  #hurry(): void {
    this.#hurrying = true;
    this.#attemptIn(hurriedMs);
  }

  #due(): Writer[] {
    if (this.#failure || performance.now() - this.#heavyAt >= heavyMs) return this.#waiting;
    const light = this.#waiting.filter(({ heavy }) => !heavy);
    return light.length === 0 || light.length === this.#waiting.length ? this.#waiting : light;
  }

  #attempt(writers: Writer[]): void {
    try {
      this.briefly(() => this.#commit(writers));
    } catch (error) {
      if (!this.#failure) throw error;
    }
  }

  /** `writers` is `#waiting` itself, or those of it that are not heavy. */
  #commit(writers: Writer[], last?: () => void): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
    this.#timer = this.#immediate = undefined;
    this.#hurrying = false;
    const [writes, failure] = [last ? [...this.#writes, last] : this.#writes, this.#failure];
    try {
      if (writes.length + writers.length > 0) this.#transact(writes, writers);
    } catch (error) {
      this.#failure = { error, since: failure?.since ?? performance.now() };
      this.#attemptIn(Math.min(longestRetryMs, hurriedMs + performance.now() - this.#failure.since)).unref();
      this.onFailure(this.#failure);
      throw error;
    }
    if (writers.some(({ heavy }) => heavy)) this.#heavyAt = performance.now();
    this.#waiting = writers === this.#waiting ? [] : this.#waiting.filter(({ heavy }) => heavy);
    this.#writes = [];
    this.#failure = undefined;
    this.#expected.clear();
    if (this.#waiting.length > 0) this.#hurry();
    if (failure) this.onFailure(undefined);
    for (const writer of writers) if (writer.written()) this.#expected.add(writer);
    this.#committedAt = performance.now();
  }
}
