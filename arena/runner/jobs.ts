import { availableParallelism } from 'node:os';

/** How often a number of jobs that changes is looked at, between the ends of matches. */
const lookMs = 200;

/** As many matches at once as leaves a core to each bot, since every seat may be thinking at the same time. */
export function defaultJobs(seats: number, cores: number = availableParallelism()): number {
  return Math.max(1, Math.floor(cores / seats));
}

/**
 * Plays matches 0 to `count - 1` in order, as many at once as `jobs` says at the time, until it is stopped or one fails. It
 * waits for those under way, and then throws the first error that was not the stop itself.
 */
export async function runJobs(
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
