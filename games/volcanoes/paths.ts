import type { Seat } from '../kit/game.ts';
import { type Board, ownerAt } from './levels.ts';
import { neighbours, opposite, tileCount } from './tiles.ts';

// Scratch space, because the test for a connection runs after most plies of every playout.
const groupOf = new Uint8Array(tileCount);
const pending = new Uint8Array(tileCount);

/** The lowest index that the seat has joined to its opposite tile. */
function firstJoinedTile(board: Board, seat: Seat): number | undefined {
  groupOf.fill(0);
  for (let start = 0; start < tileCount; start++) {
    if (ownerAt(board, start) !== seat || ownerAt(board, opposite(start)) !== seat) continue;
    if (groupOf[start] === 0) {
      groupOf[start] = start + 1;
      pending[0] = start;
      for (let count = 1; count > 0; ) {
        for (const neighbour of neighbours(pending[--count] ?? 0)) {
          if (groupOf[neighbour] !== 0 || ownerAt(board, neighbour) !== seat) continue;
          groupOf[neighbour] = start + 1;
          pending[count++] = neighbour;
        }
      }
    }
    if (groupOf[start] === groupOf[opposite(start)]) return start;
  }
  return undefined;
}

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

/** The chain that connects the seat, as the designers' program reports it; [] if the seat is not connected. */
export function winningPath(board: Board, seat: Seat): number[] {
  const start = firstJoinedTile(board, seat);
  if (start === undefined) return [];
  // With equal costs this is a breadth-first search in which each tile keeps its first discoverer.
  return cheapestPath(start, (tile) => (ownerAt(board, tile) === seat ? 1 : Number.POSITIVE_INFINITY))?.tiles ?? [];
}
