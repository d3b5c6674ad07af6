import type { Seat } from '../kit/game.ts';
import type { Tile } from './schema.ts';

/** The map's columns. */
export const width = 40;
/** The map's rows. */
export const height = 20;

/** The Manhattan distance, which every range in the rules uses. */
export function distance(a: Tile, b: Tile): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether two things are on one tile. */
export function sameTile(a: Tile, b: Tile): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Just the `x` and `y` of a unit, a pile or anything else that has them. */
export function tileOf({ x, y }: Tile): Tile {
  return { x, y };
}

/** Whether the map has this tile. */
export function isOnMap({ x, y }: Tile): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** The matching tile on the other half of the map. */
export function mirror({ x, y }: Tile): Tile {
  return { x: width - 1 - x, y };
}

/** The tiles above, left, right and below that are on the map. */
export function neighbours({ x, y }: Tile): Tile[] {
  return [
    { x, y: y - 1 },
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y + 1 },
  ].filter(isOnMap);
}

/** The map's tiles in the square that reaches `radius` each way from `centre`, in reading order. */
export function square(centre: Tile, radius: number): Tile[] {
  const tiles: Tile[] = [];
  for (let y = Math.max(0, centre.y - radius); y <= Math.min(height - 1, centre.y + radius); y++) {
    for (let x = Math.max(0, centre.x - radius); x <= Math.min(width - 1, centre.x + radius); x++) tiles.push({ x, y });
  }
  return tiles;
}

/** Whether `tile` is in the square that reaches `radius` each way from `centre`. */
export function inSquare(tile: Tile, centre: Tile, radius: number): boolean {
  return Math.abs(tile.x - centre.x) <= radius && Math.abs(tile.y - centre.y) <= radius;
}

/** The map's tiles at `range` or less from `centre`, itself included, in reading order. */
export function tilesWithin(centre: Tile, range: number): Tile[] {
  return square(centre, range).filter((tile) => distance(tile, centre) <= range);
}

/** Compares tiles by row, then from the seat's own edge of the map. Ties broken this way favour neither half. */
export function readingOrder(a: Tile, b: Tile, seat: Seat = 0): number {
  return a.y - b.y || (seat === 0 ? a.x - b.x : b.x - a.x);
}
