import { describe, expect, test } from 'vitest';
import { costing, gain } from './content/shorthand.ts';
import { ascension, canPlay } from './index.ts';
import { card, character, Position } from './staging.ts';

const action = { cost: costing({ solidi: 4 }), effects: [gain(1, 'wards')] };
const sketch = {
  houses: [{ solidi: 3, open: ['Farm'] }, { open: [card('Mill', { cost: { solidi: 1 } })] }],
  offices: { Ann: { loyalTo: 0 }, Bo: { loyalTo: 0, action }, Cy: { loyalTo: 1, action }, Di: { action } },
  row: [['Tower'], [], ['Bridge']],
  characters: [character('Ed')],
};

const positions = {
  claim: () => new Position({ ...sketch, phase: 'claim' }),
  draft: () => new Position({ ...sketch, phase: 'draft' }),
  play: () => new Position(sketch),
  target() {
    const match = new Position(sketch);
    match.cast({ type: 'settle', amount: 1, province: 'Samos' });
    return match;
  },
  answer() {
    const match = new Position(sketch);
    match.cast({ type: 'offer', price: 0, yours: [], theirs: [], truce: 1 });
    match.choose({ rival: 1 });
    return match;
  },
};

const bay = '{"type":"target","county":"Bay"}';
const misshapen = `a target for "place 1 estate in Samos" has only "county", as in ${bay}`;

test.each([
  ['claim', { type: 'play', card: 'Farm' }, 'play belongs to the play phase, and this is the claim phase'],
  ['draft', { type: 'use', character: 'Bo' }, 'use belongs to the play phase, and this is the draft phase'],
  ['draft', { type: 'claim', character: 'Ed' }, 'claim belongs to the claim phase, and this is the draft phase'],
  ['draft', { type: 'draft', card: 'Towre', section: 1 }, 'unknown card "Towre"; did you mean "Tower"?'],
  ['draft', { type: 'draft', card: 'Farm', section: 1 }, 'Farm is not in the row'],
  ['draft', { type: 'draft', card: 'Bridge', section: 1 }, 'Bridge is in section 3, not 1'],
  ['draft', { type: 'draft', card: 'Bridge', section: 3 }, 'section III costs 4 solidi, and you have 3'],
  ['draft', { type: 'discard', card: 'Mill' }, 'Mill is not in your hand'],
  ['play', { type: 'discard', card: 'Farm' }, 'discard belongs to the draft phase, and this is the play phase'],
  [
    'play',
    { type: 'draft', card: 'Tower', section: 1 },
    'draft belongs to the draft phase, and this is the play phase',
  ],
  ['play', { type: 'play', card: 'Mill' }, 'Mill is not in your hand'],
  ['play', { type: 'play', card: 'farm' }, 'unknown card "farm"; did you mean "Farm"?'],
  ['play', { type: 'use', character: 'Ann' }, 'Ann has no action, only perks that apply by themselves'],
  ['play', { type: 'use', character: 'Bo' }, 'the action of Bo costs 4 solidi, and you have 3 solidi'],
  ['play', { type: 'use', character: 'Cy' }, '"Cy" is neither your claimant nor loyal to you'],
  ['play', { type: 'use', character: 'Di' }, '"Di" is neither your claimant nor loyal to you'],
  ['play', { type: 'target', county: 'Bay' }, 'nothing is waiting for a target'],
  ['target', { type: 'pass' }, `Test first needs a target for "place 1 estate in Samos", such as ${bay}`],
  ['target', { type: 'target' }, misshapen],
  ['target', { type: 'target', county: 'Bay', rival: 1 }, misshapen],
  [
    'target',
    { type: 'target', county: 'Port' },
    'county "Port" does not fit "place 1 estate in Samos"; choose from "Bay", "Vale"',
  ],
  ['target', { type: 'target', county: 'Tarsus' }, '"Tarsus" is not on this map; choose from "Bay", "Vale"'],
  ['target', { type: 'target', county: 'bay' }, 'unknown county "bay"; did you mean "Bay"?'],
  ['answer', { type: 'pass' }, 'Test first needs a target for the offer, such as {"type":"target","accept":true}'],
])('asked for a %s, %j is told: %s', (moment, refused, reason) => {
  expect(positions[moment]().why(refused)).toBe(reason);
});

test('a full county is called full, and a wrong rival is offered those that hold the county', () => {
  const houses = [{}, { estates: { Isle: 1 } }, { estates: { Bay: 1 } }];
  const [settling, burning] = [new Position({ seats: 3, houses }), new Position({ seats: 3, houses })];
  settling.cast({ type: 'settle', amount: 1, province: 'Chaldia' });
  expect(settling.why({ type: 'target', county: 'Isle' })).toBe('Isle is full; choose from "Cape"');
  burning.cast({ type: 'burn', amount: 1, percent: 50 });
  expect(burning.why({ type: 'target', county: 'Bay', rival: 1 })).toMatch(/^rival 1 does not fit .*; choose from 2$/);
  expect(burning.why({ type: 'target', county: 'Bay' })).toContain('has only "county" and "rival"');
});

test('of many targets, a refusal names six', () => {
  const match = new Position({ discards: [...'ABCDEFGH'] });
  match.cast({ type: 'take', from: 'discards' });
  expect(match.why({ type: 'target', card: 'Z' })).toMatch(/; choose from "A", "B", "C", "D", "E", "F" and 2 more$/);
});

test('a seat that is not asked has no action, and neither has any once the match is over', () => {
  const match = positions.play();
  const told = (seat) => [ascension.legal(match.state, seat), ascension.check(match.state, seat, { type: 'pass' })];
  expect(told(1)).toEqual([[], 'it is not your turn']);
  match.forfeit(1);
  expect(told(0)).toEqual([[], 'the match is over']);
});

describe.each(Object.keys(positions))('asked for a %s', (moment) => {
  test.each([
    ['__proto__', '__proto__'],
    ['constructor', 'constructor'],
    ['an empty name', ''],
    ['a very long name', 'x'.repeat(100_000)],
    ['a name with control characters', '\u001b[2J\n'],
  ])('%s is refused in one short line, wherever it is put', (_, name) => {
    const match = positions[moment]();
    const actions = [
      ...['claim', 'use', 'target'].map((type) => ({ type, character: name })),
      ...['play', 'discard', 'target'].map((type) => ({ type, card: name })),
      ...['county', 'event'].map((field) => ({ type: 'target', [field]: name })),
      { type: 'draft', card: name, section: 1 },
    ];
    for (const refused of actions) expect(match.why(refused)).toMatch(/^[ -~…]{10,200}$/);
  });
});

test('canPlay judges a card that the seat does not hold, in any phase', () => {
  const { state } = positions.draft();
  expect([0, 1].map((seat) => canPlay(state, seat, 'Mill'))).toEqual([true, false]);
});
