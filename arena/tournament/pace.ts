/** How often a number of jobs that changes is looked at, between the ends of matches. */
const lookMs = 200;

/**
 * As `runJobs`, for a number of jobs that may change meanwhile. It starts no more after the first error, since with
 * many machines a great many would fail in the same way.
 */
export async function runPaced(
  { count, jobs, signal }: { count: number; jobs: () => number; signal?: AbortSignal },
  play: (number: number) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  let [next, underWay] = [0, 0];
  await new Promise<void>((resolve) => {
    const timer = setInterval(fill, lookMs);
    function fill(): void {
      while (next < count && underWay < Math.max(1, jobs()) && errors.length === 0 && !signal?.aborted) {
        underWay++;
        play(next++)
          .catch((error: unknown) => error === signal?.reason || errors.push(error))
          .then(() => {
            underWay--;
            fill();
          });
      }
      if (underWay > 0) return;
      clearInterval(timer);
      resolve();
    }
    fill();
  });
  if (errors.length > 0) throw errors[0];
}
