import type { Chance } from '../kit/chance.ts';
import type { Tile, Wall } from './schema.ts';
import { height, inSquare, neighbours, sameTile, width } from './tiles.ts';

/** The left half of a map, before anything is put in it. */
export interface Town {
  /** The middle of an empty lot, where the survivors start. */
  camp: Tile;
  /** Every tile of every building, those under its walls included. */
  floor: Tile[];
  walls: Wall[];
  /** The inner tiles of the buildings that straddle the middle of the map. */
  shops: Tile[];
  /** The inner tiles of the other buildings. */
  homes: Tile[];
}

/** Its edges are part of it. */
interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const half = width / 2;

export function between(low: number, high: number, chance: Chance): number {
  return low + chance.int(high - low + 1);
}

export function tilesOf({ left, right, top, bottom }: Box): Tile[] {
  const tiles: Tile[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) tiles.push({ x, y });
  return tiles;
}

/** Cuts a block that runs the height of the map into lots of 4 rows or more, with a street between each two. */
function lotsOf(left: number, right: number, count: number, chance: Chance): Box[] {
  const least = count === 3 ? 5 : 4;
  const spare = Array.from({ length: height + 1 - count * (least + 1) }, () => chance.int(count));
  let top = 0;
  return Array.from({ length: count }, (_, lot) => {
    const bottom = top + least + spare.filter((taker) => taker === lot).length - 1;
    const box = { left, right, top, bottom };
    top = bottom + 2;
    return box;
  });
}

/** Somewhere in the lot, up to 2 tiles smaller each way. A shop keeps its place against the middle of the map. */
function footprint({ left, right, top, bottom }: Box, chance: Chance): Box {
  const trim = (size: number, least: number): [number, number] => {
    const total = chance.int(Math.min(2, size - least) + 1);
    const first = chance.int(total + 1);
    return [first, total - first];
  };
  const [above, below] = trim(bottom - top + 1, Math.min(5, bottom - top + 1));
  const [before, after] = right === half - 1 ? [0, 0] : trim(right - left + 1, 5);
  return { left: left + before, right: right - after, top: top + above, bottom: bottom - below };
}

function build(town: Town, box: Box, chance: Chance): void {
  const isShop = box.right === half - 1;
  const inner = { left: box.left + 1, right: box.right - Number(!isShop), top: box.top + 1, bottom: box.bottom - 1 };
  const isInner = ({ x, y }: Tile): boolean =>
    x >= inner.left && x <= inner.right && y >= inner.top && y <= inner.bottom;
  const shell = tilesOf(box).filter((tile) => !isInner(tile));
  const doorways = shell.filter((tile) => neighbours(tile).length === 4 && neighbours(tile).some(isInner));
  const doors = chance.shuffle(doorways).slice(0, 2);
  // One building in three has lost a stretch of its walls.
  const breach = chance.int(3) === 0 ? chance.pick(shell) : undefined;
  const soundness = between(2, 4, chance);
  for (const tile of shell) {
    if (doors.some((door) => sameTile(door, tile)) || (breach && inSquare(tile, breach, 1))) continue;
    town.walls.push({ x: tile.x, y: tile.y, health: 5 * (chance.int(5) === 0 ? 1 : soundness) });
  }
  town.floor.push(...tilesOf(box));
  (isShop ? town.shops : town.homes).push(...tilesOf(inner));
}

/** Stumps of wall, inside a lot and never touching, so that they close no way. */
function scatterRubble(town: Town, { left, right, top, bottom }: Box, chance: Chance): void {
  const spots = tilesOf({ left: left + 1, right: right - 1, top: top + 1, bottom: bottom - 1 });
  for (const spot of chance.shuffle(spots).slice(0, 5)) {
    if (!town.walls.some((wall) => inSquare(wall, spot, 1))) town.walls.push({ x: spot.x, y: spot.y, health: 5 });
  }
}

/** Three blocks side by side, with streets between: two of homes, and half of the row of shops. */
export function planTown(chance: Chance): Town {
  const firstStreet = between(6, 8, chance);
  const secondStreet = half - 1 - between(3, 4, chance);
  const outskirts = chance.shuffle(lotsOf(0, firstStreet - 1, between(3, 4, chance), chance));
  const homes = chance.shuffle(lotsOf(firstStreet + 1, secondStreet - 1, 3, chance));
  const shops = lotsOf(secondStreet + 1, half - 1, 3, chance);

  const { left, right, top, bottom } = homes.pop() as Box;
  const camp = { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) };
  const town: Town = { camp, floor: [], walls: [], shops: [], homes: [] };
  const razed = outskirts.splice(0, chance.int(2));
  for (const lot of [...outskirts, ...homes, ...shops]) build(town, footprint(lot, chance), chance);
  for (const lot of razed) scatterRubble(town, lot, chance);
  return town;
}
