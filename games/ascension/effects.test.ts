import { describe, expect, test } from 'vitest';
import { costing, gain, lose, stability } from './content/shorthand.ts';
import { definitions } from './effect-schema.ts';
import { card, eventCard, improvement, Position, typesOf } from './staging.ts';

const source = 'Test';
const blue = (house, more = {}) => new Position({ houses: { 0: house }, ...more });
const orange = (house, more = {}) => new Position({ houses: { 1: house }, ...more });
const omens = ['Comet', 'Flood', 'Frost', 'Storm'].map((name) => eventCard(name));
const loyalties = ({ state }) => state.offices.map(({ loyalTo }) => loyalTo);
const hit = (aim, at) => ({ type: 'attack', seat: 0, rival: 1, aim, at, percent: 50, roll: 1, success: true, source });

/** Each kind of effect at its plainest, on a card that the rules know only as data. */
const kinds = {
  gain() {
    const match = blue({ solidi: 1 });
    expect(match.cast(gain(3, 'solidi'), gain(2, 'legitimacy'), gain(1, 'wards'))).toEqual([
      { type: 'change', seat: 0, resource: 'solidi', amount: 3, total: 4, source },
      { type: 'change', seat: 0, resource: 'legitimacy', amount: 2, total: 2, source },
      { type: 'change', seat: 0, resource: 'wards', amount: 1, total: 1, source },
    ]);
    expect(match.house()).toMatchObject({ solidi: 4, legitimacy: 2, wards: 1, manpower: 0 });
  },
  lose() {
    const match = blue({ solidi: 5, legitimacy: 1 });
    expect(match.cast(lose(2, 'solidi'), lose(3, 'legitimacy'), lose(1, 'wards'))).toEqual([
      { type: 'change', seat: 0, resource: 'solidi', amount: -2, total: 3, source },
      { type: 'change', seat: 0, resource: 'legitimacy', amount: -1, total: 0, source },
    ]);
    expect(match.house()).toMatchObject({ solidi: 3, legitimacy: 0, wards: 0 });
  },
  stability() {
    const match = new Position();
    expect(match.cast(stability(-3), stability(1))).toEqual([
      { type: 'stability', amount: -3, total: 17, source },
      { type: 'stability', amount: 1, total: 18, source },
    ]);
    expect(match.state.stability).toBe(18);
  },
  settle() {
    const match = orange({ estates: { Cape: 2 } });
    match.cast({ type: 'settle', amount: 2 });
    expect(match.choices()).toEqual(['Port', 'Hill', 'Bay', 'Vale', 'Isle']);
    expect(match.choose({ county: 'Isle' })).toEqual([{ type: 'estate', seat: 0, county: 'Isle', amount: 1, source }]);
    expect(match.choices()).toEqual(['Port', 'Hill', 'Bay', 'Vale']);
    match.choose({ county: 'Port' });
    expect(match.county('Port').estates).toEqual([1, 0]);
    expect([match.each('power'), match.state.toAct]).toEqual([[2, 2], 1]);
  },
  develop() {
    const match = blue({ estates: { Isle: 1, Vale: 1, Hill: 1 } });
    match.cast({ type: 'develop' });
    expect(match.choices()).toEqual(['Hill', 'Isle']);
    expect(match.choose({ county: 'Isle' })).toEqual([
      { type: 'develop', seat: 0, county: 'Isle', development: 2 },
      { type: 'estate', seat: 0, county: 'Isle', amount: 1, source },
    ]);
    expect(match.county('Isle')).toMatchObject({ development: 2, estates: [2, 0] });
    expect(match.house().power).toBe(4);
  },
  build() {
    const houses = { 0: { estates: { Port: 1, Hill: 1 } }, 1: { castles: ['Port'], barracks: ['Hill'] } };
    const match = new Position({ houses });
    match.cast({ type: 'build', building: 'castle' }, { type: 'build', building: 'barracks' });
    expect(match.choices()).toEqual(['Hill']);
    expect(match.choose({ county: 'Hill' })).toEqual([
      { type: 'building', seat: 0, county: 'Hill', building: 'castle', stands: true, source },
    ]);
    expect(match.choices()).toEqual(['Port']);
    match.choose({ county: 'Port' });
    expect(match.state.counties.slice(0, 2)).toMatchObject([
      { castle: 1, barracks: 0 },
      { castle: 0, barracks: 1 },
    ]);
  },
  sway() {
    const match = new Position({ offices: { Ann: { power: 3 }, Bo: { loyalTo: 1 }, Cy: {}, Di: {} } });
    match.cast({ type: 'sway', amount: 2 });
    expect(match.choices()).toEqual(['Ann', 'Cy', 'Di']);
    expect(match.choose({ character: 'Ann' })).toEqual([
      { type: 'loyalty', character: 'Ann', power: 3, from: null, to: 0, source },
    ]);
    match.choose({ character: 'Di' });
    expect(loyalties(match)).toEqual([0, 1, null, 0]);
    expect(match.each('power')).toEqual([5, 2]);
  },
  borrow() {
    const action = { cost: costing({ solidi: 9 }), effects: [gain(2, 'legitimacy')] };
    const match = new Position({ offices: { Ann: { action, loyalTo: 1 }, Bo: {}, Cy: { action } } });
    match.cast({ type: 'borrow' });
    expect(match.choices()).toEqual(['Ann', 'Cy']);
    expect(match.choose({ character: 'Ann' })).toEqual([
      { type: 'use', seat: 0, character: 'Ann', cost: costing() },
      { type: 'change', seat: 0, resource: 'legitimacy', amount: 2, total: 2, source: 'Ann' },
    ]);
    expect([match.state.used, loyalties(match)]).toEqual([[], [1, null, null]]);
  },
  draw() {
    const match = new Position({ deck: ['A', 'B', 'C'] });
    expect(match.cast({ type: 'draw', amount: 2 })).toEqual([
      { type: 'draw', seat: 0, count: 2 },
      { type: 'drawn', seat: 0, cards: ['A', 'B'] },
    ]);
    expect(match.house()).toMatchObject({ hand: ['A', 'B'], open: [], handSize: 2 });
    expect(match.state.deckSize).toBe(1);
  },
  take() {
    const match = new Position({ row: [['A'], ['B'], ['A']], discards: ['C', 'D'] });
    match.cast({ type: 'take', from: 'row' }, { type: 'take', from: 'discards' });
    expect(match.choices()).toEqual(['A', 'B']);
    expect(match.choose({ card: 'A' })).toEqual([{ type: 'take', seat: 0, card: 'A', from: 'row' }]);
    expect(match.choices()).toEqual(['C', 'D']);
    expect(match.choose({ card: 'D' })).toEqual([{ type: 'take', seat: 0, card: 'D', from: 'discards' }]);
    expect(match.state).toMatchObject({ row: [[], ['B'], ['A']], discards: ['C'] });
    expect(match.house()).toMatchObject({ hand: ['A', 'D'], open: ['A', 'D'], handSize: 2 });
  },
  expose() {
    const match = new Position({ seats: 3, houses: { 1: { open: ['A'], blind: ['A', 'B'] }, 2: { open: ['C'] } } });
    match.cast({ type: 'expose' });
    expect(match.choices()).toEqual(['1']);
    expect(match.choose({ rival: 1 })).toEqual([{ type: 'expose', seat: 1, cards: ['A', 'B'], source }]);
    expect(match.house(1)).toMatchObject({ open: ['A', 'A', 'B'], handSize: 3 });
  },
  foresee() {
    const match = new Position({ events: omens });
    expect(match.cast({ type: 'foresee', amount: 2 })).toEqual([
      { type: 'foresee', seat: 0, count: 2 },
      { type: 'foreseen', seat: 0, events: ['Comet', 'Flood'] },
    ]);
    match.cast({ type: 'foresee', amount: 1 });
    expect(match.state.upcoming).toEqual([
      { event: 'Comet', seenBy: [0, 1] },
      { event: 'Flood', seenBy: [0] },
    ]);
  },
  steer() {
    const match = new Position({ events: omens });
    expect(match.cast({ type: 'steer', amount: 3 })).toEqual([
      { type: 'reveal', seat: 0, events: ['Comet', 'Flood', 'Frost'] },
    ]);
    expect(match.choices()).toEqual(['Comet', 'Flood', 'Frost']);
    expect(match.choose({ event: 'Flood' })).toEqual([{ type: 'steer', seat: 0, event: 'Flood' }]);
    expect(match.state.upcoming).toEqual([{ event: 'Flood', seenBy: [0, 1] }]);
    match.endRound();
    expect(match.state).toMatchObject({ event: 'Flood', upcoming: [], eventDiscards: ['Comet', 'Frost'] });
  },
  hasten() {
    const match = blue({ works: [[improvement('Dome', { rounds: 4, instalment: { solidi: 5 } }), 1]] });
    match.cast({ type: 'hasten', amount: 2 });
    expect(match.choose({ card: 'Dome' })).toEqual([
      { type: 'instalment', seat: 0, card: 'Dome', paid: 3, rounds: 4, cost: costing() },
    ]);
    expect(match.house().works).toEqual([{ card: 'Dome', paid: 3 }]);
  },
  abandon() {
    const match = blue({ estates: { Port: 2, Isle: 1 } });
    match.cast({ type: 'abandon', amount: 2 });
    expect(match.choose({ county: 'Isle' })).toEqual([{ type: 'estate', seat: 0, county: 'Isle', amount: -1, source }]);
    expect(match.choices()).toEqual(['Port']);
    match.choose({ county: 'Port' });
    expect([match.county('Port').estates, match.house().power]).toEqual([[1, 0], 1]);
  },
  dismiss() {
    const match = new Position({ offices: { Ann: { loyalTo: 0, power: 3 }, Bo: { loyalTo: 1 }, Cy: { loyalTo: 0 } } });
    match.cast({ type: 'dismiss', amount: 2 });
    expect(match.choices()).toEqual(['Ann', 'Cy']);
    expect(match.choose({ character: 'Ann' })).toEqual([
      { type: 'loyalty', character: 'Ann', power: 3, from: 0, to: null, source },
    ]);
    expect([match.house().power, match.choices()]).toEqual([2, ['Cy']]);
  },
  demolish() {
    const match = new Position({
      houses: { 0: { castles: ['Hill'], barracks: ['Hill', 'Bay'] }, 1: { castles: ['Bay'] } },
    });
    match.cast({ type: 'demolish', building: 'castle' });
    expect(match.choices()).toEqual(['Hill']);
    expect(match.choose({ county: 'Hill' })).toEqual([
      { type: 'building', seat: 0, county: 'Hill', building: 'castle', stands: false, source },
    ]);
    expect(match.county('Hill')).toMatchObject({ castle: null, barracks: 0 });
  },
  seize() {
    const match = orange({ estates: { Port: 3, Isle: 1 } });
    match.cast({ type: 'seize', percent: 50, amount: 2 });
    expect(match.choices()).toEqual(['Port 1', 'Isle 1']);
    expect(match.choose({ county: 'Port', rival: 1 })).toEqual([
      hit('seize', 'Port'),
      { type: 'estate', seat: 1, county: 'Port', amount: -2, source },
      { type: 'estate', seat: 0, county: 'Port', amount: 2, source },
    ]);
    expect(match.county('Port').estates).toEqual([2, 1]);
    expect(match.each('power')).toEqual([2, 2]);
  },
  burn() {
    const match = orange({ estates: { Port: 2, Isle: 1 } });
    match.cast({ type: 'burn', percent: 50, amount: 3 });
    expect(match.choose({ county: 'Port', rival: 1 })).toEqual([
      hit('burn', 'Port'),
      { type: 'estate', seat: 1, county: 'Port', amount: -2, source },
    ]);
    expect(match.each('power')).toEqual([0, 1]);
  },
  raze() {
    const match = orange({ estates: { Bay: 1 }, castles: ['Port'], barracks: ['Port', 'Hill'] }, { castlePercent: 0 });
    match.cast({ type: 'raze', percent: 50 });
    expect(match.choices()).toEqual(['Port 1', 'Hill 1']);
    expect(match.choose({ county: 'Port', rival: 1 })).toEqual([
      hit('raze', 'Port'),
      { type: 'building', seat: 1, county: 'Port', building: 'castle', stands: false, source },
      { type: 'building', seat: 1, county: 'Port', building: 'barracks', stands: false, source },
    ]);
    expect(match.county('Port')).toMatchObject({ castle: null, barracks: null });
  },
  suborn() {
    const match = new Position({ offices: { Ann: { loyalTo: 1, power: 3 }, Bo: {}, Cy: { loyalTo: 0 } } });
    match.cast({ type: 'suborn', percent: 50 });
    expect(match.choices()).toEqual(['Ann 1']);
    expect(match.choose({ character: 'Ann', rival: 1 })).toEqual([
      hit('suborn', 'Ann'),
      { type: 'loyalty', character: 'Ann', power: 3, from: 1, to: 0, source },
    ]);
    expect(match.each('power')).toEqual([5, 0]);
  },
  estrange() {
    const match = new Position({ offices: { Ann: { loyalTo: 1, power: 3 } } });
    match.cast({ type: 'estrange', percent: 50 });
    expect(match.choose({ character: 'Ann', rival: 1 })).toEqual([
      hit('estrange', 'Ann'),
      { type: 'loyalty', character: 'Ann', power: 3, from: 1, to: null, source },
    ]);
    expect([match.each('power'), loyalties(match)]).toEqual([[0, 0], [null]]);
  },
  rob() {
    const match = new Position({ seats: 4, houses: { 0: { solidi: 1 }, 1: { solidi: 3 }, 3: { solidi: 9 } } });
    match.cast({ type: 'rob', percent: 50, amount: 5 }, { type: 'rob', percent: 50, amount: 5 });
    expect(match.choices()).toEqual(['1', '3']);
    expect(match.choose({ rival: 1 })).toMatchObject([
      hit('rob', null),
      { seat: 1, amount: -3 },
      { seat: 0, amount: 3 },
    ]);
    match.choose({ rival: 3 });
    expect(match.each('solidi')).toEqual([9, 0, 0, 4]);
  },
  slander() {
    const match = new Position({ seats: 3, houses: { 1: { legitimacy: 5 }, 2: { solidi: 1 } } });
    match.cast({ type: 'slander', percent: 50, amount: 2 });
    expect(match.choices()).toEqual(['1']);
    expect(match.choose({ rival: 1 })).toMatchObject([hit('slander', null), { seat: 1, amount: -2 }]);
    expect(match.each('legitimacy')).toEqual([0, 3, 0]);
  },
  sabotage() {
    const works = [3, 1, 0].map((paid) => [improvement(`At ${paid}`, { rounds: 4 }), paid]);
    const [match, sabotage] = [orange({ works }), { type: 'sabotage', percent: 50, amount: 2 }];
    match.cast(sabotage, sabotage);
    expect(match.choices()).toEqual(['At 3 1', 'At 1 1']);
    expect(match.choose({ card: 'At 3', rival: 1 })).toEqual([
      hit('sabotage', 'At 3'),
      { type: 'setback', seat: 1, card: 'At 3', paid: 1, rounds: 4 },
    ]);
    match.choose({ card: 'At 1', rival: 1 });
    expect(match.house(1).works.map(({ paid }) => paid)).toEqual([1, 0, 0]);
  },
  either() {
    const options = [4, 3, 0].map((solidi) => ({ cost: costing({ solidi }), effects: [gain(solidi + 1, 'wards')] }));
    const match = blue({ solidi: 3 });
    match.cast({ type: 'either', options });
    expect(match.choices()).toEqual(['1', '2']);
    expect(match.choose({ option: 1 })).toEqual([
      { type: 'option', seat: 0, option: 1, cost: costing({ solidi: 3 }), source },
      { type: 'change', seat: 0, resource: 'wards', amount: 4, total: 4, source },
    ]);
    expect(match.house().solidi).toBe(0);
  },
  gamble() {
    const match = blue({ barracks: ['Port'] });
    const gamble = { type: 'gamble', percent: 40, won: [gain(5, 'solidi')], lost: [gain(1, 'wards')] };
    match.roll = 40;
    expect(match.cast(gamble)[0]).toEqual({ type: 'gamble', seat: 0, percent: 40, roll: 40, success: true, source });
    match.roll = 41;
    expect(match.cast(gamble)[0]).toEqual({ type: 'gamble', seat: 1, percent: 40, roll: 41, success: false, source });
    expect(match.state.houses).toMatchObject([
      { solidi: 5, wards: 0 },
      { solidi: 0, wards: 1 },
    ]);
  },
  offer() {
    const match = new Position({ seats: 3, houses: { 1: { solidi: 2 }, 2: { solidi: 3 } } });
    match.cast({ type: 'offer', price: 3, yours: [gain(2, 'wards')], theirs: [gain(1, 'wards')], truce: 0 });
    expect(match.choices()).toEqual(['2']);
    expect(match.choose({ rival: 2 })).toEqual([{ type: 'offer', seat: 0, rival: 2, source }]);
    expect([match.state.toAct, match.choices()]).toEqual([2, ['true', 'false']]);
    const [answer] = match.choose({ accept: true });
    expect(answer).toEqual({ type: 'answer', seat: 2, rival: 0, accepted: true, source });
    expect(match.each('solidi')).toEqual([3, 2, 0]);
    expect(match.each('wards')).toEqual([2, 0, 1]);
    expect(match.state).toMatchObject({ truces: [], toAct: 1 });
  },
};

