import { describe, expect, test } from 'vitest';
import { costing, gain, stability } from './content/shorthand.ts';
import { card, eventCard, Position, typesOf } from './staging.ts';

const action = { cost: costing(), effects: [gain(1, 'solidi')] };
const settled = {
  houses: { 0: { estates: { Port: 1, Hill: 1, Bay: 1 } }, 1: { estates: { Hill: 1, Bay: 1, Vale: 1, Isle: 1 } } },
  offices: {
    Ann: { role: 'general', power: 3, action },
    Bo: { role: 'general', power: 2 },
    Cy: { role: 'scholar', power: 1, roles: ['scholar', 'general'], action },
    Di: { role: 'scholar', power: 4, action: { cost: costing(), effects: [{ type: 'borrow' }] } },
  },
};

test.each([
  [{ type: 'settle', province: 'Samos' }, 'Bay, Vale'],
  [{ type: 'settle', terminus: true }, 'Port, Bay, Cape'],
  [{ type: 'settle', terminus: false }, 'Port, Hill, Bay, Vale, Cape'],
  [{ type: 'settle', holding: 'own' }, 'Port, Hill, Bay'],
  [{ type: 'settle', holding: 'new' }, 'Vale, Cape'],
  [{ type: 'settle', province: 'Thrace', terminus: true, holding: 'own' }, 'Port'],
  [{ type: 'develop', province: 'Thrace' }, 'Port, Hill'],
  [{ type: 'develop', terminus: true }, 'Port, Bay'],
  [{ type: 'abandon', province: 'Samos' }, 'Bay'],
  [{ type: 'abandon', terminus: true }, 'Port, Bay'],
  [{ type: 'seize', percent: 50, province: 'Samos' }, 'Bay 1, Vale 1'],
  [{ type: 'burn', percent: 50, terminus: true }, 'Bay 1, Isle 1'],
  [{ type: 'sway', role: 'general' }, 'Ann, Bo'],
  [{ type: 'sway', maxPower: 2 }, 'Bo, Cy'],
  [{ type: 'sway', role: 'general', maxPower: 2 }, 'Bo'],
  [{ type: 'borrow' }, 'Ann, Cy'],
  [{ type: 'borrow', role: 'general' }, 'Ann'],
])('%j may choose among %s', (effect, choices) => {
  const match = new Position(settled);
  match.cast({ amount: 1, ...effect });
  expect(match.choices().join(', ')).toBe(choices);
});

test('estates for new counties each go to another one', () => {
  const match = new Position(settled);
  match.cast({ type: 'settle', amount: 2, holding: 'new' });
  match.choose({ county: 'Vale' });
  expect(match.choices()).toEqual(['Cape']);
});

describe('with no target', () => {
  const attack = { percent: 50, amount: 1 };
  describe.each([
    { type: 'settle', amount: 1, holding: 'own' },
    { type: 'settle', amount: 1, province: 'Seleucia' },
    { type: 'build', building: 'castle' },
    { type: 'demolish', building: 'barracks' },
    { type: 'take', from: 'row' },
    { type: 'take', from: 'discards' },
    { type: 'either', options: [{ cost: costing({ solidi: 1 }), effects: [] }] },
    { type: 'offer', price: 1, yours: [], theirs: [], truce: 0 },
    ...['develop', 'borrow', 'expose'].map((type) => ({ type })),
    ...['sway', 'hasten', 'abandon', 'dismiss'].map((type) => ({ type, amount: 1 })),
    ...['seize', 'burn', 'raze', 'suborn', 'estrange', 'rob', 'slander', 'sabotage'].map((type) => ({
      type,
      ...attack,
    })),
  ])('%j', (effect) => {
    test('keeps a card that starts with it from being played, and is skipped later on a card', () => {
      const match = new Position({ houses: { 0: { open: [card('Idle', { effects: [effect, gain(1, 'wards')] })] } } });
      expect(match.choices()).toEqual(['pass']);
      expect(match.why({ type: 'play', card: 'Idle' })).toMatch(/^Idle has no target now, for ".+"$/);
      expect(typesOf(match.cast(gain(1, 'wards'), effect, stability(-1)))).toBe('change stability');
      expect(match.state).toMatchObject({ pending: [], toAct: 1 });
    });
  });

  test('left, the rest of an effect is dropped and the next applies', () => {
    const match = new Position({ houses: { 1: { estates: { Cape: 2 } } } });
    match.cast({ type: 'settle', amount: 3, province: 'Chaldia' }, gain(1, 'wards'));
    expect(typesOf(match.choose({ county: 'Isle' }))).toBe('estate change');
    expect(match.state).toMatchObject({ pending: [], toAct: 1 });
  });
});

