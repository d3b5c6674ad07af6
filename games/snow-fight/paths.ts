import { type DistanceMap, flood } from './flood.ts';
import { includesHex, neighbours, sameHex } from './hexes.ts';
import type { Hex, View } from './schema.ts';
import { isWalkable } from './terrain.ts';

export interface PathOptions {
  /** Walk through pieces, which may well have moved by the time you get there. */
  throughPieces?: boolean;
}

/** Hexes that a walk may start from but not pass through: those of pieces, and homes that cannot be entered. */
function occupied(view: View, { throughPieces = false }: PathOptions): Hex[] {
  const homes = view.board.homes.filter((home) => !isWalkable(view, home));
  return throughPieces ? homes : [...homes, ...view.pieces.flatMap(({ at }) => at ?? [])];
}

function walk(view: View, given: Hex | readonly Hex[], taken: readonly Hex[]): DistanceMap {
  const { rows, barriers } = view.board;
  const asked = [given].flat();
  const isOpen = asked.some((goal) => isWalkable(view, goal) && !includesHex(taken, goal));
  const goals = isOpen ? asked : [...asked, ...asked.flatMap(neighbours)];
  const steps = flood(rows, [...barriers, ...taken], goals);
  return (hex) => {
    if (!includesHex(taken, hex)) return steps(hex);
    return includesHex(goals, hex) ? 0 : 1 + Math.min(...neighbours(hex).map(steps));
  };
}

/**
 * A function that gives the steps to the nearest goal round barriers and pieces, from any hex but a barrier.
 * If no goal can be stepped on, as with a home or another piece's hex, it is enough to get next to one.
 */
export function distanceMap(view: View, goals: Hex | readonly Hex[], options: PathOptions = {}): DistanceMap {
  return walk(view, goals, occupied(view, options));
}

/** The hexes to step on, by the rules of `distanceMap`: `[]` if you are there already, `undefined` if there is no way. */
export function shortestPath(
  view: View,
  from: Hex,
  goals: Hex | readonly Hex[],
  options: PathOptions = {},
): Hex[] | undefined {
  const others = occupied(view, options).filter((at) => !sameHex(at, from) || !isWalkable(view, at));
  const steps = walk(view, goals, others);
  if (!Number.isFinite(steps(from))) return undefined;
  const path: Hex[] = [];
  for (let here = from; steps(here) > 0; path.push(here)) {
    const nearer = steps(here) - 1;
    here = neighbours(here).find((hex) => steps(hex) === nearer && !includesHex(others, hex)) as Hex;
  }
  return path;
}
