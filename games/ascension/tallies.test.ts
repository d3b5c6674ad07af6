import { describe, expect, test } from 'vitest';
import { gain, lose } from './content/shorthand.ts';
import { card, improvement, Position } from './staging.ts';
import { measures } from './vocabulary.ts';

/** Blue leads Thrace, both ends of the Near Run and one of the Far Run. It ties for Samos and for Chaldia. */
const sketch = (open = []) => ({
  startingStability: 17,
  houses: {
    0: {
      ...{ solidi: 13, manpower: 8, legitimacy: 11, wards: 9, open },
      estates: { Port: 2, Hill: 1, Bay: 2, Vale: 1, Isle: 1 },
      castles: ['Port', 'Hill', 'Bay', 'Vale'],
      barracks: ['Port', 'Hill', 'Bay', 'Vale', 'Cape', 'Isle'],
      improvements: [improvement('Dome'), improvement('Wall')],
      works: [[improvement('Fleet'), 1]],
    },
    1: { estates: { Port: 1, Bay: 1, Vale: 2, Cape: 1 }, castles: ['Cape'] },
  },
  offices: {
    Ann: { loyalTo: 0, power: 3, role: 'general' },
    Bo: { loyalTo: 0, power: 2, role: 'scholar', roles: ['scholar', 'general'] },
    Cy: { loyalTo: 0, power: 2 },
    Di: { loyalTo: 1, role: 'general' },
    Ed: { role: 'general' },
  },
});

const counts = {
  ...{ solidi: 13, manpower: 8, legitimacy: 11, wards: 9, power: 14, estates: 7, counties: 5, provinces: 1 },
  ...{ termini: 3, routes: 1, castles: 4, barracks: 6, loyal: 3, improvements: 2, stability: 17 },
};

const gained = (amount, per) => new Position(sketch()).cast(gain(amount, 'solidi', per))[0]?.amount ?? 0;

test('each measure has a test', () => {
  expect(Object.keys(counts).sort()).toEqual([...measures].sort());
});

describe.each([
  ...Object.entries(counts).map(([of, count]) => [{ of }, count]),
  [{ of: 'estates', province: 'Samos' }, 3],
  [{ of: 'loyal', role: 'general' }, 1],
])('%j, which is %i,', (tally, count) => {
  test('scales an amount', () => {
    expect(gained(2, tally)).toBe(2 * count);
  });

  test('meets a prerequisite at its bound, and not past it', () => {
    const needing = (name, bounds) => card(name, { requires: [{ ...tally, ...bounds }] });
    const hand = [
      needing('Least', { atLeast: count }),
      needing('More', { atLeast: count + 1 }),
      needing('Most', { atMost: count }),
      needing('Fewer', { atMost: count - 1 }),
    ];
    expect(new Position(sketch(hand)).choices()).toEqual(['pass', 'Least', 'Most']);
  });
});

test.each([
  [3, { of: 'estates', every: 2 }, 9],
  [3, { of: 'estates', every: 8 }, 0],
  [3, { of: 'estates', most: 5 }, 5],
  [3, { of: 'estates', every: 3, most: 7 }, 6],
  [1, { of: 'estates', province: 'Seleucia' }, 0],
])('%i for %j is %i', (amount, per, total) => {
  expect(gained(amount, per)).toBe(total);
});

test('a loss is scaled too', () => {
  const match = new Position(sketch());
  match.cast(lose(1, 'solidi', { of: 'solidi', every: 3 }));
  expect(match.house().solidi).toBe(9);
});

test('a card needs all of its prerequisites', () => {
  const requires = [
    { of: 'power', atLeast: 1 },
    { of: 'loyal', atLeast: 4 },
  ];
  const match = new Position(sketch([card('Grand', { requires })]));
  expect(match.why({ type: 'play', card: 'Grand' })).toBe('Grand needs at least 4 loyal characters, not 3');
});
