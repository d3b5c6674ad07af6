import { describe, expect, test } from 'vitest';
import { costing, gain } from './content/shorthand.ts';
import { improvement, only, Position, typesOf } from './staging.ts';

const instalment = { solidi: 3, legitimacy: 1 };
const dome = improvement(
  'Dome',
  { instalment, legitimacy: 5, perks: [{ type: 'income', amount: 4 }] },
  { cost: { solidi: 2 }, effects: [gain(1, 'wards', { of: 'legitimacy' })] },
);
const builder = (house, more) => new Position({ houses: [{ legitimacy: 3, ...house }], ...more });
const progress = (events) => only(events, 'instalment', 'stall', 'complete');

test('an improvement takes its cost and an instalment, then one each round, and gives nothing until it is done', () => {
  const match = builder({ solidi: 12, open: [dome] });
  expect(match.play('Dome')).toEqual([
    { type: 'play', seat: 0, card: 'Dome', cost: costing({ solidi: 5, legitimacy: 1 }) },
    { type: 'instalment', seat: 0, card: 'Dome', paid: 1, rounds: 3, cost: costing() },
  ]);
  expect(match.state.played).toEqual([]);
  expect(progress(match.endRound())).toMatchObject([{ paid: 2, cost: instalment }]);
  expect(match.house()).toMatchObject({ solidi: 4, legitimacy: 1, wards: 0, works: [{ card: 'Dome', paid: 2 }] });
  expect(progress(match.endRound())).toMatchObject([{ paid: 3 }, { type: 'complete', seat: 0, card: 'Dome' }]);
  expect(match.house()).toMatchObject({ solidi: 1, legitimacy: 5, wards: 5, works: [], improvements: ['Dome'] });
  expect(progress(match.endRound())).toEqual([]);
  expect(match.house().solidi).toBe(5);
});

test('one of a single round is completed as it is played', () => {
  const match = builder({ open: [improvement('Games', { rounds: 1, legitimacy: 2 })] });
  expect(typesOf(match.play('Games'))).toBe('play instalment complete change');
  expect(match.house()).toMatchObject({ legitimacy: 5, works: [], improvements: ['Games'] });
});

test('its effects need no target when it is played', () => {
  expect(builder({ open: [improvement('Mole', {}, { effects: [{ type: 'develop' }] })] }).choices()).toContain('Mole');
});

describe('an instalment', () => {
  const work = (name, cost) => [improvement(name, { instalment: cost }), 1];

  test('that cannot be paid takes nothing, and waits for the income that covers it', () => {
    const match = builder({ estates: { Hill: 2 }, works: [[dome, 1]] });
    expect(progress(match.endRound())).toEqual([{ type: 'stall', seat: 0, card: 'Dome' }]);
    expect(match.house()).toMatchObject({ solidi: 2, legitimacy: 3, works: [{ paid: 1 }] });
    match.endRound();
    expect(match.house()).toMatchObject({ solidi: 1, legitimacy: 2, works: [{ paid: 2 }] });
  });

  test('goes to the oldest improvement first, and a stall holds up no other', () => {
    const match = builder({ solidi: 4, works: [3, 2, 1].map((solidi) => work(`For ${solidi}`, { solidi })) });
    expect(typesOf(progress(match.endRound()))).toBe('instalment stall instalment');
    expect(match.house().solidi).toBe(0);
  });

  test('in power asks for an estate, and one estate does not pay for two', () => {
    const match = builder({ estates: { Hill: 1 }, works: [work('Abbey', { power: 1 }), work('Priory', { power: 1 })] });
    expect(typesOf(progress(match.endRound()))).toBe('instalment stall');
    expect(match.state).toMatchObject({ phase: 'income', toAct: 0 });
    match.choose({ county: 'Hill' });
    expect(match.house()).toMatchObject({ power: 0, works: [{ paid: 2 }, { paid: 1 }] });
  });
});

describe('with instalments=up-front', () => {
  test('all are paid as the card is played, and it takes as long', () => {
    const match = builder({ solidi: 11, open: [dome] }, { instalments: 'up-front' });
    expect(match.play('Dome')[0].cost).toEqual(costing({ solidi: 11, legitimacy: 3 }));
    expect(progress(match.endRound())).toMatchObject([{ paid: 2, cost: costing() }]);
    match.endRound();
    expect(match.house()).toMatchObject({ solidi: 0, legitimacy: 5, improvements: ['Dome'] });
  });

  test('a seat that cannot pay them all is refused', () => {
    const march = improvement('March', { instalment: { manpower: 1, power: 2 } });
    const match = builder({ estates: { Vale: 5 }, manpower: 3, open: [march] }, { instalments: 'up-front' });
    expect(match.why({ type: 'play', card: 'March' })).toBe(
      'March costs 3 manpower and 6 power, and you have 5 estates',
    );
  });
});

describe('the bonus', () => {
  const favoured = (character, bonus = [gain(2, 'wards')]) => improvement('Wall', { character, bonus });

  test.each([
    ['loyal to the seat', 'Ann', 2],
    ['loyal to a rival', 'Bo', 0],
    ['neutral', 'Cy', 0],
    ["the seat's own claimant", 'Claimant 0', 0],
  ])('for a character that is %s, such as %s, is %i', (_, character, wards) => {
    const match = builder(
      { open: [favoured(character)] },
      { offices: { Ann: { loyalTo: 0 }, Bo: { loyalTo: 1 }, Cy: {} } },
    );
    match.play('Wall');
    expect(match.house().wards).toBe(wards);
    match.endRound(2);
    expect(match.house()).toMatchObject({ wards, improvements: ['Wall'] });
  });

  test('can hasten the improvement that gives it', () => {
    const match = builder(
      { open: [favoured('Ann', [{ type: 'hasten', amount: 1 }])] },
      { offices: { Ann: { loyalTo: 0 } } },
    );
    match.play('Wall');
    match.choose({ card: 'Wall' });
    expect(match.house().works).toEqual([{ card: 'Wall', paid: 2 }]);
  });
});

test('worksLimit counts the improvements under way, and bars no other card', () => {
  const house = {
    works: [[improvement('Wall'), 1]],
    improvements: [improvement('Mole')],
    open: [improvement('Fleet'), 'Farm'],
  };
  expect(builder(house, { worksLimit: 2 }).choices()).toEqual(['pass', 'Fleet', 'Farm']);
  const match = builder(house, { worksLimit: 1 });
  expect(match.choices()).toEqual(['pass', 'Farm']);
  expect(match.why({ type: 'play', card: 'Fleet' })).toBe('you may have no more improvements under way than 1');
});
