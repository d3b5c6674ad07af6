import type { Seat } from '../kit/game.ts';
import { draftCost } from './costs.ts';
import { deal } from './decks.ts';
import { houseOf } from './lookup.ts';
import type { View } from './schema.ts';
import type { Table } from './table.ts';

/** The cards of the row that a seat can pay for, once for each section that they lie in. */
export function affordableDrafts(view: View, seat: Seat): { card: string; section: number }[] {
  const { solidi } = houseOf(view, seat);
  return view.row.flatMap((cards, index) => {
    const section = index + 1;
    if (cards.length === 0 || draftCost(view, seat, section) > solidi) return [];
    return [...new Set(cards)].map((card) => ({ card, section }));
  });
}

function dealSection(table: Table, section: string[]): string[] {
  const { houses, settings } = table.state;
  return deal(table, section, houses.length + settings.extraRowCards);
}

export function openRow(table: Table): void {
  const dealt = table.state.row.flatMap((section) => dealSection(table, section));
  table.emit?.({ type: 'row', discarded: [], dealt });
}

/** Section I is discarded with the round's played cards, the others move down, and III is dealt anew. */
export function shiftRow(table: Table): void {
  const { state, emit } = table;
  const [discarded, fresh]: [string[], string[]] = [state.row.shift() ?? [], []];
  state.discards.push(...state.played.splice(0), ...discarded);
  state.row.push(fresh);
  const dealt = dealSection(table, fresh);
  emit?.({ type: 'row', discarded, dealt });
}
