import type { Seat } from '../kit/game.ts';
import { canPay, free, instalmentCost } from './costs.ts';
import type { Cost } from './effect-schema.ts';
import { change, pay } from './holdings.ts';
import { cardOf, houseOf, projectOf, removeOne } from './lookup.ts';
import { followUps } from './perks.ts';
import type { Task, View, Work } from './schema.ts';
import { type Table, tasksOf } from './table.ts';

export function workOn(view: View, seat: Seat, card: string): Work {
  return houseOf(view, seat).works.find((work) => work.card === card) as Work;
}

/** Counts instalments as paid, and reports `cost` as their price. If that completes it, gives what follows. */
export function progress(table: Table, seat: Seat, work: Work, instalments: number, cost: Cost = free): Task[] {
  const { state, emit } = table;
  const { card } = work;
  const { rounds, legitimacy } = projectOf(state, card);
  work.paid = Math.min(rounds, work.paid + instalments);
  emit?.({ type: 'instalment', seat, card, paid: work.paid, rounds, cost: { ...cost } });
  if (work.paid < rounds) return [];

  const [house, after] = [houseOf(state, seat), followUps(state, seat, 'completion')];
  removeOne(house.works, work);
  house.improvements.push(card);
  emit?.({ type: 'complete', seat, card });
  change(table, { seat, source: card }, 'legitimacy', legitimacy);
  return [...tasksOf(seat, card, cardOf(state, card).effects), ...after];
}

/** Whether an improvement's character is loyal to a seat, which then gets its bonus. */
export function isFavoured(view: View, seat: Seat, card: string): boolean {
  const { character } = projectOf(view, card);
  return view.offices.some((office) => office.character === character && office.loyalTo === seat);
}

/** Starts an improvement whose first instalment is paid. Its bonus comes before anything that completion brings. */
export function beginWork(table: Table, seat: Seat, card: string): Task[] {
  const { state } = table;
  const bonus = isFavoured(state, seat, card) ? projectOf(state, card).bonus : [];
  const work = { card, paid: 0 };
  houseOf(state, seat).works.push(work);
  return [...tasksOf(seat, card, bonus), ...progress(table, seat, work, 1)];
}

/** In the income phase: oldest first, each improvement takes an instalment, or waits if that cannot be paid. */
export function payInstalments(table: Table, seat: Seat): Task[] {
  const { state, emit } = table;
  // Estates are given up only after every instalment is counted, so those already owed cannot pay for another.
  let owed = 0;
  return [...houseOf(state, seat).works].flatMap((work) => {
    const cost = state.settings.instalments === 'up-front' ? free : instalmentCost(state, seat, work.card);
    if (canPay(state, seat, { ...cost, power: owed + cost.power })) {
      owed += cost.power;
      return [...pay(table, { seat, source: work.card }, cost), ...progress(table, seat, work, 1, cost)];
    }
    emit?.({ type: 'stall', seat, card: work.card });
    return [];
  });
}
