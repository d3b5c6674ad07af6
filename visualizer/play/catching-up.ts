import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Scene } from '../../games/kit/board.ts';
import { durationOf, type LoadedDrawing, type Motion, prefersStillness } from '../stage/drawing.ts';
import type { Moment } from './sitting.ts';

/** However much the others did, showing it takes no longer than this. The person's clock may be running. */
const longestMs = 4000;

interface Showing {
  /** The moments on the board: from `from` up to, and without, `to`. */
  from: number;
  to: number;
  motion?: Motion;
}

export interface CaughtUp {
  scene: Scene | undefined;
  motion: Motion | undefined;
  /** How many moments have been shown. */
  shown: number;
  /** Whether some are still to come. */
  isBehind: boolean;
  skip(): void;
}

function eventsIn(moments: readonly Moment[]): unknown[] {
  return moments.flatMap(({ events }) => events);
}

/** Plays moments on the board as they arrive, a turn's worth at a time. */
export function useCatchingUp(moments: readonly Moment[], drawing: LoadedDrawing): CaughtUp {
  const [showing, setShowing] = useState<Showing>({ from: 0, to: 0 });
  const to = Math.min(showing.to, moments.length);
  const from = Math.min(showing.from, to);
  const skip = (): void => setShowing({ from: Math.max(0, moments.length - 1), to: moments.length });

  useEffect(() => {
    if (to === moments.length) return;
    if (to === 0) return skip();
    function next(): void {
      const waiting = moments.slice(to);
      const later = waiting.findIndex(({ during }) => during !== waiting[0]?.during);
      const group = later < 0 || prefersStillness() ? waiting : waiting.slice(0, later);
      const haste = Math.max(1, durationOf(drawing, eventsIn(waiting)) / longestMs);
      const ms = prefersStillness() ? 0 : durationOf(drawing, eventsIn(group)) / haste;
      setShowing({ from: to, to: to + group.length, motion: { startedAt: performance.now(), ms } });
    }
    const { startedAt = 0, ms = 0 } = showing.motion ?? {};
    const timer = setTimeout(next, startedAt + ms - performance.now());
    return () => clearTimeout(timer);
  }, [moments, showing]);

  const last = moments[to - 1];
  const scene = useMemo(() => {
    if (!last) return undefined;
    const before = moments[from - 1];
    const events = before ? eventsIn(moments.slice(from, to)) : [];
    return { view: last.view, previous: (before ?? last).view, events, progress: 1 };
  }, [last, from]);
  return { scene, motion: showing.motion, shown: to, isBehind: to < moments.length, skip };
}
