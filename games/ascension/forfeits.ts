import type { Seat } from '../kit/game.ts';
import { finish } from './endings.ts';
import { houseOf, removeOne, rivalsOf } from './lookup.ts';
import { advanceTurn, seatAfter } from './rounds.ts';
import type { View } from './schema.ts';
import type { Table } from './table.ts';
import { targetsFor } from './targets.ts';
import { buildings } from './vocabulary.ts';

/** Its land and its characters are free for the others. Its cards stay where they are, so that none is shown. */
function clearAway(view: View, seat: Seat): void {
  for (const county of view.counties) {
    county.estates[seat] = 0;
    for (const building of buildings) if (county[building] === seat) county[building] = null;
  }
  for (const office of view.offices) if (office.loyalTo === seat) office.loyalTo = null;
  Object.assign(houseOf(view, seat), { power: 0, manpower: 0 });
  view.pending = view.pending.filter((task) => task.seat !== seat && task.proposer !== seat);
  view.truces = view.truces.filter(({ seats }) => !seats.includes(seat));
  removeOne(view.passed, seat);
  if (view.upNext === seat) view.upNext = seatAfter(view, seat);
}

export function withdraw(table: Table, seat: Seat): void {
  const { state, emit } = table;
  if (state.ending || state.forfeited.includes(seat)) return;
  state.forfeited.push(seat);
  emit?.({ type: 'forfeit', seat });
  if (rivalsOf(state, seat).length === 1) {
    finish(state, 'forfeit');
    return;
  }

  const [asked] = state.pending;
  clearAway(state, seat);
  const stillAsked = !asked || (asked === state.pending[0] && targetsFor(state, asked)?.length !== 0);
  if (state.toAct === seat || !stillAsked) advanceTurn(table);
}
