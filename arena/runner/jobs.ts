import { availableParallelism } from 'node:os';

/** As many matches at once as leaves a core to each bot, since every seat may be thinking at the same time. */
export function defaultJobs(seats: number, cores: number = availableParallelism()): number {
  return Math.max(1, Math.floor(cores / seats));
}

/**
 * Plays matches 0 to `count - 1` in order, `jobs` at once, until it is stopped. It waits for those under way, and then
 * throws the first error that was not the stop itself.
 */
export async function runJobs(
  { count, jobs, signal }: { count: number; jobs: number; signal?: AbortSignal },
  play: (number: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function work(): Promise<void> {
    while (next < count && !signal?.aborted) await play(next++);
  }
  for (const job of await Promise.allSettled(Array.from({ length: Math.min(jobs, count) }, work))) {
    if (job.status === 'rejected' && job.reason !== signal?.reason) throw job.reason;
  }
}
