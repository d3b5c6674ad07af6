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
