import type { Hex } from './schema.ts';

/** The six steps, clockwise from east. */
export const directions: readonly Readonly<Hex>[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

/** Whether two hexes are the same. `null`, as the `at` of a piece that is off the board, is the same as none. */
export function sameHex(a: Hex | null, b: Hex | null): boolean {
  return a !== null && b !== null && a.q === b.q && a.r === b.r;
}

/** The steps between two hexes if nothing were in the way. */
export function distance(a: Hex, b: Hex): number {
  const [q, r] = [a.q - b.q, a.r - b.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** The six hexes next to this one, clockwise from east, whether or not they are on the board. */
export function neighbours({ q, r }: Hex): Hex[] {
  return directions.map((step) => ({ q: q + step.q, r: r + step.r }));
}

/** Every hex at most `radius` from `centre`, by row and then from west to east, whether or not it is on the board. */
export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let r = centre.r - radius; r <= centre.r + radius; r++) {
    for (let q = centre.q - radius; q <= centre.q + radius; q++) {
      if (distance(centre, { q, r }) <= radius) hexes.push({ q, r });
    }
  }
  return hexes;
}

/** A hex as text, such as `(3, -1)`, for notes and as a key in a `Map` or a `Set`. */
export function hexName({ q, r }: Hex): string {
  return `(${q}, ${r})`;
}

export function copyHex({ q, r }: Hex): Hex {
  return { q, r };
}

export function includesHex(hexes: readonly Hex[], hex: Hex): boolean {
  return hexes.some((other) => other.q === hex.q && other.r === hex.r);
}

export function uniqueHexes(hexes: readonly Hex[]): Hex[] {
  return [...new Map(hexes.map((hex) => [hexName(hex), hex])).values()];
}

/** Whether the line between the centres of `from` and `to` touches `hex`, if only along an edge or at a corner. */
export function lineTouches(from: Hex, to: Hex, hex: Hex): boolean {
  if (distance(from, hex) + distance(hex, to) !== distance(from, to)) return false;
  const [q, r] = [to.q - from.q, to.r - from.r];
  // A cross product measures how far a point is off the line. A hex's corners are a third of (1, 1), (2, -1) and
  // (1, -2) either way from its centre, so tripling the centre's offset keeps every number whole.
  const centre = Math.abs(q * (hex.r - from.r) - r * (hex.q - from.q));
  return 3 * centre <= Math.max(Math.abs(q - r), Math.abs(q + 2 * r), Math.abs(2 * q + r));
}
