import type { Tile, View } from './schema.ts';
import { height, isOnMap, neighbours, readingOrder, sameTile, tileOf, width } from './tiles.ts';

/** The steps from the nearest of some tiles to the given one. `Infinity` if there is no way. */
export type DistanceMap = (tile: Tile) => number;

// The search runs on a grid with a border of walls, so that it never tests for the map's edge.
const stride = width + 2;
const offsets = [-stride, -1, 1, stride];
const [open, avoided, walled] = [-1, -2, -3];
const cellOf = ({ x, y }: Tile): number => (y + 1) * stride + x + 1;
const emptyGrid = new Int16Array(stride * (height + 2)).fill(walled);
for (let y = 0; y < height; y++) emptyGrid.fill(open, cellOf({ x: 0, y }), cellOf({ x: width, y }));

const unitsAndFires = (view: View): Tile[] => [...view.survivors, ...view.zombies, ...view.fires];

/**
 * Walking distances from one tile or several, around walls and the tiles in `avoid`, which are by default those of all
 * units and fires. An avoided tile can end a walk, so it has a distance; a wall has none. Fog counts as open ground.
 */
export function distanceMap(
  view: View,
  from: Tile | readonly Tile[],
  avoid: readonly Tile[] = unitsAndFires(view),
): DistanceMap {
  const grid = emptyGrid.slice();
  for (const tile of avoid) if (isOnMap(tile)) grid[cellOf(tile)] = avoided;
  for (const wall of view.walls) grid[cellOf(wall)] = walled;
  const queue = ('x' in from ? [from] : from)
    .filter(isOnMap)
    .map(cellOf)
    .filter((cell) => grid[cell] !== walled);
  for (const start of queue) grid[start] = 0;

  for (let head = 0; head < queue.length; head++) {
    const cell = queue[head] as number;
    const steps = (grid[cell] as number) + 1;
    for (let side = 0; side < 4; side++) {
      const next = cell + (offsets[side] as number);
      const ground = grid[next];
      if (ground === open) queue.push(next);
      if (ground === open || ground === avoided) grid[next] = steps;
    }
  }
  return (tile) => {
    const steps = isOnMap(tile) ? (grid[cellOf(tile)] as number) : walled;
    return steps < 0 ? Number.POSITIVE_INFINITY : steps;
  };
}

/**
 * The tiles of a shortest walk, after `from` and up to `to` or the nearest of several. Undefined if there is none.
 * `avoid` is as for `distanceMap`, so the last tile may hold a unit. Equal walks are chosen alike on both halves.
 */
export function shortestPath(
  view: View,
  from: Tile,
  to: Tile | readonly Tile[],
  avoid: readonly Tile[] = unitsAndFires(view),
): Tile[] | undefined {
  const stepsTo = distanceMap(view, to, avoid);
  if (stepsTo(from) === Number.POSITIVE_INFINITY) return undefined;
  const side = Number(from.x >= width / 2);
  const path: Tile[] = [];
  for (let here = tileOf(from), left = stepsTo(from) - 1; left >= 0; left--) {
    const nearer = neighbours(here).filter(
      (tile) => stepsTo(tile) === left && (left === 0 || !avoid.some((other) => sameTile(other, tile))),
    );
    here = nearer.sort((a, b) => readingOrder(a, b, side))[0] as Tile;
    path.push(here);
  }
  return path;
}
