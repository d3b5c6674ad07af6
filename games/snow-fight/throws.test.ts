import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { hitPercent, rollNeeded, snowFight } from './index.ts';
import { hex, Position, typesOf } from './staging.ts';

const shot = (piece, target) => ({ type: 'throw', piece, target });
const apart = (range, settings = {}) => new Position({ pieces: { 0: [0, 0], 2: [range, 0] }, ...settings });

describe.each([
  [1, 9, 60],
  [2, 12, 45],
  [3, 17, 20],
])('at range %i', (range, needed, percent) => {
  test(`${needed} hits, and ${needed - 1} misses`, () => {
    const match = apart(range);
    expect(match.throw(0, 2, needed - 1)).toEqual([
      {
        type: 'throw',
        seat: 0,
        piece: 0,
        from: hex(0, 0),
        target: 2,
        targetSeat: 1,
        to: hex(range, 0),
        range,
        card: null,
        snowballs: null,
        needed,
        roll: needed - 1,
        hit: false,
        extraTurn: false,
      },
    ]);
    expect(match.state.pieces[2].at).toEqual(hex(range, 0));
    expect(typesOf(apart(range).throw(0, 2, needed))).toBe('throw out');
  });

  test(`${percent}% of throws hit, and 5% earn a turn, on a die with 20 faces`, () => {
    const [{ state }, chance, throws] = [apart(range), fastChance(range), 20_000];
    const faces = new Set();
    let [hits, extraTurns] = [0, 0];
    for (let thrown = 0; thrown < throws; thrown++) {
      const copy = snowFight.clone(state);
      snowFight.apply(copy, 0, shot(0, 2), chance, ({ roll }) => roll === undefined || faces.add(roll));
      hits += Number(copy.pieces[2].at === null);
      extraTurns += copy.extraTurns;
    }
    expect(Math.abs((100 * hits) / throws - percent)).toBeLessThan(1.2);
    expect(Math.abs((100 * extraTurns) / throws - 5)).toBeLessThan(0.6);
    expect(faces).toEqual(new Set(Array.from({ length: 20 }, (_, face) => face + 1)));
    expect(hitPercent(state, hex(0, 0), hex(range, 0))).toBe(percent);
  });
});

test.each([
  [{}, [9, 12, 17, undefined]],
  [{ preset: 'playtest1' }, [9, 12, undefined, undefined]],
  [{ preset: 'v01' }, [9, 12, undefined, undefined]],
  [{ preset: 'v01', range: 3, rollAtRange1: 1, rollAtRange2: 5, rollAtRange3: 20 }, [1, 5, 20, undefined]],
])('under %j the rolls needed at ranges 1 to 4 are %j', (settings, rolls) => {
  const { state } = new Position(settings);
  expect([1, 2, 3, 4].map((range) => rollNeeded(state, hex(0, 0), hex(range, 0)))).toEqual(rolls);
});

test('a barrier blocks a throw, and neither a piece nor a home does', () => {
  const blocked = new Position({ pieces: { 0: [0, 0], 2: [1, 1], 3: [2, 0] }, barriers: [[0, 1]] });
  expect(blocked.why(shot(0, 2))).toBe('the barrier on (0, 1) blocks the line from (0, 0) to (1, 1)');
  expect(hitPercent(blocked.state, hex(0, 0), hex(1, 1))).toBe(0);
  expect(blocked.why(shot(0, 3))).toBeUndefined();
  expect(new Position({ pieces: { 0: [4, 0], 3: [5, 0], 2: [7, 0] } }).why(shot(0, 2))).toBeUndefined();
});

test('a target must be an enemy, on the board and in range', () => {
  const match = new Position({ pieces: { 0: [0, 0], 1: [1, 0], 2: [4, 0] } });
  match.state.pieces[3].returnRound = 2;
  expect([1, 2, 3, 4].map((target) => match.why(shot(0, target)))).toEqual([
    'piece 1 is your own',
    'piece 2 is 4 hexes from piece 0, and this snowball flies 3',
    'piece 3 is off the board until round 2',
    'there is no piece 4; pieces are 0 to 3',
  ]);
});

describe('throws in a turn', () => {
  const pieces = { 0: [0, 0], 1: [0, 1], 2: [1, 0] };

  test.each(['playtest2', 'playtest1'])('under %s are one for each piece, before or after its steps', (preset) => {
    const match = new Position({ pieces, preset });
    match.throw(0, 2, 1);
    expect(match.why(shot(0, 2))).toBe('piece 0 has no throws left: each piece has 1 a turn');
    const events = [...match.walk(0, [-1, 0]), ...match.walk(1, [1, 1]), ...match.throw(1, 2, 1)];
    expect(typesOf(events)).toBe('move move throw');
  });

  test('under v01 are one for the seat', () => {
    const match = new Position({ pieces, preset: 'v01' });
    match.throw(0, 2, 1);
    expect(match.why(shot(1, 2))).toBe('piece 1 has no throws left: your pieces share 1 a turn');
  });

  test('follow throwsPerTurn', () => {
    const match = new Position({ pieces, throwsPerTurn: 2 });
    match.throw(0, 2, 1);
    match.throw(0, 2, 1);
    expect(match.state.pieces.map(({ throwsLeft }) => throwsLeft)).toEqual([0, 2, 0, 0]);
  });
});
