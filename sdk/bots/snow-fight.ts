import {
  type Action,
  distance,
  type Hex,
  hexesInReach,
  homeOf,
  piecesOf,
  type SnowFight,
  shortestPath,
  type View,
} from '../../games/snow-fight/index.ts';
import type { Chance, Seat, TurnFunction } from '../index.ts';

function best<T>(items: T[], worth: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>((top, item) => (top && worth(top) >= worth(item) ? top : item), undefined);
}

function goalOf(view: View, seat: Seat, at: Hex, carrying: number | null, random: Chance): Hex {
  if (carrying !== null) return homeOf(view, seat);
  const loose = view.flags.filter((f) => f.at && (f.seat !== seat || f.status !== 'home'));
  return best(random.shuffle(loose), (f) => -distance(at, f.at as Hex))?.at ?? homeOf(view, seat);
}

function choose(view: View, seat: Seat, legal: Action[], random: Chance): Action {
  const places = legal.filter((action) => action.type === 'place');
  const goal = goalOf(view, seat, homeOf(view, seat), null, random);
  const place = best(places, ({ at }) => -distance(at, goal));
  if (place) return place;
  const refill = legal.find(({ type }) => type === 'gather' || (type === 'make' && view.teams[seat]?.snowballs === 0));
  if (refill) return refill;
  for (const piece of piecesOf(view, seat)) {
    const to = shortestPath(
      view,
      piece.at,
      hexesInReach(view, goalOf(view, seat, piece.at, piece.carrying, random)),
    )?.[0];
    if (to && piece.stepsLeft > 0) return { type: 'move', piece: piece.id, to };
  }
  return legal.find(({ type }) => type === 'throw') ?? { type: 'end' };
}

export const starter: TurnFunction<SnowFight> = ({ view, seat, legal, random }) => choose(view, seat, legal, random);
