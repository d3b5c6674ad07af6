import { describe, expect, test } from 'vitest';
import { gain, stability } from './content/shorthand.ts';
import { ascension } from './index.ts';
import { character, eventCard, improvement, only, Position, typesOf } from './staging.ts';

const settle = { type: 'settle', amount: 2 };
const asked = ({ state }) => `turn ${state.turn}, round ${state.round}: ${state.phase} ${state.toAct}`;
const trio = (more) => new Position({ seats: 3, ...more });

test('the last seat left wins, and the others rank by how long they stayed', () => {
  const match = trio({ houses: { 1: { estates: { Vale: 6 } } } });
  match.cast(settle);
  expect([2, 2, 1, 0].map((seat) => typesOf(match.forfeit(seat)))).toEqual(['forfeit', '', 'forfeit', '']);
  expect(ascension.status(match.state)).toMatchObject({ ranks: [1, 2, 3], reason: 'Blue is the last claimant left' });
  expect(match.state).toMatchObject({ ending: { by: 'forfeit', winners: [0] }, toAct: null, pending: [] });
});

test('a seat that left ranks last, even after a collapse that nobody wins', () => {
  const match = trio({ collapse: 'nobody', houses: { 1: { legitimacy: 9 } } });
  match.forfeit(1);
  match.cast(stability(-20));
  match.endRound();
  expect(ascension.status(match.state).ranks).toEqual([1, 3, 1]);
});

test('a seat that left cannot take the throne', () => {
  const match = trio({ victory: 'combined', houses: { 1: { legitimacy: 60 } } });
  match.forfeit(1);
  match.endRound();
  expect(match.state.ending).toBeNull();
});

describe('what a seat leaves', () => {
  const house = { estates: { Isle: 1 }, castles: ['Isle'], barracks: ['Isle'], manpower: 2, solidi: 5, blind: ['A'] };
  const left = (more) => {
    const works = [[improvement('Dome'), 1]];
    const match = trio({ houses: { 1: { ...house, works } }, offices: { Ann: { loyalTo: 1 } }, ...more });
    match.forfeit(1);
    return match;
  };

  test('is free for the others, but its cards stay hidden', () => {
    const match = left();
    expect(match.county('Isle')).toMatchObject({ estates: [0, 0, 0], castle: null, barracks: null });
    expect(match.state.offices[0].loyalTo).toBeNull();
    expect(ascension.view(match.state, 0).houses[1]).toMatchObject({ power: 0, manpower: 0, hand: [], handSize: 1 });
  });

  test('cannot be attacked, exposed or bargained with', () => {
    const match = left();
    const attacks = ['rob', 'sabotage'].map((type) => ({ type, percent: 50, amount: 1 }));
    match.cast(gain(1, 'wards'), ...attacks, { type: 'expose' }, { type: 'offer', price: 0, yours: [], theirs: [] });
    expect([match.state.pending.length, match.choices()]).toEqual([1, ['2']]);
  });

  test('gets no turn, income, instalment or event, and the token passes it by', () => {
    const match = left({ events: [eventCard('Omen', { hits: { type: 'fewest', tally: { of: 'power' } } })] });
    const events = match.endRound(2);
    expect(events.filter(({ seat }) => seat === 1)).toEqual([]);
    expect(only(events, 'round').map(({ startingSeat }) => startingSeat)).toEqual([2, 0]);
    expect(only(events, 'event').map(({ hits }) => hits.join(''))).toEqual(['20', '02']);
  });
});

describe('in the claim phase', () => {
  const characters = ['Ann', 'Bo', 'Cy'].map((name) => character(name));
  const choosing = () => trio({ phase: 'claim', characters, deck: [...'ABCDEFGHI'] });
  const claim = (match) => match.act(match.legal()[0]);

  test('in turn, the next seat chooses, and the one that left is dealt no hand', () => {
    const match = choosing();
    match.forfeit(2);
    expect(asked(match)).toBe('turn 2, round 0: claim 1');
    claim(match);
    claim(match);
    expect(match.each('claimant')).toEqual(['Bo', 'Ann', null]);
    expect(match.each('handSize')).toEqual([3, 3, 0]);
  });

  test('out of turn, its claimant stays taken', () => {
    const match = choosing();
    claim(match);
    match.forfeit(2);
    expect([asked(match), match.choices()]).toEqual(['turn 2, round 0: claim 1', ['Bo', 'Cy']]);
  });

  test('by the first seat, the match opens with the next one as its starting seat', () => {
    const match = choosing();
    claim(match);
    claim(match);
    expect(only(match.forfeit(0), 'round')).toEqual([{ type: 'round', round: 1, startingSeat: 1 }]);
    expect(asked(match)).toBe('turn 4, round 1: play 1');
    match.endRound();
    expect(match.state.startingSeat).toBe(2);
  });
});

