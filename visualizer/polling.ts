import { useEffect, useState } from 'preact/hooks';
import { FinalError } from './api.ts';

export interface Polled<T> {
  /** The latest that loaded. It outlasts an error. */
  value?: T;
  error?: Error;
}

export interface Poll<T> {
  load(last: T | undefined): Promise<T>;
  everyMs: number;
  /** Whether this value will never change. */
  isFinal?(value: T): boolean;
}

/** Loads a value and keeps it fresh, resting while the tab is hidden. It starts again when `key` changes. */
export function usePolled<T>(key: unknown, { load, everyMs, isFinal }: Poll<T>): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});

  useEffect(() => {
    let wanted = true;
    let last: T | undefined;
    let timer: number | undefined;

    async function poll(): Promise<void> {
      try {
        if (last === undefined || !document.hidden) {
          last = await load(last);
          if (wanted) setPolled({ value: last });
          if (isFinal?.(last)) return;
        }
      } catch (error) {
        if (wanted) setPolled(({ value }) => ({ value, error: error as Error }));
        if (error instanceof FinalError) return;
      }
      if (wanted) timer = window.setTimeout(poll, everyMs);
    }

    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  return polled;
}
