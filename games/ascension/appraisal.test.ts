import { describe, expect, test } from 'vitest';
import { costing, gain, lose, stability } from './content/shorthand.ts';
import { definitions } from './effect-schema.ts';
import { Appraisal, ascension } from './index.ts';
import { card, eventCard, improvement, Position } from './staging.ts';

const prices = { estate: 10, loyalPower: 4, legitimacy: 6, manpower: 2, card: 3, income: 5, stability: 1 };
const appraise = (sketch) => new Appraisal(ascension.view(new Position(sketch).state, 0), 0, prices);
const option = (cost, ...effects) => ({ cost: costing(cost), effects });
const attack = (type, amount) => ({ type, percent: 50, amount });

/** Orange is ahead, and the only rival, so its loss counts as much as Blue's gain. */
const table = {
  houses: [
    {
      ...{ solidi: 3, estates: { Hill: 2 }, castles: ['Isle'] },
      works: [[improvement('Dome', { instalment: { solidi: 4 } }), 1]],
    },
    {
      ...{ solidi: 3, legitimacy: 9, estates: { Vale: 3 }, barracks: ['Cape'], blind: ['Farm'] },
      works: [[improvement('Wall'), 1]],
    },
  ],
  offices: {
    Ann: { power: 3 },
    Bo: { power: 1, action: option({ solidi: 9 }, gain(7, 'solidi')) },
    Cy: { power: 2, loyalTo: 0 },
    Di: { power: 5, loyalTo: 1 },
  },
};

const worths = [
  [gain(2, 'legitimacy', { of: 'estates' }), 24],
  [gain(3, 'solidi'), 3],
  [gain(1, 'wards'), 2],
  [lose(2, 'manpower'), -4],
  [stability(-2), -2],
  [{ type: 'settle', amount: 1, holding: 'own' }, 10],
  [{ type: 'settle', amount: 1, province: 'Seleucia' }, 0],
  [{ type: 'develop' }, 10],
  [{ type: 'abandon', amount: 1 }, -10],
  [{ type: 'build', building: 'castle' }, 5.4],
  [{ type: 'build', building: 'barracks' }, 1.4],
  [{ type: 'demolish', building: 'castle' }, -5],
  [{ type: 'sway', amount: 1 }, 12],
  [{ type: 'sway', amount: 2 }, 16],
  [{ type: 'dismiss', amount: 1 }, -8],
  [{ type: 'borrow' }, 7],
  [{ type: 'draw', amount: 2 }, 6],
  [{ type: 'take', from: 'row' }, 4.5],
  [{ type: 'expose' }, 0.5],
  [{ type: 'foresee', amount: 2 }, 0.7],
  [{ type: 'steer', amount: 2 }, 0.7],
  [{ type: 'hasten', amount: 2 }, 10],
  [attack('seize', 2), 20],
  [attack('burn', 6), 15],
  [attack('raze'), 2.5],
  [attack('suborn'), 20],
  [attack('estrange'), 10],
  [attack('rob', 5), 3],
  [attack('slander', 2), 6],
  [attack('sabotage', 1), 3],
  [
    {
      type: 'either',
      options: [option({ solidi: 4 }, gain(9, 'legitimacy')), option({ solidi: 2 }, gain(1, 'legitimacy')), option({})],
    },
    4,
  ],
  [{ type: 'gamble', percent: 25, won: [gain(20, 'solidi')], lost: [lose(4, 'solidi')] }, 2],
  [{ type: 'offer', price: 3, yours: [gain(7, 'solidi')], theirs: [], truce: 0 }, 5.83],
];

test('each kind of effect in the schema has a worth', () => {
  const types = definitions.Effect.anyOf.map(({ properties }) => properties.type.const);
  expect(new Set(worths.map(([{ type }]) => type))).toEqual(new Set(types));
});

test.each(worths)('%j is worth %d', (effect, worth) => {
  expect(appraise(table).effects([effect])).toBeCloseTo(worth);
});

