import { type Chance, fastChance } from '../kit/chance.ts';
import type { Emit, Seat } from '../kit/game.ts';
import { byName } from './content/catalogue.ts';
import { cardsOf, costing, type Draft } from './content/shorthand.ts';
import type { Card, Character, EventCard, Project } from './content-schema.ts';
import { unseenCards } from './decks.ts';
import type { Cost, Effect } from './effect-schema.ts';
import type { Event } from './event-schema.ts';
import { estatesOf } from './land.ts';
import { countyOf, courtOf, houseOf } from './lookup.ts';
import { ascension } from './rules.ts';
import type { Action, County, House, Target } from './schema.ts';
import { defaults } from './settings.ts';
import type { Settings } from './settings-schema.ts';
import type { State } from './table.ts';
import type { CardKind, Province, Resource, Role } from './vocabulary.ts';

/** A staged match has its own numbers, map and cards, so that tuning the game's breaks no test of a rule. */
export const stagedSettings: Settings = {
  ...defaults,
  ...{ powerToWin: 30, legitimacyToWin: 30, roundLimit: 60, startingStability: 20, stabilityFall: 1 },
  ...{ openingHand: 3, handLimit: 7, extraRowCards: 0, sectionCost1: 2, sectionCost2: 3, sectionCost3: 4 },
  ...{ secondSeatSolidi: 0, worksLimit: 3, castleUpkeep: 1, castlePercent: 25, barracksPercent: 10 },
};

const land: [name: string, province: Province, development: number][] = [
  ['Port', 'Thrace', 4],
  ['Hill', 'Thrace', 4],
  ['Bay', 'Samos', 4],
  ['Vale', 'Samos', 6],
  ['Cape', 'Chaldia', 2],
  ['Isle', 'Chaldia', 1],
];

const routes = [
  { name: 'Near Run', termini: ['Port', 'Bay'] },
  { name: 'Far Run', termini: ['Cape', 'Isle'] },
];

export function card(name: string, parts: Partial<Draft> = {}, kind: CardKind = 'development'): Card {
  return cardsOf(kind, [{ name, ...parts }])[0] as Card;
}

type Plan = Partial<Omit<Project, 'instalment'>> & { instalment?: Partial<Cost> };

/** Unless it says otherwise, it takes 3 free instalments and gives nothing. */
export function improvement(name: string, plan: Plan = {}, parts: Partial<Draft> = {}): Card {
  const blank = { rounds: 3, legitimacy: 0, perks: [], character: 'Nobody', bonus: [] };
  return card(name, { ...parts, project: { ...blank, ...plan, instalment: costing(plan.instalment) } }, 'improvement');
}

export function character(name: string, parts: Partial<Character> = {}): Character {
  const arms = { field: 'red', division: 'plain', second: 'red', charge: 'key', tincture: 'gold' } as const;
  const start = { solidi: 0, legitimacy: 0, stipend: 0, counties: [] };
  return { name, arms, power: 2, roles: [], perks: [], action: null, start, ...parts };
}

export function eventCard(name: string, parts: Partial<EventCard> = {}): EventCard {
  return { name, level: 4, stability: 0, hits: { type: 'every', requires: [] }, effects: [], ...parts };
}

/** A bare name is a free card that does nothing. A card has as many copies as the sketch has mentions of it. */
type Pile = (Card | string)[];

export interface HouseSketch extends Partial<Record<Resource, number>> {
  claimant?: Partial<Character>;
  /** By county. */
  estates?: Record<string, number>;
  castles?: string[];
  barracks?: string[];
  open?: Pile;
  blind?: Pile;
  works?: [card: Card, paid: number][];
  improvements?: Pile;
}

export interface Sketch extends Partial<Settings> {
  seats?: number;
  /** In the claim phase, no seat has a claimant yet and the last seat is to act. */
  phase?: 'claim' | 'draft' | 'play';
  /** By seat. */
  houses?: Record<Seat, HouseSketch>;
  /** The characters in office, by name. */
  offices?: Record<string, Partial<Character> & { role?: Role; loyalTo?: Seat }>;
  /** Those that are neither claimants nor in office. */
  characters?: Character[];
  row?: Pile[];
  deck?: Pile;
  discards?: Pile;
  events?: EventCard[];
  /** Without it, cards and events are drawn in the order that the sketch first names them. */
  seed?: string;
}

/** A match that a test plays by hand, starting with Blue to act in round 1. */
export class Position {
  readonly state: State;
  /** What each roll shows, in a match without a seed. */
  roll = 1;
  readonly #chance: Chance;

