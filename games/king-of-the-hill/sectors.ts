import type { Direction, Sector, Settings } from './schema.ts';

/** The ring that the markers travel in, however many rings there are. */
export const markerRing = 4;
export const maxRings = 6;

/** The four ways to move. */
export const directions = Object.freeze(['prograde', 'retrograde', 'inward', 'outward'] as const);

/** How far an attack or a guard reaches: within a sector, or across one edge. */
export type Range = 'same' | 'adjacent';

type Board = Pick<Settings, 'rings'>;

/** How many sectors a ring has: 2 to the power of `ring`. */
export function sectorCount(ring: number): number {
  return 1 << ring;
}

/** Every sector, innermost ring first. */
export function allSectors({ rings }: Board): Sector[] {
  const sectors: Sector[] = [];
  for (let ring = 1; ring <= rings; ring++) {
    for (let index = 0; index < sectorCount(ring); index++) sectors.push({ ring, index });
  }
  return sectors;
}

/** A sector's place in `allSectors`, for use as the key of an array or a map. */
export function sectorNumber({ ring, index }: Sector): number {
  return sectorCount(ring) - 2 + index;
}

/** A sector as text, such as `(4,15)`. */
export function sectorName({ ring, index }: Sector): string {
  return `(${ring},${index})`;
}

/** Whether two sectors are the same one. `===` will not tell you. */
export function sameSector(a: Sector, b: Sector): boolean {
  return a.ring === b.ring && a.index === b.index;
}

/** `'same'`, `'adjacent'`, or undefined if the sectors are further apart. */
export function rangeBetween(a: Sector, b: Sector): Range | undefined {
  const step = a.ring - b.ring;
  if (step === 1) return a.index >> 1 === b.index ? 'adjacent' : undefined;
  if (step === -1) return b.index >> 1 === a.index ? 'adjacent' : undefined;
  if (step !== 0) return undefined;
  if (a.index === b.index) return 'same';
  const gap = Math.abs(a.index - b.index);
  return gap === 1 || gap === sectorCount(a.ring) - 1 ? 'adjacent' : undefined;
}

/** Whether two sectors share an edge. */
export function isAdjacent(a: Sector, b: Sector): boolean {
  return rangeBetween(a, b) === 'adjacent';
}

/** Where a piece or a marker will be after this many drifts. A negative number looks back. */
export function drifted({ ring, index }: Sector, drifts = 1): Sector {
  return { ring, index: (index + drifts) & (sectorCount(ring) - 1) };
}

/** Whether there is a sector in that direction. */
export function staysOnBoard({ ring }: Sector, direction: Direction, { rings }: Board): boolean {
  return direction === 'inward' ? ring > 1 : direction !== 'outward' || ring < rings;
}

/** Where a move leads, or undefined if it would leave the board. */
export function destination(from: Sector, direction: Direction, settings: Board): Sector | undefined {
  if (!staysOnBoard(from, direction, settings)) return undefined;
  if (direction === 'inward') return { ring: from.ring - 1, index: from.index >> 1 };
  if (direction === 'outward') return { ring: from.ring + 1, index: from.index * 2 };
  return drifted(from, direction === 'prograde' ? 1 : -1);
}

/** The sectors that share an edge with this one, innermost first. */
export function neighbours(sector: Sector, settings: Board): Sector[] {
  return allSectors(settings).filter((other) => isAdjacent(sector, other));
}

/** Sectors in a state are shared between clones, so views and events get copies. */
export function copySector({ ring, index }: Sector): Sector {
  return { ring, index };
}