test('each kind of effect in the schema has a test', () => {
  const types = definitions.Effect.anyOf.map(({ properties }) => properties.type.const);
  expect(Object.keys(kinds).sort()).toEqual(types.sort());
});

describe('the effect', () => {
  for (const [type, check] of Object.entries(kinds)) test(type, check);
});

describe('several effects', () => {
  test('apply in order, each seeing what the last did, and wait while a target is asked for', () => {
    const match = new Position();
    const count = gain(1, 'solidi', { of: 'estates' });
    expect(typesOf(match.cast(gain(1, 'wards'), count, { type: 'settle', amount: 2 }, count))).toBe('change');
    expect(match.state.pending).toMatchObject([{ seat: 0, source, left: 2, proposer: null }, { effect: count }]);
    expect(typesOf(match.choose({ county: 'Port' }, { county: 'Port' }))).toBe('estate estate change');
    expect(match.house().solidi).toBe(2);
  });

  test('what an effect leads to comes before the next one', () => {
    const gamble = { type: 'gamble', percent: 50, won: [gain(1, 'wards')], lost: [] };
    expect(typesOf(new Position().cast(gamble, stability(-1)))).toBe('gamble change stability');
  });

  test('an improvement that hasten overpays is completed at once', () => {
    const match = blue({ works: [[improvement('Dome', { legitimacy: 4 }, { effects: [gain(1, 'wards')] }), 2]] });
    match.cast({ type: 'hasten', amount: 5 });
    expect(match.choose({ card: 'Dome' })[0]).toMatchObject({ paid: 3, rounds: 3 });
    expect(match.house()).toMatchObject({ works: [], improvements: ['Dome'], legitimacy: 4, wards: 1 });
  });

  test('a declined offer does nothing, and its card is spent', () => {
    const deal = { type: 'offer', price: 1, yours: [gain(2, 'wards')], theirs: [gain(1, 'wards')], truce: 2 };
    const match = new Position({ houses: { 0: { open: [card('Deal', { effects: [deal] })] }, 1: { solidi: 1 } } });
    match.play('Deal');
    expect(match.choose({ rival: 1 }, { accept: false }).slice(1)).toMatchObject([{ type: 'answer', accepted: false }]);
    expect(match.state).toMatchObject({ truces: [], played: ['Deal'], houses: [{ solidi: 0 }, { solidi: 1 }] });
  });
});
