import type { Seat } from '../kit/game.ts';
import { draftCost, free, playCost } from './costs.ts';
import { addOpenly, removeFromHand } from './decks.ts';
import { pay } from './holdings.ts';
import { cardOf, characterOf, houseOf, removeOne } from './lookup.ts';
import { followUps } from './perks.ts';
import { seatAfter } from './rounds.ts';
import type { View } from './schema.ts';
import { type Table, tasksOf } from './table.ts';
import { beginWork } from './works.ts';

/** After anything but a pass, every seat gets another go. */
function goRound(view: View, seat: Seat): void {
  const once = view.phase === 'draft' && view.settings.drafting === 'once';
  view.passed = once ? [...view.passed, seat] : [];
  view.upNext = seatAfter(view, seat);
}

export function draft({ state, emit }: Table, seat: Seat, card: string, section: number): void {
  const solidi = draftCost(state, seat, section);
  houseOf(state, seat).solidi -= solidi;
  removeOne(state.row[section - 1] ?? [], card);
  addOpenly(state, seat, card);
  emit?.({ type: 'draft', seat, card, section, solidi });
  goRound(state, seat);
}

export function discard({ state, emit }: Table, seat: Seat, card: string): void {
  removeFromHand(state, seat, card);
  state.discards.push(card);
  emit?.({ type: 'discard', seat, card });
}

export function playCard(table: Table, seat: Seat, card: string): void {
  const { state, emit } = table;
  const [{ kind, effects, project }, cost] = [cardOf(state, card), playCost(state, seat, card)];
  const after = followUps(state, seat, kind);
  removeFromHand(state, seat, card);
  // It stays out of the discards until the round ends, so that no card can be drawn and played for ever.
  if (!project) state.played.push(card);
  emit?.({ type: 'play', seat, card, cost });
  const owed = pay(table, { seat, source: card }, cost);
  state.pending.push(...owed, ...(project ? beginWork(table, seat, card) : tasksOf(seat, card, effects)), ...after);
  goRound(state, seat);
}

export function useAction(table: Table, seat: Seat, character: string): void {
  const { state, emit } = table;
  const { cost = free, effects = [] } = characterOf(state, character).action ?? {};
  state.used.push(character);
  emit?.({ type: 'use', seat, character, cost: { ...cost } });
  state.pending.push(...pay(table, { seat, source: character }, cost), ...tasksOf(seat, character, effects));
  goRound(state, seat);
}
