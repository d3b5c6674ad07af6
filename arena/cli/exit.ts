import { once } from 'node:events';

export const exitCodes = { failed: 1, badInput: 2, notBetter: 3, differs: 3, undecided: 4, interrupted: 130 } as const;

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
let stopping: AbortController | undefined;

/** Fires on Ctrl-C or a request to terminate, so that the command can clean up. Ctrl-C again later exits at once. */
export function stopSignal(): AbortSignal {
  if (stopping) return stopping.signal;
  const controller = new AbortController();
  stopping = controller;
  let firstAt = 0;
  function stop(): void {
    firstAt ||= performance.now();
    // Under npm one Ctrl-C arrives twice: from the terminal, and passed on by npm.
    if (performance.now() - firstAt > 500) process.exit(exitCodes.interrupted);
    controller.abort();
  }
  for (const name of signals) process.on(name, stop);
  return controller.signal;
}

export async function untilStopped(): Promise<void> {
  const signal = stopSignal();
  if (!signal.aborted) await once(signal, 'abort');
}
