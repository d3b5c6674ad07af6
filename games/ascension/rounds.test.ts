import { describe, expect, test } from 'vitest';
import { costing, gain } from './content/shorthand.ts';
import { ascension } from './index.ts';
import { card, eventCard, improvement, only, Position, typesOf } from './staging.ts';

const settle = (amount) => ({ type: 'settle', amount });
const use = (match, character) => match.act({ type: 'use', character });

test('a round ends with its update, and the next runs through income, instalments and event', () => {
  const match = new Position({ houses: [{}, { solidi: 2, works: [[improvement('Dome'), 1]] }], row: [[], ['A']] });
  match.pass();
  expect(typesOf(match.pass())).toBe('pass stability row round income instalment income event');
  expect(match.state).toMatchObject({ round: 2, phase: 'draft', toAct: 1, stability: 19 });
});

test.each([
  [0, 20],
  [3, 14],
])('stabilityFall=%i leaves %i after two rounds', (stabilityFall, stability) => {
  const match = new Position({ stabilityFall });
  match.endRound(2);
  expect(match.state.stability).toBe(stability);
});

test('play goes up the seats, and the starting token passes down them', () => {
  const match = new Position({ seats: 4 });
  const orders = Array.from({ length: 5 }, () => {
    const { startingSeat } = match.state;
    return `${startingSeat}: ${Array.from({ length: 4 }, () => match.pass()[0].seat).join('')}`;
  });
  expect(orders).toEqual(['0: 0123', '3: 3012', '2: 2301', '1: 1230', '0: 0123']);
});

test('playing goes on until all pass in a row, the last to play included', () => {
  const match = new Position({ seats: 3 });
  match.pass(2);
  match.cast();
  match.pass(2);
  expect(match.state).toMatchObject({ round: 1, toAct: 2, passed: [0, 1] });
  match.pass();
  expect(match.state.round).toBe(2);
});

describe('a cost', () => {
  const cost = { solidi: 3, manpower: 1, legitimacy: 2, power: 2 };
  const open = [card('Dear', { cost, effects: [gain(1, 'wards', { of: 'estates' })] })];
  const house = { solidi: 4, manpower: 3, legitimacy: 2, estates: { Port: 2, Hill: 1 }, open };

  test('is paid at once, and its power in estates of choice before any effect', () => {
    const match = new Position({ houses: [house] });
    expect(match.play('Dear')).toEqual([{ type: 'play', seat: 0, card: 'Dear', cost }]);
    expect(match.house()).toMatchObject({ solidi: 1, manpower: 2, legitimacy: 0, hand: [], open: [], handSize: 0 });
    expect(match.choices()).toEqual(['Port', 'Hill']);
    match.choose({ county: 'Hill' }, { county: 'Port' });
    expect(match.house()).toMatchObject({ power: 1, manpower: 1, wards: 1 });
  });

  test.each([
    [{ solidi: 1 }, '1 solidus'],
    [{ manpower: 0 }, '0 manpower'],
    [{ legitimacy: 1 }, '1 legitimacy'],
    [{ estates: { Port: 1 } }, '1 estate'],
  ])('is refused with %j, whatever the power of loyal characters', (lack, has) => {
    const match = new Position({ houses: [{ ...house, ...lack }], offices: { Ann: { loyalTo: 0, power: 5 } } });
    expect(match.choices()).toEqual(['pass']);
    expect(match.why({ type: 'play', card: 'Dear' })).toBe(
      `Dear costs 3 solidi, 1 manpower, 2 legitimacy and 2 power, and you have ${has}`,
    );
  });

  test("in power is asked for by an option and by a character's action too", () => {
    const either = { type: 'either', options: [{ cost: costing({ power: 1 }), effects: [gain(1, 'wards')] }] };
    const claimant = { action: { cost: costing({ power: 1 }), effects: [either] } };
    const match = new Position({ houses: [{ claimant, estates: { Port: 2 } }] });
    use(match, 'Claimant 0');
    const events = match.choose({ county: 'Port' }, { option: 0 }, { county: 'Port' });
    expect([typesOf(events), match.house().power]).toEqual(['estate option estate change', 0]);
  });
});

describe("a character's action", () => {
  const action = { cost: costing({ solidi: 2 }), effects: [gain(1, 'legitimacy')] };
  const court = () =>
    new Position({
      houses: [{ solidi: 9, claimant: { action } }, { solidi: 9 }],
      offices: { Ann: { action, loyalTo: 0 }, Bo: { action }, Cy: { action, loyalTo: 1 }, Di: { loyalTo: 0 } },
    });

  test('is for the seat that it is the claimant of or loyal to, once a round', () => {
    const match = court();
    expect(match.choices()).toEqual(['pass', 'Claimant 0', 'Ann']);
    expect(use(match, 'Ann')).toEqual([
      { type: 'use', seat: 0, character: 'Ann', cost: action.cost },
      { type: 'change', seat: 0, resource: 'legitimacy', amount: 1, total: 1, source: 'Ann' },
    ]);
    match.pass();
    expect([match.house().solidi, match.choices()]).toEqual([7, ['pass', 'Claimant 0']]);
    match.endRound();
    match.pass();
    expect(match.choices()).toEqual(['pass', 'Claimant 0', 'Ann']);
  });

  test('stays used when the character changes sides', () => {
    const match = court();
    use(match, 'Ann');
    match.cast({ type: 'suborn', percent: 50 });
    match.choose({ character: 'Ann', rival: 0 });
    match.pass();
    expect(match.why({ type: 'use', character: 'Ann' })).toBe('the action of Ann has been used this round');
  });
});

describe('a turn', () => {
  const status = ({ state }) => ascension.status(state);

  test('is one play with all of its targets', () => {
    const match = new Position();
    match.cast(settle(2));
    match.choose({ county: 'Port' });
    expect(status(match)).toEqual({ turn: 1, toAct: [0] });
    match.choose({ county: 'Port' });
    expect(status(match)).toEqual({ turn: 2, toAct: [1] });
  });

  test("holds a rival's answer to an offer, and both sides' targets", () => {
    const match = new Position({ seats: 3 });
    match.cast({ type: 'offer', price: 0, yours: [settle(1)], theirs: [settle(1)], truce: 0 });
    const steps = [{ rival: 2 }, { accept: true }, { county: 'Port' }, { county: 'Hill' }].map((target) => {
      match.choose(target);
      return `${match.state.turn}: ${match.state.toAct}`;
    });
    expect(steps).toEqual(['1: 2', '1: 0', '1: 2', '2: 1']);
    expect(match.county('Hill').estates).toEqual([0, 0, 1]);
  });

  test("is one seat's targets in the income phase, or for an event", () => {
    const works = [[improvement('Dome', {}, { effects: [settle(1)] }), 2]];
    const match = new Position({ houses: { 1: { works } }, events: [eventCard('Omen', { effects: [settle(2)] })] });
    expect(only(match.endRound(), 'event')).toEqual([]);
    const steps = Array.from({ length: 6 }, (_, step) => {
      if (step > 0) match.choose({ county: 'Vale' });
      return `${match.state.turn}: ${match.state.phase} ${match.state.toAct}`;
    });
    expect(steps).toEqual(['3: income 1', '4: event 1', '4: event 1', '5: event 0', '5: event 0', '6: play 1']);
  });
});
