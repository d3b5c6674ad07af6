import type { Seat } from '../kit/game.ts';
import type { Strike } from './attacks.ts';
import { interceptOdds, rollPercent } from './odds.ts';
import type { Guard } from './schema.ts';
import { copySector, type Range, rangeBetween } from './sectors.ts';
import { burn, type Craft, craftOf, type Scene } from './state.ts';

/** Pays for a guard order, and fixes its odds by where the guard is now. */
export function postGuard({ state, emit }: Scene, craft: Craft, { target }: Guard): void {
  const [from, to] = [craft.sector, craftOf(state, target).sector];
  const odds = interceptOdds(rangeBetween(from, to) as Range, state.settings);
  const cost = burn(craft, state.settings.guardFuel);
  craft.guarding = { target, odds };
  emit?.({
    type: 'guard',
    seat: craft.seat,
    piece: craft.id,
    target,
    from: copySector(from),
    to: copySector(to),
    odds,
    cost,
    fuel: craft.fuel,
  });
}

/** A piece tries to take a strike in its target's place. With no roll, it cannot fail. */
export function intercept({ emit }: Scene, craft: Craft, strike: Strike, odds = 100, roll: number | null = null): void {
  const success = roll === null || roll <= odds;
  if (success) strike.victim = craft;
  emit?.({
    type: 'intercept',
    seat: craft.seat,
    piece: craft.id,
    target: strike.target.id,
    attacker: strike.attacker.id,
    from: copySector(craft.sector),
    to: copySector(strike.target.sector),
    odds,
    roll,
    success,
  });
}

const oddsOf = ({ guarding }: Craft): number => guarding?.odds ?? 0;

/** The target's guards try in turn, the surest first, until one succeeds. A try uses up the guard's order. */
export function meetGuards(scene: Scene, strike: Strike): void {
  const guards = scene.state.pieces.filter(({ guarding }) => guarding?.target === strike.target.id);
  for (const craft of guards.sort((a, b) => oddsOf(b) - oddsOf(a))) {
    const odds = oddsOf(craft);
    craft.guarding = null;
    intercept(scene, craft, strike, odds, rollPercent(scene.chance));
    if (strike.victim === craft) return;
  }
}

/** Ends a seat's guard orders that stood through the other seat's turn. */
export function standDown({ state, emit }: Scene, seat: Seat): void {
  const guards = state.pieces.filter((craft) => craft.seat === seat && craft.guarding);
  for (const craft of guards) craft.guarding = null;
  if (guards.length > 0) emit?.({ type: 'standDown', seat, pieces: guards.map(({ id }) => id) });
}
