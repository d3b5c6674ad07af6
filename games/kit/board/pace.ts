import type { Scene } from '../board.ts';

export interface Timing {
  /** How long the event takes to show. With 0 it takes effect at once. */
  ms: number;
  /** Starts together with the event before it. Otherwise it waits until all before it are over. */
  together?: boolean;
}

/** An event, and how much of it has been shown: 0 before it starts, and 1 once it is over. */
export interface Beat<Event> {
  event: Event;
  part: number;
}

export interface Pace<Event> {
  durationMs(events: readonly Event[]): number;
  /** Each event of the scene, in order. */
  beats(scene: Pick<Scene<unknown, Event>, 'events' | 'progress'>): Beat<Event>[];
}

/** Lays a turn's events out in time. A turn that would take more than `longestMs` is sped up to fit. */
export function paceOf<Event>(
  timing: (event: Event, before: Event | undefined) => Timing,
  longestMs: number = Number.POSITIVE_INFINITY,
): Pace<Event> {
  function layOut(events: readonly Event[]): { spans: { event: Event; start: number; ms: number }[]; end: number } {
    let [start, end] = [0, 0];
    const spans = events.map((event, index) => {
      const { ms, together } = timing(event, events[index - 1]);
      if (!together) start = end;
      end = Math.max(end, start + ms);
      return { event, start, ms };
    });
    return { spans, end };
  }

  return {
    durationMs: (events) => Math.min(layOut(events).end, longestMs),
    beats({ events, progress }) {
      const { spans, end } = layOut(events);
      const now = progress * end;
      return spans.map(({ event, start, ms }) => {
        if (progress >= 1 || now >= start + ms) return { event, part: Number(progress > 0) };
        return { event, part: Math.max(0, (now - start) / (ms || 1)) };
      });
    },
  };
}

/** Starts and ends gently. */
export function ease(part: number): number {
  return part * part * (3 - 2 * part);
}

export function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

/** How far `part` is through its stretch from `start` to `end`, from 0 to 1: the flight of a shot, say. */
export function stretch(part: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (part - start) / (end - start)));
}
