import { performance as loop } from 'node:perf_hooks';

export interface Stopwatch {
  elapsedMs(): number;
  /** Cancels the alarm. */
  stop(): void;
}

export interface Time {
  /** Starts measuring, and calls `ring` once `limitMs` have been measured, unless that is null. */
  start(limitMs: number | null, ring: () => void): Stopwatch;
}

const beatMs = 5;
const longestBeatMs = 20;
/** No answer is free: in a gamelog, a step of 0 ms is one that came in the same message as the step before. */
const leastMs = 0.01;

/** How long the event loop has spent waiting for input, in all. */
const idleMs = (): number => loop.nodeTiming.idleTime;

/**
 * A heartbeat through the event loop. A gap between two beats counts for `longestBeatMs` at most: the rest was a
 * stall of ours, and is charged to no one.
 */
class Heart {
  readonly alarms = new Set<Watch>();
  running = 0;
  /** The count and the idle time at the last beat but one. All input that had come by then has been read. */
  readUpToMs = 0;
  idleThenMs = 0;
  #countedMs = 0;
  #idleAtBeatMs = 0;
  #lastBeat = 0;
  #timer: NodeJS.Timeout | undefined;

  nowMs(): number {
    return this.#countedMs + Math.min(performance.now() - this.#lastBeat, longestBeatMs);
  }

  wake(): void {
    if (!this.#timer) {
      this.#lastBeat = performance.now();
      this.#timer = setInterval(() => this.#beat(), beatMs);
    }
    this.#timer.ref();
  }

  #beat(): void {
    [this.readUpToMs, this.idleThenMs] = [this.#countedMs, this.#idleAtBeatMs];
    [this.#countedMs, this.#idleAtBeatMs] = [this.nowMs(), idleMs()];
    this.#lastBeat = performance.now();
    for (const watch of this.alarms) if (watch.dueMs <= this.#countedMs) watch.check();
    // Only an alarm keeps the process alive.
    if (this.alarms.size === 0) this.#timer?.unref();
    if (this.running > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}

class Watch implements Stopwatch {
  readonly dueMs: number;
  readonly #heart: Heart;
  readonly #startMs: number;
  readonly #idleAtStartMs = idleMs();
  #ring: (() => void) | undefined;

  constructor(heart: Heart, limitMs: number | null, ring: () => void) {
    heart.wake();
    heart.running++;
    if (limitMs !== null) heart.alarms.add(this);
    this.#heart = heart;
    this.#startMs = heart.nowMs();
    this.dueMs = this.#startMs + (limitMs ?? Number.POSITIVE_INFINITY);
    this.#ring = ring;
  }

  /** An answer may have lain unread since the last beat but one, so from then on only idle time counts. */
  elapsedMs(): number {
    const { readUpToMs, idleThenMs } = this.#heart;
    const waitedMs = idleMs() - Math.max(idleThenMs, this.#idleAtStartMs);
    const sureMs = Math.max(0, readUpToMs - this.#startMs) + waitedMs;
    return Math.max(leastMs, Math.min(sureMs, this.#heart.nowMs() - this.#startMs));
  }

  check(): void {
    if (this.#startMs + this.elapsedMs() < this.dueMs) return;
    this.#heart.alarms.delete(this);
    // Timers run before sockets are read, so an answer may be waiting. One round of the loop reads it, and
    // a second lets the runner hand it over.
    setImmediate(() => setImmediate(() => this.#ring?.()));
  }

  stop(): void {
    if (!this.#ring) return;
    this.#ring = undefined;
    this.#heart.running--;
    this.#heart.alarms.delete(this);
  }
}

/** Time that passes only while the arena is able to read answers. */
export function attentiveTime(): Time {
  const heart = new Heart();
  return { start: (limitMs, ring) => new Watch(heart, limitMs, ring) };
}
