import { type DistanceMap, flood } from './flood.ts';
import { neighbours, sameHex } from './hexes.ts';
import type { Hex, View } from './schema.ts';

export interface PathOptions {
  /** Walk through pieces, which may well have moved by the time you get there. */
  throughPieces?: boolean;
}

function walk(view: View, goals: Hex | readonly Hex[], pieces: readonly Hex[]): DistanceMap {
  const { rows, barriers, homes } = view.board;
  const obstacles = [...barriers, ...(view.settings.flagReach === 'enter' ? [] : homes), ...pieces];
  return flood(rows, obstacles, [goals].flat());
}

function occupied(view: View, { throughPieces = false }: PathOptions): Hex[] {
  return throughPieces ? [] : view.pieces.flatMap(({ at }) => at ?? []);
}

/** A function that gives the steps from any hex, even a piece's own, to the nearest goal that can be stood on. */
export function distanceMap(view: View, goals: Hex | readonly Hex[], options: PathOptions = {}): DistanceMap {
  const pieces = occupied(view, options);
  const steps = walk(view, goals, pieces);
  return (hex) => {
    if (!pieces.some((at) => sameHex(at, hex))) return steps(hex);
    return [goals].flat().some((goal) => sameHex(goal, hex)) ? 0 : 1 + Math.min(...neighbours(hex).map(steps));
  };
}

/** The hexes to step on, in order, to reach the nearest goal: `[]` if `from` is one, `undefined` if there is no way. */
export function shortestPath(
  view: View,
  from: Hex,
  goals: Hex | readonly Hex[],
  options: PathOptions = {},
): Hex[] | undefined {
  const others = occupied(view, options).filter((at) => !sameHex(at, from));
  const steps = walk(view, goals, others);
  if (!Number.isFinite(steps(from))) return undefined;
  const path: Hex[] = [];
  for (let here = from; steps(here) > 0; path.push(here)) {
    const nearer = steps(here) - 1;
    here = neighbours(here).find((hex) => steps(hex) === nearer) as Hex;
  }
  return path;
}
