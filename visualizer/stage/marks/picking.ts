import type { Point } from '../../../games/kit/board.ts';
import type { Place } from '../../../protocol/notes.ts';
import { type Area, depthIn, distance, encloses, nearestIn, sizeOf } from './areas.ts';

export interface Hit {
  place: Place;
  /** Of the part of it that was hit, in square pixels. */
  size: number;
}

/**
 * The place that a click means: the smallest that it is in, and of those alike the one whose middle is nearest. Failing
 * that, the nearest within `slack` pixels.
 */
export function pick(
  places: readonly Place[],
  find: (place: Place) => Area[],
  point: Point,
  slack: number,
): Hit | undefined {
  const near = places.flatMap((place) =>
    find(place).flatMap(({ outline, middle, pane }) => {
      const gap = encloses(outline, point) ? 0 : depthIn(outline, point);
      if (gap > slack || distance(point, nearestIn(pane, point)) > 0) return [];
      return { place, gap, size: sizeOf(outline), away: distance(point, middle) };
    }),
  );
  return near.sort((a, b) => a.gap - b.gap || (isAlike(a.size, b.size) ? a.away - b.away : a.size - b.size))[0];
}

function isAlike(one: number, other: number): boolean {
  return Math.abs(one - other) <= 0.05 * one;
}
