import type { Seat } from '../kit/game.ts';

export const plyLimit = 499;

const cycle = [0, 1, 'growth', 1, 0, 'growth'] as const;

/** What the next ply is, after `played` of them. */
export function nextPly(played: number): Seat | 'growth' {
  return cycle[played % cycle.length] ?? 0;
}

/** The number of the next turn, after `played` plies. Turns count moves, and leave growth out. */
export function nextTurn(played: number): number {
  return played - Math.floor(played / 3) + 1;
}
