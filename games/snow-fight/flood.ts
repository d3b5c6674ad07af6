import { directions } from './hexes.ts';
import type { Board, Hex } from './schema.ts';

/** Steps from a hex to the nearest goal, or `Infinity` if there is no way. */
export type DistanceMap = (hex: Hex) => number;

const [unreached, closed] = [-1, -2];

/** Every board fits in a square of this side around (0, 0), with a closed rim. */
const side = 32;
const offsets = directions.map(({ q, r }) => r * side + q);

function cellOf({ q, r }: Hex): number {
  return Math.abs(q) < side / 2 && Math.abs(r) < side / 2 ? (r + side / 2) * side + q + side / 2 : 0;
}

/** Walks outwards from the goals, over every hex of the rows but the obstacles. A goal on an obstacle is ignored. */
export function flood(rows: Board['rows'], obstacles: readonly Hex[], goals: readonly Hex[]): DistanceMap {
  const steps = new Int16Array(side * side).fill(closed);
  for (const { r, minQ, maxQ } of rows) steps.fill(unreached, cellOf({ q: minQ, r }), cellOf({ q: maxQ, r }) + 1);
  for (const hex of obstacles) steps[cellOf(hex)] = closed;

  const queue = goals.map(cellOf).filter((cell) => steps[cell] === unreached);
  for (const cell of queue) steps[cell] = 0;
  for (const cell of queue) {
    for (const offset of offsets) {
      if (steps[cell + offset] !== unreached) continue;
      steps[cell + offset] = (steps[cell] as number) + 1;
      queue.push(cell + offset);
    }
  }
  return (hex) => {
    const found = steps[cellOf(hex)] ?? closed;
    return found < 0 ? Number.POSITIVE_INFINITY : found;
  };
}
