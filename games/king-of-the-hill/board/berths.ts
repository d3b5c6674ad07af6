import type { PieceId } from '../pieces.ts';
import type { Piece, Sector } from '../schema.ts';
import { sectorNumber } from '../sectors.ts';
import { edgeOf, middleOf, type Polar, pointOf, polarOf, type Wedge, wedgeOf } from './geometry.ts';
import { claim, type Footprint } from './room.ts';

/** Where a piece is drawn, and how large. */
export interface Berth extends Polar {
  size: number;
  /** Its sector is too full to hold it, so it lies outside. */
  spilt: boolean;
}

export type Berths = Map<PieceId, Berth>;
export type Placed = Pick<Piece, 'id' | 'seat' | 'kind' | 'sector'>;

/** The radius of a piece of size 1. */
export const pieceRadius = 12.5;
/** Below this, an id would be under 10 pixels high. */
export const smallest = 0.8;
const sizes = [1.12, 1, 0.94, 0.88, 0.84, smallest];

/** An asset's panels take a second place in its row. */
const widthOf = ({ kind }: Placed): number => (kind === 'asset' ? 2 : 1);
const widthOfAll = (pieces: Placed[]): number => pieces.reduce((sum, piece) => sum + widthOf(piece), 0);

/** Each seat keeps to its own side of a sector, with the assets in the middle. */
function lineUp(pieces: Placed[]): Placed[] {
  const [asset, escorts] = [
    pieces.filter(({ kind }) => kind === 'asset'),
    pieces.filter(({ kind }) => kind !== 'asset'),
  ];
  const blue = escorts.filter(({ seat }) => seat === 0).length;
  return escorts.toSpliced(blue % escorts.length ? blue : escorts.length >> 1, 0, ...asset);
}

/** Sets out as many of the pieces as fit in this many rows. */
function inRows(pieces: Placed[], wedge: Wedge, size: number, rows: number): Berths {
  const pitch = 2 * pieceRadius * size;
  const rowGap = Math.min((wedge.outer - wedge.inner) / rows, pitch * 1.2);
  const radii = Array.from({ length: rows }, (_, row) => middleOf(wedge).radius + (row - (rows - 1) / 2) * rowGap);
  const stepAt = (radius: number): number => 2 * Math.asin(pitch / 2 / radius);
  const places = radii.map((radius) => Math.floor(wedge.span / stepAt(radius) + 0.05));
  const waiting = [...pieces];
  const berths: Berths = new Map();
  radii.forEach((radius, row) => {
    const [here = 1, ...later] = places.slice(row);
    const share = Math.round((widthOfAll(waiting) * here) / later.reduce((sum, more) => sum + more, here));
    const members: Placed[] = [];
    // No row of the narrowest sectors is wide enough for panels, so there they stick out.
    const room = size === smallest && Math.max(...places) === 1 && waiting[0] ? widthOf(waiting[0]) : here;
    while (widthOfAll(members) < share) {
      const next = waiting.findIndex((piece) => widthOfAll([...members, piece]) <= room);
      if (next < 0) break;
      members.push(...waiting.splice(next, 1));
    }
    const width = widthOfAll(members);
    const step = Math.max(stepAt(radius), Math.min(wedge.span / width, stepAt(radius) * 1.2));
    members.forEach((piece, place) => {
      const offset = widthOfAll(members.slice(0, place)) + (widthOf(piece) - width) / 2;
      berths.set(piece.id, { radius, angle: wedge.angle + offset * step, size, spilt: false });
    });
  });
  return berths;
}

/** The largest arrangement that holds them all, or else the one that holds most, the assets first. */
function inSector(pieces: Placed[], wedge: Wedge): Berths {
  const depth = wedge.outer - wedge.inner;
  const mostRows = (size: number): number => Math.floor(depth / (2 * pieceRadius * size));
  const squarest = Math.round(Math.sqrt((pieces.length * depth) / (middleOf(wedge).radius * wedge.span)));
  for (const size of sizes) {
    for (let rows = Math.max(1, Math.min(squarest, mostRows(size))); rows <= mostRows(size); rows++) {
      const berths = inRows(lineUp(pieces), wedge, size, rows);
      if (berths.size === pieces.length) return berths;
    }
  }
  const assetsFirst = pieces.toSorted((a, b) => widthOf(b) - widthOf(a));
  return inRows(assetsFirst, wedge, smallest, mostRows(smallest));
}

/** The room that these pieces and the planet take. */
export function footprintsOf(pieces: readonly Placed[], berths: Berths, rings: number): Footprint[] {
  const bodies = pieces.flatMap(({ id, kind }) => {
    const berth = berths.get(id);
    if (!berth) return [];
    const radius = pieceRadius * berth.size;
    return (kind === 'asset' ? [0, -1, 1] : [0]).map((side) => ({
      ...pointOf({ radius: berth.radius, angle: berth.angle + (side * radius) / berth.radius }),
      radius,
    }));
  });
  return [{ x: 0, y: 0, radius: edgeOf(0, rings) }, ...bodies];
}

/** It depends on the position alone, so one turn starts just where the one before it ended. */
export function berthsOf(pieces: readonly Placed[], rings: number): Berths {
  const sectors = new Map<number, Sector>(pieces.map(({ sector }) => [sectorNumber(sector), sector]));
  const berths: Berths = new Map(
    [...sectors].flatMap(([number, sector]) => {
      const crowd = pieces.filter((piece) => sectorNumber(piece.sector) === number);
      return [...inSector(crowd, wedgeOf(sector, rings))];
    }),
  );
  const taken = footprintsOf(pieces, berths, rings);
  for (const piece of pieces.filter(({ id }) => !berths.has(id))) {
    const middle = middleOf(wedgeOf(piece.sector, rings));
    const spot = claim({ ...pointOf(middle), radius: pieceRadius * smallest * widthOf(piece) }, taken, middle.angle);
    berths.set(piece.id, { ...polarOf(spot), size: smallest, spilt: true });
  }
  return berths;
}
