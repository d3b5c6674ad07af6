import { uniqueHexes } from './hexes.ts';
import type { Board, Hex } from './schema.ts';

/** A board before its barriers. */
export interface Field extends Omit<Board, 'barriers'> {
  /** By seat: the hex that is to that seat what this one is to seat 0. */
  images(hex: Hex): Hex[];
  /** Whether a wall may be drawn on the hex. `images` then gives its copies. */
  isOriginal(hex: Hex): boolean;
}

function rowsFrom(first: number, last: number, ends: (r: number) => [number, number]): Board['rows'] {
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const r = first + index;
    const [minQ, maxQ] = ends(r);
    return { r, minQ, maxQ };
  });
}

/** The ends of a row that spans from `west` to `east`, in half hexes from the column of (0, 0). */
function spanning(r: number, west: number, east: number): [number, number] {
  return [Math.floor((west - r + 1) / 2), Math.floor((east - r) / 2)];
}

/** Two hexes lie behind each home, so that a flag can be reached and defended from every side. */
function field(rows: Board['rows'], home: Hex, shape: Pick<Field, 'images' | 'isOriginal'>): Field {
  return { rows, homes: shape.images(home), pile: uniqueHexes(shape.images({ q: 0, r: 0 })), ...shape };
}

const oblong = field(
  rowsFrom(-4, 4, (r) => (Math.abs(r) === 4 ? spanning(r, -12, 14) : spanning(r, -14, 16))),
  { q: -5, r: 0 },
  {
    images: ({ q, r }) => [
      { q, r },
      { q: 1 - q, r: 0 - r },
    ],
    isOriginal: () => true,
  },
);

const triangle = field(
  rowsFrom(-9, 6, (r) => [Math.max(-9, -5 - r), Math.min(6, 10 - r)]),
  { q: 4, r: -7 },
  {
    images: ({ q, r }) => [
      { q, r },
      { q: 1 - q - r, r: q },
      { q: r, r: 1 - q - r },
    ],
    isOriginal: () => true,
  },
);

/**
 * Hexes that mirror each other across a row are an even distance apart, so homes 11 apart cannot. The northern half is
 * its own mirror image from east to west, and the southern half is the northern one turned round: all four quarters are
 * the same, and only the seam between rows 0 and 1 is half a hex askew.
 */
const square = field(
  rowsFrom(-7, 8, (r) => spanning(r, -15, 16)),
  { q: -3, r: -5 },
  {
    images: ({ q, r }) => [
      { q, r },
      { q: 0 - q - r, r },
      { q: 0 - q, r: 1 - r },
      { q: q + r, r: 1 - r },
    ],
    isOriginal: ({ r }) => r <= 0,
  },
);

/** Homes go clockwise in the order of their seats. */
export function fieldFor(seats: number): Field {
  const found = [oblong, triangle, square][seats - 2];
  if (!found) throw new RangeError(`Snow Fight has 2 to 4 seats, not ${seats}`);
  return found;
}
