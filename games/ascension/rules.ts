import type { Chance } from '../kit/chance.ts';
import type { Emit, Rules, Seat, Status } from '../kit/game.ts';
import { contentFor } from './content/catalogue.ts';
import { mapFor } from './content/maps.ts';
import { unseenCards } from './decks.ts';
import { resolveFirst } from './effects.ts';
import { ranksOf, scoresOf } from './endings.ts';
import { evaluate } from './evaluation.ts';
import type { Event } from './event-schema.ts';
import { withdraw } from './forfeits.ts';
import { check, legal } from './legality.ts';
import { marksOf } from './marks.ts';
import { measures } from './measures.ts';
import { discard, draft, playCard, useAction } from './moves.ts';
import { claim, fillOffices, freeCharacters } from './opening.ts';
import { advance, advanceTurn, pass } from './rounds.ts';
import type { Action, House, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';
import { levelOf } from './stability.ts';
import type { State, Table } from './table.ts';
import { clone, imagine, view } from './views.ts';
import { maxSeats } from './vocabulary.ts';
import { colours, describe, describeAction, importance, reasonFor } from './words.ts';

function newHouse(seat: Seat): House {
  const stocks = { power: 0, legitimacy: 0, solidi: 0, manpower: 0, wards: 0 };
  return { seat, claimant: null, ...stocks, hand: [], open: [], handSize: 0, works: [], improvements: [] };
}

function setup(settings: Settings, seats: number, layout: Chance, chance: Chance): State {
  const { counties, routes } = mapFor(seats);
  const state: State = {
    turn: 1,
    round: 0,
    phase: 'claim',
    toAct: null,
    pending: [],
    startingSeat: 0,
    upNext: 0,
    passed: [],
    stability: settings.startingStability,
    level: levelOf(settings.startingStability),
    houses: Array.from({ length: seats }, (_, seat) => newHouse(seat)),
    counties,
    routes,
    offices: [],
    used: [],
    truces: [],
    row: [[], [], []],
    deckSize: 0,
    played: [],
    discards: [],
    event: null,
    upcoming: [],
    eventDiscards: [],
    forfeited: [],
    ending: null,
    settings,
    content: contentFor(seats, settings),
  };
  state.deckSize = unseenCards(state).length;
  const table = { state, chance, emit: undefined };
  if (settings.claimants === 'dealt') {
    for (let seat = seats - 1; seat >= 0; seat--) claim(table, seat, layout.pick(freeCharacters(state)).name);
  }
  if (settings.claimants === 'dealt' || settings.npcsFirst) fillOffices(table, layout);
  advance(table);
  return state;
}

function status(state: State): Status {
  const { turn, toAct, ending } = state;
  if (!ending) return { turn, toAct: [toAct as Seat] };
  return { ranks: ranksOf(state, ending.by), scores: scoresOf(state, ending.by), reason: reasonFor(state, ending) };
}

function apply(state: State, seat: Seat, action: Action, chance: Chance, emit?: Emit<Event>): void {
  const table: Table = { state, chance, emit };
  if (action.type === 'discard') discard(table, seat, action.card);
  else if (action.type === 'claim') claim(table, seat, action.character);
  else if (action.type === 'draft') draft(table, seat, action.card, action.section);
  else if (action.type === 'play') playCard(table, seat, action.card);
  else if (action.type === 'use') useAction(table, seat, action.character);
  else if (action.type === 'target') resolveFirst(table, action);
  else pass(table, seat);
  if (action.type !== 'discard') advanceTurn(table);
}

/** An interface, so that the compiler's messages say `Ascension` and do not spell all of it out. */
export interface Ascension extends Rules<Settings, State, View, Action, Event> {
  describe(event: Event): string;
  clone(state: State): State;
}

/** The rules. To look ahead, get a state from `imagine`, then use `clone`, `legal`, `apply` and `status`. */
export const ascension: Ascension = {
  id: 'ascension',
  title: 'Ascension',
  version: 1,
  seats: { min: 2, max: maxSeats },
  seatNames: colours,
  setup,
  status,
  legal,
  check,
  apply,
  forfeit: (state, seat, chance, emit) => withdraw({ state, chance, emit }, seat),
  view,
  imagine: (seen, _seat, chance) => imagine(seen, chance),
  describe,
  describeAction,
  importance,
  measures,
  clone,
  evaluate,
  marksOf,
};
