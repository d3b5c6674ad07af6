import type { Place } from '../../../protocol/notes.ts';
import { isRecord } from '../../../protocol/patch.ts';
import type { Point } from '../board.ts';

function inOrder(_: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** The `data-place` of an element that stands for this place. The order of an object's fields does not matter. */
export function placeKey(place: Place): string {
  return typeof place === 'object' ? JSON.stringify(place, inOrder) : String(place);
}

/** These fields of a place, if it is an object in which they are all whole numbers. Its other fields do not count. */
export function coordinatesIn<Name extends string>(place: unknown, ...names: Name[]): Record<Name, number> | undefined {
  if (!isRecord(place) || !names.every((name) => Number.isInteger(place[name]))) return undefined;
  return Object.fromEntries(names.map((name) => [name, place[name]])) as Record<Name, number>;
}

/** A round outline, for a spot. */
export function circleAround({ x, y }: Point, radius: number): Point[] {
  const angles = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);
  return angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }));
}
