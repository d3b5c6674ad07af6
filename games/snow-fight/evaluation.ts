// A seat's strength is counted in captures.
import type { Seat } from '../kit/game.ts';
import { sharesFrom } from '../kit/shares.ts';
import { hexesInReach } from './flags.ts';
import { type DistanceMap, flood } from './flood.ts';
import { distance } from './hexes.ts';
import { isStanding, type StandingPiece } from './pieces.ts';
import type { Board, Flag, Hex, View } from './schema.ts';
import { homeOf, isWalkable } from './terrain.ts';

const worth = { standing: 0.4, secondRunner: 0.8, snowball: 0.015, strayFlag: 0.05 };

/** A board never changes, and copies of a state share it, so each walk is worked out once. */
const walks = new WeakMap<Board, Map<number, DistanceMap>>();

/** Steps from a hex until a flag or a home is in reach, round barriers but through pieces. */
function stepsBetween(view: View, from: Hex, goal: Hex): number {
  const { board } = view;
  const known = walks.get(board) ?? new Map<number, DistanceMap>();
  const key = 100 * goal.q + goal.r;
  let steps = known.get(key);
  if (!steps) {
    const closed = [...board.barriers, ...board.homes.filter((home) => !isWalkable(view, home))];
    steps = flood(board.rows, closed, hexesInReach(view, goal));
    walks.set(board, known.set(key, steps));
  }
  return Math.min(steps(from), 50);
}

/** How much of a raid a piece has done: a half when it takes the flag, and all but a little when it gets home. */
function progressOf(view: View, piece: StandingPiece, span: number): number {
  const { seat, at, carrying } = piece;
  const home = homeOf(view, seat);
  if (carrying !== null) return (carrying === seat ? 0.5 : 0.9) - (0.4 * stepsBetween(view, at, home)) / span;
  let best = -1;
  for (const flag of view.flags) {
    if (!flag.at || (flag.seat === seat && flag.status === 'home')) continue;
    const carrier = flag.carrier === null ? undefined : view.pieces[flag.carrier];
    // With a friend carrying this flag, the next raid starts where it will be put back.
    const goal = carrier?.seat === seat ? homeOf(view, flag.seat) : flag.at;
    const steps = flag.status === 'carried' && goal === flag.at ? distance(at, goal) : stepsBetween(view, at, goal);
    best = Math.max(best, 0.35 * (1 - steps / span));
  }
  return best;
}

function strengthOf(view: View, seat: Seat, span: number): number {
  const { captures = 0, snowballs = null } = view.teams[seat] ?? {};
  const standing = view.pieces.filter(isStanding).filter((piece) => piece.seat === seat);
  const raids = standing.map((piece) => worth.standing + progressOf(view, piece, span)).sort((a, b) => b - a);
  const running = raids.reduce((sum, raid, place) => sum + raid * (place === 0 ? 1 : worth.secondRunner), 0);
  const stray = (view.flags[seat] as Flag).status === 'dropped' ? worth.strayFlag : 0;
  return 1.2 * captures + running + worth.snowball * (snowballs ?? 0) - stray;
}

export function evaluate(view: View): number[] {
  const span = distance(homeOf(view, 0), homeOf(view, view.teams.length >> 1));
  const strengths = view.teams.map(({ seat }) =>
    view.forfeited.includes(seat) ? Number.NEGATIVE_INFINITY : strengthOf(view, seat, span),
  );
  return sharesFrom(strengths, 1);
}
