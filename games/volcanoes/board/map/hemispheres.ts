// The flat map is the northern half of the globe seen from above and the southern half seen from below. No tile
// crosses the equator, so each half is a decagon of 40 whole tiles, and only 9 pairs of neighbours are parted.
import { corners, vertices } from '../../sphere.ts';
import { neighbours, tileName, tileNames } from '../../tiles.ts';

/** In the map's own units, with y downwards. */
export type Spot = readonly [x: number, y: number];

const radius = 200;
const margin = 22;
const apothem = radius * Math.cos(Math.PI / 10);

/** From the north pole to the south pole. On this slant the map is nearly square, and has two corners to spare. */
const slant = 0.3 * Math.PI;

const northPole: Spot = [margin + radius, margin + apothem];

function stepFrom([x, y]: Spot, angle: number, length: number): Spot {
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

const southPole = stepFrom(northPole, slant, 2 * apothem);

export const mapWidth = Math.round(southPole[0] + radius + margin);
export const mapHeight = Math.round(southPole[1] + apothem + margin);

/** How far out each ring of corners is drawn, by its height on the globe. These leave every tile room for a label. */
const rings = [
  { above: 0.9, reach: 0 },
  { above: 0.8, reach: 0.365 },
  { above: 0.5, reach: 0.65 },
  { above: 0.4, reach: 0.7 },
];

function isNorthern(tile: number): boolean {
  return tileName(tile).startsWith('N');
}

function cornerSpot(tile: number, vertex: number): Spot {
  const [x, y, z] = vertices[vertex] ?? [0, 0, 0];
  const reach = radius * (rings.find(({ above }) => Math.abs(z) > above)?.reach ?? 1);
  const longitude = Math.atan2(y, x);
  return isNorthern(tile)
    ? stepFrom(northPole, slant - longitude, reach)
    : stepFrom(southPole, slant + Math.PI + longitude, reach);
}

export function distance([ax, ay]: Spot, [bx, by]: Spot): number {
  return Math.hypot(ax - bx, ay - by);
}

function average(spots: readonly Spot[], weights: readonly number[] = spots.map(() => 1)): Spot {
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (axis: 0 | 1): number => spots.reduce((sum, spot, at) => sum + spot[axis] * (weights[at] ?? 0), 0);
  return [along(0) / total, along(1) / total];
}

export function outline(tile: number): [Spot, Spot, Spot] {
  const [a, b, c] = corners[tile] ?? [0, 0, 0];
  return [cornerSpot(tile, a), cornerSpot(tile, b), cornerSpot(tile, c)];
}

/** The centre of the largest circle that fits in the tile. */
export function centre(tile: number): Spot {
  const [a, b, c] = outline(tile);
  return average([a, b, c], [distance(b, c), distance(a, c), distance(a, b)]);
}

/** The middle of the edge by which `tile` is left for its neighbour. */
export function doorway(tile: number, neighbour: number): Spot {
  const shared = corners[tile]?.filter((vertex) => corners[neighbour]?.includes(vertex)) ?? [];
  return average(shared.map((vertex) => cornerSpot(tile, vertex)));
}

/** An edge on the rim, whose other side is drawn on the other hemisphere. */
export interface Seam {
  tile: number;
  across: number;
  /** Just outside the edge. */
  spot: Spot;
  /** The tilt, in degrees, of upright text that runs along the edge. */
  tilt: number;
}

export const seams: readonly Seam[] = tileNames.flatMap((_, tile) =>
  neighbours(tile)
    .filter((across) => distance(doorway(tile, across), doorway(across, tile)) > 1)
    .map((across) => {
      const [[x, y], pole] = [doorway(tile, across), isNorthern(tile) ? northPole : southPole];
      const outwards = Math.atan2(y - pole[1], x - pole[0]);
      const tilt = Math.round(((outwards * 180) / Math.PI + 360) % 180) - 90;
      return { tile, across, spot: stepFrom([x, y], outwards, margin / 2), tilt };
    }),
);

/** A chain of tiles as lines on the map. It breaks at each seam, so every line but the last ends outside the rim. */
export function linesThrough(tiles: readonly number[]): Spot[][] {
  const lines: Spot[][] = [[]];
  const outside = (tile: number, across: number): Spot | undefined =>
    seams.find((seam) => seam.tile === tile && seam.across === across)?.spot;
  for (const [step, tile] of tiles.entries()) {
    const from = tiles[step - 1] ?? tile;
    const [exit, entry] = [outside(from, tile), outside(tile, from)];
    if (exit && entry) {
      lines.at(-1)?.push(exit);
      lines.push([entry]);
    }
    lines.at(-1)?.push(centre(tile));
  }
  return lines;
}

/** As SVG's `points` and `translate` take them. */
export function coordinates(...spots: readonly Spot[]): string {
  return spots.map((spot) => spot.map((value) => value.toFixed(1)).join(',')).join(' ');
}
