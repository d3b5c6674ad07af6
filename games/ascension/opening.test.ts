import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { mapFor } from './content/maps.ts';
import { ascension } from './index.ts';
import { fillOffices } from './opening.ts';
import { character, improvement, only, Position, stagedSettings, typesOf } from './staging.ts';
import { roles } from './vocabulary.ts';

const start = (...counties) => ({ start: { solidi: 6, legitimacy: 2, stipend: 0, counties } });
const claim = (match, name) => match.act({ type: 'claim', character: name });

function choosing(more = {}) {
  const characters = [
    character('Ann', start('Port', 'Port', 'Isle')),
    character('Bo', start('Isle', 'Atlantis')),
    character('Cy', { roles: ['general'] }),
    character('Di', { roles: ['admiral'] }),
  ];
  const deck = [improvement('Dome', { character: 'Ann' }), ...'ABCDEFGHIJKLMNOPQRST'];
  return new Position({ phase: 'claim', characters, deck, ...more });
}

function real(seats, settings, layout = 'layout', own = 'own') {
  return ascension.setup({ ...stagedSettings, ...settings }, seats, fastChance(layout), fastChance(own));
}

describe('claims', () => {
  test('go from the last seat to the first, a turn each, among the characters that are left', () => {
    const match = choosing({ seats: 3 });
    const asked = ['Bo', 'Di', 'Ann'].map((name) => {
      const before = [match.state.turn, match.state.round, match.state.toAct, match.choices().join(' ')];
      claim(match, name);
      return before;
    });
    expect(asked).toEqual([
      [1, 0, 2, 'Ann Bo Cy Di'],
      [2, 0, 1, 'Ann Cy Di'],
      [3, 0, 0, 'Ann Cy'],
    ]);
    expect(match.each('claimant')).toEqual(['Ann', 'Di', 'Bo']);
    expect(match.state).toMatchObject({ turn: 4, round: 1, phase: 'draft', toAct: 0, startingSeat: 0 });
  });

  test("bring the claimant's solidi, legitimacy, estates and improvement, but not its power", () => {
    const match = choosing();
    const events = claim(match, 'Ann');
    expect(typesOf(events)).toBe('claim change change estate estate estate take');
    expect(events.at(-1)).toEqual({ type: 'take', seat: 1, card: 'Dome', from: 'claimant' });
    expect(match.house(1)).toMatchObject({ solidi: 6, legitimacy: 2, power: 3, manpower: 0, open: ['Dome'] });
    expect([match.county('Port').estates, match.state.deckSize]).toEqual([[0, 2], 20]);
  });

  test.each([
    [2, [0, 3]],
    [3, [0, 0, 0]],
  ])('with %i seats bring extra solidi of %j', (seats, solidi) => {
    const match = choosing({ seats, secondSeatSolidi: 3, characters: [...'XYZ'].map((name) => character(name)) });
    for (const name of 'XYZ'.slice(0, seats)) claim(match, name);
    expect(match.each('solidi')).toEqual(solidi);
  });

  test('put an estate whose county is full or off the map where there is most room', () => {
    const match = choosing();
    claim(match, 'Ann');
    expect(only(claim(match, 'Bo'), 'estate').map(({ county }) => county)).toEqual(['Vale', 'Vale']);
  });

  test('are refused with the cause', () => {
    const match = choosing({ offices: { Ed: {} } });
    claim(match, 'Ann');
    expect(['Ann', 'Ed', 'Bob'].map((name) => match.why({ type: 'claim', character: name }))).toEqual([
      'Ann is already a claimant',
      'Ed is in office',
      'unknown character "Bob"; did you mean "Bo"?',
    ]);
    expect(match.why({ type: 'pass' })).toBe('you must claim a character');
  });
});

