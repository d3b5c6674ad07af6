import { useEffect, useState } from 'preact/hooks';
import type { Drawing, Presentation } from '../../games/kit/board.ts';
import { messageOf } from '../../protocol/refusal.ts';

/** A game's drawing, the reason that it has none, or undefined while it loads. */
export type LoadedDrawing = Drawing | string | undefined;

/** An animation, on the clock of `performance.now`. */
export interface Motion {
  startedAt: number;
  ms: number;
}

export function useDrawing({ rules, loadDrawing }: Presentation): LoadedDrawing {
  const [drawing, setDrawing] = useState<LoadedDrawing>(loadDrawing ? undefined : `${rules.title} has no board here`);
  useEffect(() => {
    loadDrawing?.().then(setDrawing, (error) => setDrawing(`The board did not load (${messageOf(error)})`));
  }, [loadDrawing]);
  return drawing;
}

/** A game's code may be from another version than the view that it is given, so a throw only costs that one answer. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function durationOf(drawing: LoadedDrawing, events: readonly unknown[]): number {
  return (typeof drawing === 'object' && attempt(() => drawing.durationMs(events))) || 0;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