describe('among passes', () => {
  test('by the only seat yet to pass, the phase ends', () => {
    const match = trio();
    match.pass(2);
    match.forfeit(2);
    expect(asked(match)).toBe('turn 4, round 2: play 1');
  });

  test('by a seat that has passed, the others must still pass', () => {
    const match = new Position({ seats: 4 });
    match.pass(2);
    match.forfeit(0);
    expect([asked(match), match.state.passed]).toEqual(['turn 3, round 1: play 2', [1]]);
    match.pass();
    expect(asked(match)).toBe('turn 4, round 1: play 3');
    match.pass();
    expect(asked(match)).toBe('turn 5, round 2: play 3');
  });

  test.each(['repeated', 'once'])('in a %s draft, the turn goes to the next seat', (drafting) => {
    const match = trio({ phase: 'draft', drafting, row: [['A', 'B']], houses: Array(3).fill({ solidi: 2 }) });
    match.act({ type: 'draft', card: 'A', section: 1 });
    match.forfeit(1);
    expect(asked(match)).toBe('turn 3, round 1: draft 2');
    match.pass();
    expect(asked(match)).toBe('turn 4, round 1: play 0');
  });
});

describe('while a target is asked for', () => {
  test('by the seat that is asked, the rest of its card is dropped', () => {
    const match = trio();
    match.cast(settle, stability(-5));
    expect(typesOf(match.forfeit(0))).toBe('forfeit');
    expect([asked(match), match.state.pending]).toEqual(['turn 2, round 1: play 1', []]);
  });

  test('by the seat that is up next, the choice goes on and that seat is skipped', () => {
    const match = trio();
    match.cast(settle);
    match.forfeit(1);
    expect(asked(match)).toBe('turn 1, round 1: play 0');
    match.choose({ county: 'Port' }, { county: 'Port' });
    expect(asked(match)).toBe('turn 2, round 1: play 2');
  });

  test('by the only target, the card goes on to its next effect', () => {
    const match = trio({ houses: { 2: { solidi: 5 } } });
    match.cast({ type: 'rob', percent: 50, amount: 1 }, gain(1, 'wards'));
    expect(typesOf(match.forfeit(2))).toBe('forfeit change');
    expect(asked(match)).toBe('turn 2, round 1: play 1');
  });

  test("for an event, only that seat's share is dropped", () => {
    const match = new Position({ seats: 4, events: [eventCard('Omen', { effects: [settle] })] });
    match.endRound();
    match.forfeit(0);
    expect(asked(match)).toBe('turn 5, round 2: event 3');
    match.forfeit(3);
    expect(asked(match)).toBe('turn 6, round 2: event 1');
    expect(match.state.pending.map(({ seat }) => seat)).toEqual([1, 2]);
  });
});

describe('during an offer from Blue to Green', () => {
  function offered() {
    const match = trio();
    match.cast({ type: 'offer', price: 0, yours: [settle], theirs: [settle], truce: 3 }, gain(1, 'wards'));
    match.choose({ rival: 2 });
    return match;
  }

  test.each([
    [0, 'turn 2, round 1: play 1', 0],
    [1, 'turn 1, round 1: play 2', 0],
    [2, 'turn 2, round 1: play 1', 1],
  ])('by seat %i before the answer, it is %s', (seat, next, wards) => {
    const match = offered();
    match.forfeit(seat);
    expect([asked(match), match.house().wards]).toEqual([next, wards]);
  });

  test('by Blue after the answer, Green keeps its side and the truce ends', () => {
    const match = offered();
    match.choose({ accept: true });
    match.forfeit(0);
    expect(match.state).toMatchObject({ toAct: 2, truces: [], pending: [{ seat: 2, left: 2 }] });
  });
});

test.each([
  [0, 'turn 2, round 1: play 1'],
  [1, 'turn 1, round 1: play 0'],
])('during a steer, a forfeit by seat %i leaves the events as they were shown', (seat, next) => {
  const match = trio({ events: ['Comet', 'Flood', 'Frost'].map((name) => eventCard(name)) });
  match.cast({ type: 'steer', amount: 2 });
  expect([typesOf(match.forfeit(seat)), asked(match)]).toEqual(['forfeit', next]);
  expect(ascension.view(match.state, 'spectator').upcoming.map(({ event }) => event)).toEqual(['Comet', 'Flood']);
});
