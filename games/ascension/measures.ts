import type { Measures } from '../kit/game.ts';
import { scoreOf } from './endings.ts';
import { incomeOf } from './income.ts';
import type { View } from './schema.ts';

export function measures(view: View): Measures {
  const { houses, stability, forfeited } = view;
  return {
    'Throne score': houses.map(({ seat }) => scoreOf(view, seat)),
    Power: houses.map(({ power }) => power),
    Legitimacy: houses.map(({ legitimacy }) => legitimacy),
    Income: houses.map(({ seat }) => (forfeited.includes(seat) ? 0 : incomeOf(view, seat).solidi)),
    Solidi: houses.map(({ solidi }) => solidi),
    Stability: stability,
  };
}
