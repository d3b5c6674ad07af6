import type { Measures } from '../kit/game.ts';
import { distance } from './hexes.ts';
import { piecesOf } from './pieces.ts';
import type { View } from './schema.ts';
import { homeOf } from './terrain.ts';

export function measures(view: View): Measures {
  const { teams, flags, settings } = view;
  const standing = teams.map(({ seat }) => piecesOf(view, seat));
  return {
    Captures: teams.map(({ captures }) => captures),
    'Own flag from home': flags.map(({ seat, at }) => (at ? distance(at, homeOf(view, seat)) : 0)),
    'Pieces standing': standing.map(({ length }) => length),
    ...(settings.inventory !== 'unlimited' && { Snowballs: teams.map(({ snowballs }) => snowballs) }),
  };
}
