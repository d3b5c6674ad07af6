import type { Seat } from '../kit/game.ts';
import { type Board, ownerAt, signOf } from './levels.ts';
import { flatNeighbours, neighbours, opposite, tileCount } from './tiles.ts';

/**
 * The cheapest chain of tiles from `start` to its opposite, both included, where `costOf` prices each tile with a
 * small whole number, or `Infinity` to forbid it. Undefined if there is no such chain.
 */
export function cheapestPath(
  start: number,
  costOf: (tile: number) => number,
): { tiles: number[]; cost: number } | undefined {
  const cameFrom = new Map<number, number>([[start, start]]);
  const byCost: number[][] = [];
  function reach(tile: number, soFar: number): void {
    const cost = soFar + costOf(tile);
    if (cost === Number.POSITIVE_INFINITY) return;
    if (!Number.isInteger(cost) || cost < soFar)
      throw new RangeError('a cost must be a whole number from 0, or Infinity');
    byCost[cost] ??= [];
    byCost[cost].push(tile);
  }
  reach(start, 0);
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const tile of byCost[cost] ?? []) {
      if (tile === opposite(start)) {
        const tiles = [tile];
        for (let at = tile; at !== start; tiles.unshift(at)) at = cameFrom.get(at) ?? start;
        return { tiles, cost };
      }
      for (const neighbour of neighbours(tile)) {
        if (cameFrom.has(neighbour)) continue;
        cameFrom.set(neighbour, tile);
        reach(neighbour, cost);
      }
    }
  }
  return undefined;
}

// Scratch space, because every playout ends with a path.
const reachedFrom = new Int8Array(tileCount);
const searchOf = new Uint8Array(tileCount);
const queue = new Uint8Array(tileCount);

/** Searches breadth first through the seat's tiles. Each gets `start + 1` in `searchOf`, and keeps its discoverer. */
function spread(board: Board, sign: number, start: number): void {
  searchOf[start] = start + 1;
  queue[0] = start;
  for (let head = 0, count = 1; head < count; head++) {
    const from = queue[head] as number;
    for (let side = 3 * from; side < 3 * from + 3; side++) {
      const tile = flatNeighbours[side] as number;
      if ((board[tile] as number) * sign <= 0 || searchOf[tile] === start + 1) continue;
      searchOf[tile] = start + 1;
      reachedFrom[tile] = from;
      queue[count++] = tile;
    }
  }
}

/** The chain that connects the seat, as the designers' program reports it; [] if the seat is not connected. */
export function winningPath(board: Board, seat: Seat): number[] {
  searchOf.fill(0);
  for (let start = 0; start < tileCount; start++) {
    const end = opposite(start);
    if (end < start || ownerAt(board, start) !== seat || ownerAt(board, end) !== seat) continue;
    // An earlier search that reached only one of the two shows that they are not joined.
    if (searchOf[start] !== searchOf[end]) continue;
    spread(board, signOf(seat), start);
    if (searchOf[end] !== start + 1) continue;
    const path = [end];
    for (let tile = end; tile !== start; path.push(tile)) tile = reachedFrom[tile] as number;
    return path.reverse();
  }
  return [];
}
