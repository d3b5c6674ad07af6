// Neither deck is kept in any order. Each draw is a fair pick among the cards that are nowhere else, which is the same
// as shuffling, and leaves no order to leak.
import type { Seat } from '../kit/game.ts';
import { houseOf, removeOne } from './lookup.ts';
import type { Upcoming, View } from './schema.ts';
import type { Table } from './table.ts';

/** Each copy of an action card that this view cannot place: those in the deck, and those that rivals hold blind. */
export function unseenCards(view: View): string[] {
  const placed = new Map<string, number>();
  const note = (name: string): unknown => placed.set(name, (placed.get(name) ?? 0) + 1);
  for (const pile of [...view.row, view.played, view.discards]) pile.forEach(note);
  for (const { hand, works, improvements } of view.houses) {
    hand.forEach(note);
    improvements.forEach(note);
    for (const { card } of works) note(card);
  }
  const unseen: string[] = [];
  for (const { name, level, copies } of Object.values(view.content.cards)) {
    if (level >= view.level) for (let copy = placed.get(name) ?? 0; copy < copies; copy++) unseen.push(name);
  }
  return unseen;
}

/** The events that this view cannot place: those in the deck, but for any that it shows as `upcoming`. */
export function unseenEvents(view: View): string[] {
  const placed = new Set([view.event, ...view.eventDiscards, ...view.upcoming.map(({ event }) => event)]);
  return Object.values(view.content.events)
    .filter(({ name, level }) => level >= view.level && !placed.has(name))
    .map(({ name }) => name);
}

/** Deals up to `wanted` cards from the deck onto `pile`, and gives them. */
export function deal({ state, chance, emit }: Table, pile: string[], wanted: number): string[] {
  const start = pile.length;
  let deck = unseenCards(state);
  while (pile.length < start + wanted) {
    if (deck.length === 0) {
      if (state.discards.length === 0) break;
      deck = state.discards.splice(0);
      emit?.({ type: 'reshuffle', deck: 'cards' });
    }
    pile.push(...deck.splice(chance.int(deck.length), 1));
  }
  state.deckSize = deck.length;
  return pile.slice(start);
}

export function roomInHand(view: View, seat: Seat): number {
  return view.settings.handLimit - houseOf(view, seat).handSize;
}

export function drawBlind(table: Table, seat: Seat, wanted: number): void {
  const house = houseOf(table.state, seat);
  const cards = deal(table, house.hand, Math.min(wanted, roomInHand(table.state, seat)));
  if (cards.length === 0) return;
  house.handSize += cards.length;
  table.emit?.({ type: 'draw', seat, count: cards.length });
  table.emit?.({ type: 'drawn', seat, cards }, [seat]);
}

export function addOpenly(view: View, seat: Seat, card: string): void {
  const house = houseOf(view, seat);
  house.hand.push(card);
  house.open.push(card);
  house.handSize++;
}

/** Of an open and a blind copy the open one goes, so that the other stays a secret. */
export function removeFromHand(view: View, seat: Seat, card: string): void {
  const house = houseOf(view, seat);
  removeOne(house.hand, card);
  removeOne(house.open, card);
  house.handSize--;
}

/** The top of the event deck, which now stays as it is until it is drawn or the deck is shuffled. */
export function topEvents({ state, chance, emit }: Table, wanted: number): Upcoming[] {
  while (state.upcoming.length < wanted) {
    if (unseenEvents(state).length === 0) {
      if (state.eventDiscards.length === 0) break;
      state.eventDiscards = [];
      emit?.({ type: 'reshuffle', deck: 'events' });
    }
    state.upcoming.push({ event: chance.pick(unseenEvents(state)), seenBy: [] });
  }
  return state.upcoming.slice(0, wanted);
}

/** Lets seats see the next events, and gives their names. */
export function showEvents(table: Table, seats: readonly Seat[], wanted: number): string[] {
  return topEvents(table, wanted).map((upcoming) => {
    upcoming.seenBy = [...new Set([...upcoming.seenBy, ...seats])].sort();
    return upcoming.event as string;
  });
}
