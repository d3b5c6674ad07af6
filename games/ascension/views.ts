import type { Chance } from '../kit/chance.ts';
import type { Viewer } from '../kit/game.ts';
import { unseenCards, unseenEvents } from './decks.ts';
import type { View } from './schema.ts';
import type { State } from './table.ts';

/** The content, its effects, the routes and the settings never change, so copies share them. */
export function clone(state: State): State {
  const { pending, houses, counties, offices, truces, row, upcoming, ending } = state;
  return {
    ...state,
    pending: pending.map((task) => ({ ...task })),
    passed: [...state.passed],
    houses: houses.map((house) => ({
      ...house,
      hand: [...house.hand],
      open: [...house.open],
      works: house.works.map((work) => ({ ...work })),
      improvements: [...house.improvements],
    })),
    counties: counties.map((county) => ({ ...county, estates: [...county.estates] })),
    offices: offices.map((office) => ({ ...office })),
    used: [...state.used],
    truces: truces.map((truce) => ({ ...truce, seats: [...truce.seats] })),
    row: row.map((section) => [...section]),
    played: [...state.played],
    discards: [...state.discards],
    upcoming: upcoming.map(({ event, seenBy }) => ({ event, seenBy: [...seenBy] })),
    eventDiscards: [...state.eventDiscards],
    forfeited: [...state.forfeited],
    ending: ending && { ...ending, winners: [...ending.winners] },
  };
}

export function view(state: State, who: Viewer): View {
  const seen = clone(state);
  seen.routes = state.routes.map(({ name, termini }) => ({ name, termini: [...termini] }));
  seen.settings = { ...state.settings };
  if (who === 'referee') return seen;
  for (const house of seen.houses) if (house.seat !== who) house.hand = [...house.open];
  for (const upcoming of seen.upcoming) {
    const known = who === 'spectator' ? upcoming.seenBy.length === seen.houses.length : upcoming.seenBy.includes(who);
    if (!known) upcoming.event = null;
  }
  return seen;
}

/** Deals the rivals' blind cards, and the events that only they have seen, from those that the view cannot place. */
export function imagine(seen: View, chance: Chance): State {
  const state = clone(seen);
  const [cards, events] = [unseenCards(seen), unseenEvents(seen)];
  const any = (names: string[]): string => names.splice(chance.int(names.length), 1)[0] as string;
  for (const { hand, handSize } of state.houses) while (hand.length < handSize) hand.push(any(cards));
  for (const upcoming of state.upcoming) upcoming.event ??= any(events);
  return state;
}
