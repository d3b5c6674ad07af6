import { describe, expect, test } from 'vitest';
import { gain } from './content/shorthand.ts';
import { improvement, only, Position, typesOf } from './staging.ts';
import { attackTypes } from './vocabulary.ts';

const victim = { solidi: 5, legitimacy: 5, estates: { Port: 2, Hill: 1 }, works: [[improvement('Dome'), 2]] };
const offices = { Ann: { loyalTo: 1 } };

function burn({ blue = {}, orange = {}, green = {}, percent = 50, ...settings }) {
  const match = new Position({ ...settings, seats: 3, houses: [blue, { ...victim, ...orange }, green] });
  match.cast({ type: 'burn', percent, amount: 1 });
  return match.choose({ county: 'Port', rival: 1 })[0];
}

test.each([
  ['nothing else', 50, {}],
  ["the rival's castle there", 25, { orange: { castles: ['Port'] } }],
  ['that castle at castlePercent=40', 10, { orange: { castles: ['Port'] }, castlePercent: 40 }],
  ["the rival's castle elsewhere", 50, { orange: { castles: ['Hill'] } }],
  ["a third seat's castle there", 50, { green: { castles: ['Port'] } }],
  ["the attacker's castle there", 50, { blue: { castles: ['Port'] } }],
  ['two barracks anywhere', 70, { blue: { barracks: ['Cape', 'Isle'] } }],
  ['two barracks at barracksPercent=7', 64, { blue: { barracks: ['Cape', 'Isle'] }, barracksPercent: 7 }],
  ["the rival's barracks", 50, { orange: { barracks: ['Port'] } }],
  ['a barracks and a castle', 35, { blue: { barracks: ['Cape'] }, orange: { castles: ['Port'] } }],
  ['a printed 100', 95, { percent: 100 }],
  ['a printed 10 and a castle', 5, { percent: 10, orange: { castles: ['Port'] } }],
])('with %s, the odds are %i', (_, percent, sketch) => {
  expect(burn(sketch).percent).toBe(percent);
});

describe.each(attackTypes)('%s', (type) => {
  function attempt(roll, house = {}) {
    const match = new Position({ houses: { 1: { ...victim, ...house } }, offices });
    match.roll = roll;
    match.cast({ type, percent: 60, amount: 1 }, gain(1, 'wards'));
    const holdings = () => structuredClone([match.house(1), match.state.counties, match.state.offices]);
    return { before: holdings(), events: match.act(match.legal()[0]), after: holdings() };
  }

  test('succeeds on a roll of its odds', () => {
    const { before, events, after } = attempt(60, { barracks: ['Port'] });
    expect(events[0]).toMatchObject({ aim: type, percent: 60, roll: 60, success: true });
    expect(after).not.toEqual(before);
  });

  test("does nothing on one more, and the card's other effects still apply", () => {
    const { before, events, after } = attempt(61, { barracks: ['Port'] });
    expect(events).toMatchObject([{ roll: 61, success: false }, { resource: 'wards' }]);
    expect(after).toEqual(before);
  });

  test('is hindered by a castle only if it aims at a county', () => {
    const { events } = attempt(1, { castles: ['Port'] });
    expect(events[0].percent).toBe(['seize', 'burn', 'raze'].includes(type) ? 35 : 60);
  });
});

test('seeded rolls run from 1 to 100, and succeed as often as the odds say', () => {
  const match = new Position({ seed: 'rolls', houses: { 1: { legitimacy: 1e6 } } });
  const tries = 40_000;
  match.cast({ type: 'slander', percent: 5, amount: 1 });
  const [task] = match.state.pending;
  task.left = tries;
  const attacks = Array.from({ length: tries }, () => match.choose({ rival: 1 })[0]);
  expect([...new Set(attacks.map(({ roll }) => roll))].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 100 }, (_, index) => index + 1),
  );
  // A standard deviation is 0.11 points, so odds of 4 or 6 would be far outside.
  expect(Math.abs((100 * (1e6 - match.house(1).legitimacy)) / tries - 5)).toBeLessThan(0.4);
});

test("raze spares another seat's building in the county", () => {
  const match = new Position({ houses: { 0: { castles: ['Port'] }, 1: { barracks: ['Port'] } } });
  match.cast({ type: 'raze', percent: 50 });
  expect(typesOf(match.choose({ county: 'Port', rival: 1 }))).toBe('attack building');
  expect(match.county('Port')).toMatchObject({ castle: 0, barracks: null });
});

test("seize takes no more than the rival has, and none of a third seat's", () => {
  const match = new Position({ seats: 3, houses: { 1: { estates: { Port: 1 } }, 2: { estates: { Port: 3 } } } });
  match.cast({ type: 'seize', percent: 50, amount: 6 });
  expect(match.choices()).toEqual(['Port 1', 'Port 2']);
  expect(only(match.choose({ county: 'Port', rival: 1 }), 'estate')).toMatchObject([{ amount: -1 }, { amount: 1 }]);
  expect(match.county('Port').estates).toEqual([1, 0, 3]);
});

describe('a truce', () => {
  function atPeace(truce) {
    const match = new Position({ seats: 3, houses: Array(3).fill({ legitimacy: 9 }) });
    match.cast({ type: 'offer', price: 0, yours: [], theirs: [], truce });
    match.choose({ rival: 1 }, { accept: true });
    return match;
  }

  function prey(match, seat) {
    while (match.state.toAct !== seat) match.pass();
    match.cast({ type: 'slander', percent: 50, amount: 1 });
    const rivals = match.legal().map(({ rival }) => rival);
    match.choose({ rival: rivals[0] });
    return rivals;
  }

  test('binds both of its seats, and no other', () => {
    const match = atPeace(1);
    expect([1, 2, 0].map((seat) => prey(match, seat))).toEqual([[2], [0, 1], [2]]);
  });

  test.each([1, 3])('of %i rounds counts the one that it is made in', (rounds) => {
    const match = atPeace(rounds);
    expect(match.state.truces).toEqual([{ seats: [0, 1], lastRound: rounds }]);
    match.endRound(rounds - 1);
    expect(prey(match, 0)).toEqual([2]);
    match.endRound();
    expect(prey(match, 0)).toEqual([1, 2]);
  });
});