describe('caps', () => {
  test('manpower is gained only up to power, and goes home when power falls', () => {
    const match = new Position({ houses: { 0: { estates: { Port: 3 }, manpower: 1 } } });
    expect(match.cast(gain(5, 'manpower'), { type: 'abandon', amount: 1 })).toMatchObject([{ amount: 2, total: 3 }]);
    expect(match.choose({ county: 'Port' })[1]).toMatchObject({ resource: 'manpower', amount: -1, total: 2 });
    expect(match.house()).toMatchObject({ power: 2, manpower: 2 });
  });

  test('manpower goes home with a character that is lost', () => {
    const houses = { 1: { estates: { Port: 1 }, manpower: 3 } };
    const match = new Position({ houses, offices: { Ann: { loyalTo: 1, power: 3 } } });
    match.cast({ type: 'suborn', percent: 50 });
    match.choose({ character: 'Ann', rival: 1 });
    expect(match.each('manpower')).toEqual([0, 1]);
  });

  test('stability stays from 0 to 20', () => {
    const match = new Position({ startingStability: 18 });
    expect(match.cast(stability(5), stability(1))).toMatchObject([{ amount: 2, total: 20 }]);
    expect(match.cast(stability(-25))[0]).toMatchObject({ amount: -20, total: 0 });
  });

  test('a draw stops at the hand limit, and a take is then skipped', () => {
    const match = new Position({ handLimit: 3, houses: { 0: { open: ['A'] } }, deck: ['B', 'C', 'D'], row: [['E']] });
    const events = match.cast({ type: 'draw', amount: 3 }, { type: 'draw', amount: 1 }, { type: 'take', from: 'row' });
    expect(events).toMatchObject([{ count: 2 }, { cards: ['B', 'C'] }]);
    expect(match.state).toMatchObject({ deckSize: 1, pending: [] });
  });

  test('a card that takes another can be played from a full hand, since it makes the room', () => {
    const clerk = card('Clerk', { effects: [{ type: 'take', from: 'row' }] });
    const match = new Position({ handLimit: 2, houses: { 0: { open: [clerk, 'A'] } }, row: [['B']] });
    expect(match.choices()).toContain('Clerk');
    match.play('Clerk');
    match.choose({ card: 'B' });
    expect(match.house().hand).toEqual(['A', 'B']);
  });

  test("a character's action that takes a card needs room in the hand", () => {
    const claimant = { action: { cost: costing(), effects: [{ type: 'take', from: 'row' }] } };
    const match = new Position({ handLimit: 1, houses: { 0: { claimant, open: ['A'] } }, row: [['B']] });
    expect(match.why({ type: 'use', character: 'Claimant 0' })).toContain('has no target now');
  });

  test('a steer leaves alone an event that was foreseen beyond it', () => {
    const match = new Position({ events: ['Comet', 'Flood', 'Frost'].map((name) => eventCard(name)) });
    match.cast({ type: 'foresee', amount: 3 }, { type: 'steer', amount: 2 });
    expect(match.choices()).toEqual(['Comet', 'Flood']);
    match.choose({ event: 'Flood' });
    expect(match.state.upcoming).toEqual([
      { event: 'Flood', seenBy: [0, 1] },
      { event: 'Frost', seenBy: [0] },
    ]);
  });
});