describe('after the last claim', () => {
  function opened(settings) {
    const match = choosing(settings);
    claim(match, 'Ann');
    return [match, claim(match, 'Bo')];
  }

  test('offices, hands and the row are dealt, and the first round runs to its draft', () => {
    const [match, events] = opened();
    expect(typesOf(events)).toMatch(/ appoint appoint draw drawn draw drawn row round income income event$/);
    expect(match.state.offices).toEqual([
      { title: 'General', role: 'general', province: null, character: 'Cy', loyalTo: null },
      { title: 'Admiral', role: 'admiral', province: null, character: 'Di', loyalTo: null },
    ]);
    expect(match.state.houses).toMatchObject([
      { hand: ['A', 'B', 'C'], open: [], handSize: 3 },
      { hand: ['Dome', 'D', 'E', 'F'], open: ['Dome'], handSize: 4 },
    ]);
    expect([match.state.row.map((cards) => cards.join('')), match.state.deckSize]).toEqual([['GH', 'IJ', 'KL'], 8]);
  });

  test('openingHand and extraRowCards set how many cards are dealt', () => {
    const [match] = opened({ openingHand: 0, extraRowCards: 2 });
    expect(match.each('handSize')).toEqual([0, 1]);
    expect(match.state.row.map((cards) => cards.length)).toEqual([4, 4, 4]);
  });
});

describe.each([2, 3, 4, 5])('with %i seats', (seats) => {
  const { counties, routes, provinces, posts } = mapFor(seats);

  test('the map is empty, has a governor for each province and every role, and its routes end on it', () => {
    expect(real(seats, {})).toMatchObject({ counties, routes, offices: [], toAct: seats - 1 });
    for (const county of counties) {
      expect(county).toMatchObject({ estates: Array(seats).fill(0), castle: null, barracks: null });
    }
    expect(posts.filter(({ role }) => role === 'governor').map(({ province }) => province)).toEqual(provinces);
    expect(new Set(posts.map(({ role }) => role))).toEqual(new Set(roles));
    expect(routes.length).toBeGreaterThan(0);
    for (const { termini } of routes) expect(counties.filter(({ name }) => termini.includes(name))).toHaveLength(2);
  });

  test('npcsFirst fills every office before the claims, and leaves each seat a character', () => {
    for (let seed = 0; seed < 20; seed++) {
      const state = real(seats, { npcsFirst: true }, seed);
      const offices = structuredClone(state.offices);
      expect(offices).toMatchObject(posts);
      for (const { role, character: name } of offices) expect(state.content.characters[name].roles).toContain(role);
      while (state.phase === 'claim') {
        ascension.apply(state, state.toAct, ascension.legal(state, state.toAct)[0], fastChance(seed));
      }
      expect(state.offices).toEqual(offices);
      const cast = [...offices.map((office) => office.character), ...state.houses.map(({ claimant }) => claimant)];
      expect(new Set(cast).size).toBe(posts.length + seats);
    }
  });

  test('dealt claimants and their offices come from the layout, and the hands from the match', () => {
    const cast = ({ houses, offices }) => [houses.map(({ claimant }) => claimant), offices];
    const hands = ({ houses }) => houses.map(({ hand }) => hand);
    const [first, swapped, other] = [[], ['layout', 'another'], ['another']].map((seeds) =>
      real(seats, { claimants: 'dealt' }, ...seeds),
    );
    expect(first).toMatchObject({ turn: 1, round: 1 });
    expect(new Set(cast(first)[0]).size).toBe(seats);
    expect(cast(swapped)).toEqual(cast(first));
    expect(hands(swapped)).not.toEqual(hands(first));
    expect(cast(other)).not.toEqual(cast(first));
  });
});

test('each further seat gets a larger map, which holds the smaller one', () => {
  for (const seats of [3, 4, 5]) {
    const [smaller, larger] = [seats - 1, seats].map((size) => mapFor(size).counties.map(({ name }) => name));
    expect(larger).toEqual(expect.arrayContaining(smaller));
    expect(larger.length).toBeGreaterThan(smaller.length);
  }
});

test('an office stays vacant only if no way of dealing would fill it, whatever the shuffle', () => {
  const characters = [
    character('Ann', { roles: ['scholar', 'general'] }),
    character('Bo', { roles: ['general', 'admiral'] }),
    character('Cy', { roles: ['scholar'] }),
    character('Di', { roles: ['scholar'] }),
  ];
  const directors = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { state } = new Position({ phase: 'claim', characters });
    fillOffices({ state }, fastChance(seed));
    expect(state.offices).toMatchObject([{ role: 'scholar' }, { character: 'Ann' }, { character: 'Bo' }]);
    directors.add(state.offices[0].character);
  }
  expect(directors).toEqual(new Set(['Cy', 'Di']));
});
