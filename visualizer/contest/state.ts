// The contest as the server last gave it, which the shell and the page share.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Contest } from '../../protocol/contest.ts';
import { meetGames } from '../added-games.ts';
import { FinalError, get } from '../api.ts';
import type { Polled } from '../polling.ts';

const everyMs = 5000;

let known: Polled<Contest> = {};
/** The server's clock less the page's own, which no change of the computer's time moves. */
let clockOffsetMs = 0;
let asked = 0;
let timer: number | undefined;
const listeners = new Set<(polled: Polled<Contest>) => void>();

export function knownContest(): Contest | undefined {
  return known.value;
}

export function serverNow(): number {
  return performance.now() + clockOffsetMs;
}

function askLater(): void {
  timer = window.setTimeout(() => (document.hidden || listeners.size === 0 ? askLater() : refreshContest()), everyMs);
}

/** Asks now, and goes on asking. It never rejects. */
export async function refreshContest(): Promise<void> {
  const turn = ++asked;
  clearTimeout(timer);
  let next: Polled<Contest>;
  try {
    const value = await get<Contest>('/api/contest');
    clockOffsetMs = Date.parse(value.now) - performance.now();
    await meetGames([value.game]);
    next = { value };
  } catch (error) {
    next = { value: known.value, error: error as Error };
  }
  // An answer from before a change must not replace one from after it.
  if (turn !== asked) return;
  known = next;
  for (const tell of listeners) tell(known);
  if (!(known.error instanceof FinalError)) askLater();
}

export function useContest(): Polled<Contest> {
  const [polled, setPolled] = useState(known);
  useLayoutEffect(() => {
    listeners.add(setPolled);
    if (asked === 0) void refreshContest();
    return () => listeners.delete(setPolled);
  }, []);
  return polled;
}