describe('among targets', () => {
  test('an estate is worth more where it wins the lead of a terminus, and dearer to give up where it holds one', () => {
    const appraisal = appraise({
      houses: [{ estates: { Port: 1, Bay: 2, Hill: 1 } }, { estates: { Port: 1, Bay: 1, Hill: 1 } }],
    });
    const worth = (type, county) => appraisal.target({ type, amount: 1 }, { county });
    expect(['Port', 'Hill', 'Bay'].map((county) => worth('settle', county))).toEqual([16, 10.1, 10]);
    expect(worth('abandon', 'Bay')).toBe(-16);
  });

  test('an attack is worth more against a seat that is ahead, and less against a castle', () => {
    const estates = { Port: 1, Hill: 1 };
    const houses = [{ legitimacy: 5 }, { estates, legitimacy: 9, castles: ['Hill'] }, { estates }];
    const worth = (county, rival) => appraise({ seats: 3, houses }).target(attack('burn', 1), { county, rival });
    expect([worth('Port', 1), worth('Port', 2), worth('Hill', 1)]).toEqual([2.5, 1.25, 1.25]);
  });

  test('an event is worth its effects if it would hit the seat, and a card to take its gain less its cost', () => {
    const effects = [lose(2, 'solidi')];
    const events = [
      eventCard('Tax', { effects }),
      eventCard('Audit', { effects, hits: { type: 'most', tally: { of: 'solidi' } } }),
    ];
    const appraisal = appraise({
      ...table,
      houses: [],
      events,
      row: [[card('Alms', { cost: { solidi: 4 }, effects: [gain(1, 'legitimacy')] })]],
    });
    expect(['Tax', 'Audit'].map((event) => appraisal.target({ type: 'steer', amount: 2 }, { event }))).toEqual([-2, 0]);
    expect(appraisal.target({ type: 'take', from: 'row' }, { card: 'Alms' })).toBe(2);
  });

  test("accepting an offer is worth its side, less the price and a part of the rival's", () => {
    const offer = { type: 'offer', price: 2, yours: [gain(10, 'solidi')], theirs: [gain(1, 'legitimacy')], truce: 0 };
    expect([true, false].map((accept) => appraise(table).target(offer, { accept }))).toEqual([1, 0]);
  });
});

test('a card costs all of its parts, after discounts, whether or not the seat can pay', () => {
  const dear = card('Dear', {
    cost: { solidi: 5, manpower: 2, legitimacy: 1, power: 1 },
    effects: [gain(1, 'legitimacy')],
  });
  const claimant = { perks: [{ type: 'discount', on: 'development', amount: 2 }] };
  expect(appraise({ houses: [{ claimant }], deck: [dear] }).card('Dear')).toEqual({ gain: 6, cost: 20 });
});

test("an improvement costs every instalment, and brings its perks late and its bonus with the character's loyalty", () => {
  const plan = { instalment: { solidi: 3 }, legitimacy: 2, perks: [{ type: 'income', amount: 2 }], character: 'Ann' };
  const deck = [improvement('Dome', { ...plan, bonus: [gain(4, 'solidi')] }, { cost: { solidi: 1 } })];
  expect([0, 1].map((loyalTo) => appraise({ deck, offices: { Ann: { loyalTo } } }).card('Dome'))).toEqual([
    { gain: 24, cost: 10 },
    { gain: 20, cost: 10 },
  ]);
});

describe('a character of power 2', () => {
  test.each([
    [{}, 8],
    [{ perks: [{ type: 'income', amount: -1 }] }, 3],
    [{ perks: [{ type: 'muster', amount: 1 }] }, 18],
    [{ perks: [{ type: 'discount', on: 'draft', amount: 2 }] }, 18],
    [{ perks: [{ type: 'soften', amount: 1 }] }, 11.5],
    [{ perks: [{ type: 'attack', amount: 20 }] }, 9],
    [{ perks: [{ type: 'defence', amount: 20 }] }, 9],
    [{ perks: [{ type: 'after', on: 'influence', effects: [gain(4, 'solidi')] }] }, 13],
    [{ action: option({ solidi: 1 }, gain(1, 'legitimacy')) }, 18],
    [{ action: option({ solidi: 9 }, gain(1, 'legitimacy')) }, 8],
  ])('with %j is worth %d', (Ann, worth) => {
    expect(appraise({ offices: { Ann } }).character('Ann')).toBeCloseTo(worth);
  });

  const sway = { type: 'sway', amount: 1 };

  test.each([
    { action: option({}, sway) },
    { action: option({}, { type: 'gamble', percent: 50, won: [sway], lost: [] }) },
    { action: option({}, attack('suborn')), loyalTo: 1 },
    { perks: [{ type: 'after', on: 'influence', effects: [sway] }] },
  ])('with %j, which could win over itself, is not weighed for ever', (Ann) => {
    const appraisal = appraise({ offices: { Ann } });
    const worth = appraisal.character('Ann');
    expect(worth).toBeGreaterThan(8);
    expect(appraisal.character('Ann')).toBe(worth);
  });
});
