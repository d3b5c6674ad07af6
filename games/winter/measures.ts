import type { Measures } from '../kit/game.ts';
import { survivorsOf } from './contents.ts';
import type { Survivor, View } from './schema.ts';

/** Fog hides a seat's score from just those who may not see all of its survivors. */
export function measures(view: View): Measures {
  const teams = view.food.map((food, seat) => (food === null ? null : survivorsOf(view, seat)));
  const total = (amountOf: (survivor: Survivor) => number): (number | null)[] =>
    teams.map((team) => team?.reduce((sum, survivor) => sum + amountOf(survivor), 0) ?? null);
  return {
    'Food stored': [...view.food],
    Survivors: total(() => 1),
    'Food carried': total(({ food }) => food),
    Endurance: total(({ endurance }) => endurance),
    'Junk carried': total(({ junk }) => junk),
    Zombies: teams.includes(null) ? null : view.zombies.length,
  };
}
