import { describe, expect, test } from 'vitest';
import { costing, gain, lose } from './content/shorthand.ts';
import { definitions } from './effect-schema.ts';
import { card, eventCard, improvement, only, Position } from './staging.ts';

const perked = (perks, house = {}, more = {}) =>
  new Position({ ...more, houses: { 0: { claimant: { perks }, ...house }, 1: house } });

function oddsOfEach(match) {
  return [1, 0].map((rival) => {
    match.cast({ type: 'slander', percent: 50, amount: 1 });
    return match.choose({ rival })[0].percent;
  });
}

/** Blue has the perk, and Orange, who is otherwise the same, shows what would happen without it. */
const kinds = {
  income() {
    const perks = [
      { type: 'income', amount: 7 },
      { type: 'income', amount: 2, per: { of: 'legitimacy', every: 2 } },
      { type: 'income', amount: -2, per: { of: 'legitimacy', most: 3 } },
    ];
    const match = perked(perks, { legitimacy: 5 });
    match.endRound();
    expect(match.each('solidi')).toEqual([8, 0]);
  },
  muster() {
    const match = perked([{ type: 'muster', amount: 2 }], { estates: { Vale: 3 } });
    match.endRound();
    expect(match.each('manpower')).toEqual([2, 0]);
    match.endRound();
    expect(match.each('manpower')).toEqual([3, 0]);
  },
  discount() {
    const open = [card('Bribe', { cost: { solidi: 5, legitimacy: 3 } }, 'influence')];
    const match = perked([{ type: 'discount', on: 'influence', amount: 2 }], { solidi: 5, legitimacy: 3, open });
    expect(match.play('Bribe')[0].cost).toEqual(costing({ solidi: 3, legitimacy: 3 }));
    match.play('Bribe');
    expect(match.each('solidi')).toEqual([2, 0]);
  },
  attack() {
    expect(oddsOfEach(perked([{ type: 'attack', amount: 15 }], { legitimacy: 1 }))).toEqual([65, 50]);
  },
  defence() {
    expect(oddsOfEach(perked([{ type: 'defence', amount: 15 }], { legitimacy: 1 }))).toEqual([50, 35]);
  },
  soften() {
    const events = [eventCard('Fire', { effects: [lose(3, 'solidi'), lose(2, 'legitimacy')] })];
    const match = perked([{ type: 'soften', amount: 2 }], { solidi: 9, legitimacy: 9 }, { events });
    match.endRound();
    expect(match.state.houses).toMatchObject([
      { solidi: 8, legitimacy: 9 },
      { solidi: 6, legitimacy: 7 },
    ]);
  },
  after() {
    const open = [card('Bribe', { effects: [gain(1, 'solidi')] }, 'influence'), 'Farm'];
    const match = perked([{ type: 'after', on: 'influence', effects: [gain(2, 'wards')] }], { open });
    expect(match.play('Bribe').slice(1)).toMatchObject([{ source: 'Bribe' }, { source: 'Claimant 0', amount: 2 }]);
    match.play('Bribe');
    match.play('Farm');
    expect(match.each('wards')).toEqual([2, 0]);
  },
};

test('each kind of perk in the schema has a test', () => {
  const types = definitions.Perk.anyOf.map(({ properties }) => properties.type.const);
  expect(Object.keys(kinds).sort()).toEqual(types.sort());
});

describe('the perk', () => {
  for (const [type, check] of Object.entries(kinds)) test(type, check);
});

test('perks come from the claimant, loyal characters and completed improvements, and add up', () => {
  const paying = (amount) => ({ perks: [{ type: 'income', amount }] });
  const house = {
    claimant: paying(1),
    improvements: [improvement('Done', paying(2))],
    works: [[improvement('Begun', paying(100)), 1]],
    open: [improvement('Held', paying(100))],
  };
  const offices = { Ann: { loyalTo: 0, ...paying(4) }, Bo: paying(100), Cy: { loyalTo: 1, ...paying(8) } };
  const match = new Position({ houses: { 0: house }, offices });
  match.endRound();
  expect(match.each('solidi')).toEqual([7, 8]);
});

describe('a discount', () => {
  const discount = (on) => [{ type: 'discount', on, amount: 2 }];

  test.each([
    ['development', 4, 2],
    ['development', 2, 1],
    ['development', 1, 1],
    ['development', 0, 0],
    ['aggression', 4, 4],
    ['draft', 4, 4],
  ])('on %s makes a development card of %i solidi cost %i', (on, solidi, paid) => {
    const match = perked(discount(on), { solidi: 9, open: [card('Farm', { cost: { solidi } })] });
    match.play('Farm');
    expect(match.house().solidi).toBe(9 - paid);
  });

  test('on drafts brings a section within reach', () => {
    const match = perked(discount('draft'), { solidi: 2 }, { phase: 'draft', row: [['A'], ['B'], ['C']] });
    expect(match.act({ type: 'draft', card: 'C', section: 3 })[0].solidi).toBe(2);
    expect(match.choices()).toEqual(['pass', 'A 1']);
  });

  test('on improvements lowers each instalment, and not the cost beside them', () => {
    const open = [improvement('Dome', { instalment: { solidi: 5 } }, { cost: { solidi: 4 } })];
    const match = perked(discount('improvement'), { solidi: 20, open });
    expect(match.play('Dome')[0].cost.solidi).toBe(7);
    expect(only(match.endRound(), 'instalment')).toMatchObject([{ cost: { solidi: 3 } }]);
    expect(match.house().solidi).toBe(10);
  });
});

describe('an after perk', () => {
  const after = (on, resource) => ({ type: 'after', on, effects: [gain(1, resource)] });

  test('tells playing an improvement from completing it', () => {
    const perks = [after('improvement', 'wards'), after('completion', 'legitimacy')];
    const match = perked(perks, { open: [improvement('Dome', { rounds: 2 })] });
    match.play('Dome');
    expect(match.house()).toMatchObject({ wards: 1, legitimacy: 0 });
    match.endRound();
    expect(match.house()).toMatchObject({ wards: 1, legitimacy: 1 });
  });

  test('is not set off by the card that brings it', () => {
    const dome = improvement('Dome', { rounds: 1, perks: [after('completion', 'wards')] });
    const offices = { Ann: { perks: [after('development', 'wards')] } };
    const match = new Position({ houses: { 1: { open: [dome] } }, offices });
    match.cast({ type: 'sway', amount: 1 });
    match.choose({ character: 'Ann' });
    match.play('Dome');
    expect(match.each('wards')).toEqual([0, 0]);
  });
});
