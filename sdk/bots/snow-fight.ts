import {
  type Action,
  distance,
  distanceMap,
  enemiesOf,
  type Hex,
  hexesInReach,
  hexName,
  hitPercent,
  homeOf,
  piecesOf,
  type SnowballName,
  type SnowFight,
  type StandingPiece,
  type View,
} from '../../games/snow-fight/index.ts';
import type { Seat, TurnFunction } from '../index.ts';

interface Errand {
  piece: StandingPiece;
  what: string;
  to: Hex;
  /** The errand with the lowest goes first, which matters where pieces share their steps. */
  cost: number;
}

/** The first of the items that are worth the most. */
function best<T>(items: T[], worth: (item: T) => number): T | undefined {
  const worths = items.map(worth);
  return items[worths.indexOf(Math.max(...worths))];
}

/** A carrier runs home. Any other piece goes for snowballs if there are none, or else for the handiest flag. */
function errandOf(view: View, piece: StandingPiece): Errand {
  const home = homeOf(view, piece.seat);
  if (piece.carrying !== null) return { piece, what: 'runs home', to: home, cost: -100 };
  const pile = best(view.board.pile, (hex) => -distance(piece.at, hex));
  if (pile && view.teams[piece.seat]?.snowballs === 0) {
    return { piece, what: 'fetches snowballs', to: pile, cost: distance(piece.at, pile) };
  }
  // Ties go to the next seat clockwise, so that starters do not all pick on seat 0.
  const flags = [...view.flags.slice(piece.seat), ...view.flags.slice(0, piece.seat)];
  const errands = flags.flatMap(({ seat, status, at, carrier }): Errand[] => {
    const errand = (what: string, to: Hex, extra: number): Errand[] => [
      { piece, what, to, cost: distance(piece.at, to) + extra },
    ];
    const holder = carrier === null ? undefined : view.pieces[carrier];
    if (!at || (seat === piece.seat && status === 'home')) return [];
    if (holder && holder.seat !== piece.seat) return errand('chases the carrier', at, 0);
    // Near home an escort would only be in the carrier's way.
    if (holder && distance(at, home) <= 3) return errand('sets off for the next flag', homeOf(view, seat), 30);
    if (holder) return errand('escorts the carrier', at, 30);
    if (seat === piece.seat) return errand('rescues our flag', at, distance(at, home) / 2);
    return errand('raids the flag', at, distance(at, home) / 2);
  });
  return best(errands, ({ cost }) => -cost) ?? { piece, what: 'guards', to: home, cost: 100 };
}

/** The step that gets the piece nearer. If pieces bar every way, it walks up to them, to throw from close by. */
function stepFor(view: View, { piece, to }: Errand, own: Action[]): Extract<Action, { type: 'move' }> | undefined {
  const moves = own.filter((action) => action.type === 'move');
  if (moves.length === 0) return undefined;
  const goals = hexesInReach(view, to);
  const around = distanceMap(view, goals);
  const steps = Number.isFinite(around(piece.at)) ? around : distanceMap(view, goals, { throughPieces: true });
  return moves.find((move) => steps(move.to) < steps(piece.at));
}

/** A carrier is the best target. A special card is kept unless it betters the odds, or is all there is. */
function throwWorth(view: View, from: Hex, { at, carrying }: StandingPiece, card?: SnowballName): number {
  const percent = hitPercent(view, from, at, { card });
  return percent * (carrying === null ? 1 : 3) - (card && card !== 'plain' ? 1 : 0);
}

/** One action for one piece, or none if it is done. It holds its throw for as long as stepping on loses nothing. */
function nextAction(view: View, errand: Errand, legal: Action[]): Action | undefined {
  const { piece } = errand;
  const own = legal.filter((action) => 'piece' in action && action.piece === piece.id);
  const needy = piece.carrying === null && view.teams[piece.seat]?.snowballs === 0;
  const refill = own.find(({ type }) => type === 'gather') ?? own.find(({ type }) => type === 'make' && needy);
  if (refill) return refill;

  const enemies = enemiesOf(view, piece.seat);
  const prospects = (from: Hex): number => Math.max(0, ...enemies.map((enemy) => throwWorth(view, from, enemy)));
  const shot = best(
    own.filter((action) => action.type === 'throw'),
    ({ target, card }) => throwWorth(view, piece.at, view.pieces[target] as StandingPiece, card),
  );
  const step = stepFor(view, errand, own);
  if (!shot || !step) return shot ?? step;
  return view.settings.noMoveAfterThrow || prospects(step.to) >= prospects(piece.at) ? step : shot;
}

function errandsOf(view: View, seat: Seat): Errand[] {
  return piecesOf(view, seat)
    .map((piece) => errandOf(view, piece))
    .sort((a, b) => a.cost - b.cost);
}

function choose(view: View, seat: Seat, legal: Action[]): Action {
  const placement = best(
    legal.filter((action) => action.type === 'place'),
    ({ piece, at }) => -errandOf(view, { ...(view.pieces[piece] as StandingPiece), at }).cost,
  );
  if (placement) return placement;
  for (const errand of errandsOf(view, seat)) {
    const action = nextAction(view, errand, legal);
    if (action) return action;
  }
  return { type: 'end' };
}

/** Sends each piece after a flag, and throws at whoever it meets. It is called again after each action. */
export const starter: TurnFunction<SnowFight> = ({ view, seat, legal, random, note }) => {
  // Shuffling breaks ties by chance, so that it favours no direction.
  const action = choose(view, seat, random.shuffle([...legal]));
  if (action.type === 'end') {
    const plans = errandsOf(view, seat).map(({ piece, what, to }) => `${piece.id} ${what} at ${hexName(to)}`);
    note(plans.join('; ') || 'waiting to return');
  }
  return action;
};
