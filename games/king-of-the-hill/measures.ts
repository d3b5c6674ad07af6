import type { Measures } from '../kit/game.ts';
import { assetOf, escortsOf } from './pieces.ts';
import type { View } from './schema.ts';

export function measures(view: View): Measures {
  const escorts = [0, 1].map((seat) => escortsOf(view, seat));
  return {
    Points: [...view.scores],
    'Asset fuel': [0, 1].map((seat) => assetOf(view, seat)?.fuel ?? 0),
    Escorts: escorts.map(({ length }) => length),
    'Shots left': escorts.map((own) => own.filter(({ hasShot }) => hasShot).length),
    'Escort fuel': escorts.map((own) => own.reduce((sum, { fuel }) => sum + fuel, 0)),
  };
}
