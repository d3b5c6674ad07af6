import type { Tile, View } from './schema.ts';
import { distance, height, isOnMap, neighbours, readingOrder, tileOf, width } from './tiles.ts';

/** The steps from the nearest of some tiles to the given one. `Infinity` if there is no way. */
export type DistanceMap = (tile: Tile) => number;

/**
 * Walking distances from one tile or several, around walls and the tiles in `avoid`, which are by default those of all
 * units and fires. An avoided tile can end a walk, so it has a distance. Fog counts as open ground.
 */
export function distanceMap(
  view: Pick<View, 'walls' | 'survivors' | 'zombies' | 'fires'>,
  from: Tile | readonly Tile[],
  avoid: readonly Tile[] = [...view.survivors, ...view.zombies, ...view.fires],
): DistanceMap {
  const [open, avoided, walled] = [0, 1, 2];
  const ground = new Uint8Array(width * height);
  for (const { x, y } of avoid) ground[y * width + x] = avoided;
  for (const { x, y } of view.walls) ground[y * width + x] = walled;
  const steps = new Int16Array(width * height).fill(-1);
  const queue = [from]
    .flat()
    .filter(isOnMap)
    .map(({ x, y }) => y * width + x);
  for (const start of queue) steps[start] = 0;

  function reach(index: number, count: number): void {
    if (steps[index] !== -1 || ground[index] === walled) return;
    steps[index] = count;
    if (ground[index] === open) queue.push(index);
  }
  for (const index of queue) {
    const count = (steps[index] ?? 0) + 1;
    if (index >= width) reach(index - width, count);
    if (index < width * (height - 1)) reach(index + width, count);
    if (index % width > 0) reach(index - 1, count);
    if (index % width < width - 1) reach(index + 1, count);
  }
  return (tile) => {
    const count = isOnMap(tile) ? (steps[tile.y * width + tile.x] ?? -1) : -1;
    return count < 0 ? Number.POSITIVE_INFINITY : count;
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
  avoid: readonly Tile[] = [...view.survivors, ...view.zombies, ...view.fires],
): Tile[] | undefined {
  const stepsTo = distanceMap(view, to, avoid);
  if (stepsTo(from) === Number.POSITIVE_INFINITY) return undefined;
  const side = Number(from.x >= width / 2);
  const passable = (tile: Tile): boolean => stepsTo(tile) === 0 || avoid.every((other) => distance(other, tile) > 0);
  const path: Tile[] = [];
  for (let here = tileOf(from); stepsTo(here) > 0; path.push(here)) {
    const nearer = neighbours(here).filter((tile) => stepsTo(tile) === stepsTo(here) - 1 && passable(tile));
    here = nearer.sort((a, b) => readingOrder(a, b, side))[0] as Tile;
  }
  return path;
}
