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

/**
 * Time that passes only while the arena is able to read answers. A heartbeat runs through the event loop, and a
 * gap between two beats counts for `longestBeatMs` at most: the rest was a stall of ours, and is charged to no one.
 */
export function attentiveTime(): Time {
  let counted = 0;
  let lastBeat = 0;
  let running = 0;
  let heart: NodeJS.Timeout | undefined;

  const now = (): number => counted + Math.min(performance.now() - lastBeat, longestBeatMs);

  function beat(): void {
    counted = now();
    lastBeat = performance.now();
    if (running > 0) return;
    clearInterval(heart);
    heart = undefined;
  }

  function start(limitMs: number | null, ring: () => void): Stopwatch {
    if (!heart) {
      lastBeat = performance.now();
      heart = setInterval(beat, beatMs).unref();
    }
    running++;
    const startedAt = now();
    let stopped = false;
    let alarm: NodeJS.Timeout | undefined;

    function watch(limit: number): void {
      const left = limit - (now() - startedAt);
      if (left > 0) alarm = setTimeout(watch, Math.ceil(left), limit);
      // Timers run before sockets are read, so an answer may be waiting. One round of the loop reads it, and
      // a second lets the runner hand it over.
      else setImmediate(() => setImmediate(() => stopped || ring()));
    }
    if (limitMs !== null) alarm = setTimeout(watch, Math.ceil(limitMs), limitMs);

    return {
      elapsedMs: () => now() - startedAt,
      stop(): void {
        if (!stopped) running--;
        stopped = true;
        clearTimeout(alarm);
      },
    };
  }

  return { start };
}