  constructor(sketch: Sketch = {}) {
    const { seats = 2, phase = 'play', houses = {}, offices = {}, characters = [], seed, ...rest } = sketch;
    const { row = [], deck, discards, events = [eventCard('Calm')], ...given } = rest;
    const int = (bound: number): number => (bound === 100 ? this.roll - 1 : 0);
    const stacked: Chance = { int, float: () => 0, pick: <T>(all: readonly T[]) => all[0] as T, shuffle: (all) => all };
    this.#chance = seed === undefined ? stacked : fastChance(seed);

    const state = ascension.setup({ ...stagedSettings, ...given }, seats, stacked, stacked);
    this.state = Object.assign(
      state,
      { phase, routes: structuredClone(routes) },
      phase !== 'claim' && { round: 1, toAct: 0 },
    );
    state.content = { cards: {}, characters: byName(characters), events: byName(events) };
    state.counties = land.map(([name, province, development]) => {
      return { name, province, development, estates: Array(seats).fill(0), castle: null, barracks: null };
    });
    state.offices = Object.entries(offices).map(([name, { role = 'notable', loyalTo = null, ...parts }]) => {
      state.content.characters[name] = character(name, parts);
      return { title: `Office of ${name}`, role, province: null, character: name, loyalTo };
    });
    this.#print(deck);
    state.row = [0, 1, 2].map((section) => this.#print(row[section]));
    state.discards = this.#print(discards);
    if (phase !== 'claim') for (const house of state.houses) this.#furnish(house, houses[house.seat] ?? {});
    state.deckSize = unseenCards(state).length;
  }

  #print(pile: Pile = []): string[] {
    const { cards } = this.state.content;
    return pile.map((it) => {
      const name = typeof it === 'string' ? it : it.name;
      const face = typeof it === 'string' ? (cards[name] ?? card(name)) : it;
      cards[name] = { ...face, copies: (cards[name]?.copies ?? 0) + 1 };
      return name;
    });
  }

  #furnish(house: House, sketch: HouseSketch): void {
    const { claimant, estates = {}, castles = [], barracks = [], ...rest } = sketch;
    const { open, blind, works = [], improvements, ...stocks } = rest;
    const [{ state }, { seat }] = [this, house];
    house.claimant = `Claimant ${seat}`;
    state.content.characters[house.claimant] = character(house.claimant, claimant);
    for (const [name, held] of Object.entries(estates)) this.county(name).estates[seat] = held;
    for (const name of castles) this.county(name).castle = seat;
    for (const name of barracks) this.county(name).barracks = seat;
    house.open = this.#print(open);
    house.hand = [...house.open, ...this.#print(blind)];
    house.works = works.map(([work, paid]) => ({ card: this.#print([work]).join(), paid }));
    house.improvements = this.#print(improvements);
    const [, ...loyal] = courtOf(state, seat);
    const power = loyal.reduce((sum, it) => sum + it.power, estatesOf(state, seat));
    Object.assign(house, stocks, { power, handSize: house.hand.length });
  }

  house(seat: Seat = 0): House {
    return houseOf(this.state, seat);
  }

  /** One field of every house, by seat. */
  each<Field extends keyof House>(field: Field): House[Field][] {
    return this.state.houses.map((house) => house[field]);
  }

  county(name: string): County {
    return countyOf(this.state, name);
  }

  legal(): Action[] {
    return ascension.legal(this.state, this.state.toAct ?? 0);
  }

  /** Each legal action as its values, such as `Port 1` for a county and a rival. */
  choices(): string[] {
    return this.legal().map(({ type, ...fields }) => Object.values(fields).join(' ') || type);
  }

  why(action: Action): string | undefined {
    return ascension.check(this.state, this.state.toAct ?? 0, action);
  }

  #record(step: (emit: Emit<Event>) => void): Event[] {
    const events: Event[] = [];
    step((event) => events.push(event));
    return events;
  }

  /** Throws the refusal if the action is illegal. */
  act(action: Action): Event[] {
    const refusal = this.why(action);
    if (refusal) throw new Error(refusal);
    return this.#record((emit) => ascension.apply(this.state, this.state.toAct ?? 0, action, this.#chance, emit));
  }

  play(name: string): Event[] {
    return this.act({ type: 'play', card: name });
  }

  /** The seat to act is handed a free card named Test, and plays it. Gives the events after the play itself. */
  cast(...effects: Effect[]): Event[] {
    const house = this.house(this.state.toAct ?? 0);
    house.hand.push(...this.#print([card('Test', { effects })]));
    house.handSize++;
    return this.play('Test').slice(1);
  }

  choose(...targets: Omit<Target, 'type'>[]): Event[] {
    return targets.flatMap((target) => this.act({ type: 'target', ...target }));
  }

  pass(times = 1): Event[] {
    return Array.from({ length: times }, () => this.act({ type: 'pass' })).flat();
  }

  /** Passes until the next round has begun, or the match is over. */
  endRound(times = 1): Event[] {
    const [events, goal]: [Event[], number] = [[], this.state.round + times];
    while (this.state.round < goal && !this.state.ending) events.push(...this.pass());
    return events;
  }

  forfeit(seat: Seat): Event[] {
    return this.#record((emit) => ascension.forfeit(this.state, seat, this.#chance, emit));
  }
}

export function typesOf(events: readonly Event[]): string {
  return events.map(({ type }) => type).join(' ');
}

export function only(events: readonly Event[], ...types: Event['type'][]): Event[] {
  return events.filter(({ type }) => types.includes(type));
}
