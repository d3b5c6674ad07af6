import type { Seat } from '../kit/game.ts';
import { endsLed, estatesOf } from './land.ts';
import { characterOf, houseOf } from './lookup.ts';
import { perkTotal } from './perks.ts';
import type { View } from './schema.ts';
import type { Table } from './table.ts';
import { count } from './tallies.ts';

/** Solidi from a route, by how many of its ends a seat leads. */
const tradeIncome = [0, 1, 3];

export interface Income {
  estates: number;
  trade: number;
  stipend: number;
  /** From `income` perks, less their upkeep. */
  perks: number;
  /** What castles cost. */
  upkeep: number;
  /** The first four, less `upkeep`. Instalments are paid afterwards. */
  solidi: number;
  /** From castles and `muster` perks, before the cap of the seat's power. */
  manpower: number;
}

/** What a seat would collect if the income phase came now. */
export function incomeOf(view: View, seat: Seat): Income {
  const { claimant } = houseOf(view, seat);
  const castles = count(view, seat, { of: 'castles' });
  const estates = estatesOf(view, seat);
  const trade = view.routes.reduce((sum, route) => sum + (tradeIncome[endsLed(view, seat, route)] ?? 0), 0);
  const stipend = claimant === null ? 0 : characterOf(view, claimant).start.stipend;
  const perks = perkTotal(view, seat, 'income');
  const upkeep = castles * view.settings.castleUpkeep;
  const manpower = castles + perkTotal(view, seat, 'muster');
  return { estates, trade, stipend, perks, upkeep, solidi: estates + trade + stipend + perks - upkeep, manpower };
}

export function collectIncome({ state, emit }: Table, seat: Seat): void {
  const [house, income] = [houseOf(state, seat), incomeOf(state, seat)];
  const solidi = Math.max(0, house.solidi + income.solidi) - house.solidi;
  const manpower = Math.min(income.manpower, house.power - house.manpower);
  house.solidi += solidi;
  house.manpower += manpower;
  emit?.({ type: 'income', seat, solidi, manpower });
}
