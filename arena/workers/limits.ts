/** The times and sizes that coordinators and workers keep to. docs/workers.md says what happens past each. */
export const workerLimits = {
  connectMs: 5000,
  /** A connection that has left a command unanswered for this long is made anew. */
  unansweredMs: 30_000,
  beatMs: 1000,
  /** A process that has not been heard from for this long is taken for gone, until it is heard again. */
  silentMs: 5000,
  /** A job is its worker's for this long, and the worker renews that four times as often. */
  lockMs: 6000,
  stallCheckMs: 1000,
  /** The longest that an idle worker goes without looking for a job. */
  idleMs: 2000,
  lostWorkers: 3,
  /** A worker rests after a fault of its own, twice as long each time in a row, so that others get the next tries. */
  restMs: 500,
  longestRestMs: 30_000,
  /** After this long, what a silent coordinator left in Redis and on workers is cleared away. */
  abandonedMs: 5 * 60_000,
  /** Of a result that no coordinator has taken. */
  resultMs: 60 * 60_000,
  bundleMs: 60_000,
  /** How long a process that is stopping waits for a Redis that does not answer. */
  partingMs: 3000,
  packedResultBytes: 64 * 2 ** 20,
  resultBytes: 256 * 2 ** 20,
} as const;

/**
 * The longest from a worker's death until a worker with a free job has its match. The lock runs out, and a check
 * finds that: checks take turns, so one may come just too early. Then an idle worker looks, if nothing woke it.
 */
export const replayMs: number = workerLimits.lockMs + 2 * workerLimits.stallCheckMs + workerLimits.idleMs;
