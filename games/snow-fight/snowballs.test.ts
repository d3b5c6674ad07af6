import { describe, expect, test } from 'vitest';
import { byPile, snowFight } from './index.ts';
import { hex, Position } from './staging.ts';

const [make, gather] = ['make', 'gather'].map((type) => (piece) => ({ type, piece }));
const pieces = { 0: [2, 0], 1: [3, 0], 2: [3, -1] };
const counted = (sketch) => new Position({ inventory: 'counted', pieces, ...sketch });
const steps = ({ state }) => state.pieces.slice(0, 2).map(({ stepsLeft }) => stepsLeft);

test('without an inventory there is no count, no pile and nothing to refill', () => {
  const match = new Position({ pieces });
  expect([match.state.teams[0].snowballs, match.state.board.pile]).toEqual([null, []]);
  expect(match.why(make(0))).toBe('there is no need to make snowballs: inventory is "unlimited"');
});

test('a seat starts with 4, and each throw by either piece spends one, hit or miss', () => {
  expect(counted().state.teams.map(({ snowballs }) => snowballs)).toEqual([4, 4]);
  const match = counted({ held: 1 });
  expect(match.throw(0, 2, 1)[0].snowballs).toBe(0);
  expect(match.why({ type: 'throw', piece: 1, target: 2 })).toBe('you have no snowballs left');
  expect(counted().throw(1, 2, 15)[0].snowballs).toBe(3);
});

describe('making', () => {
  test("gives 2, up to the most, for all of one piece's steps, and leaves it its throw", () => {
    const match = counted({ held: 1 });
    expect(match.act(make(0))).toEqual([{ type: 'make', seat: 0, piece: 0, at: hex(2, 0), gained: 2, snowballs: 3 }]);
    expect([steps(match), match.state.pieces[0].throwsLeft]).toEqual([[0, 3], 1]);
    expect(match.why(make(0))).toBe('making snowballs takes 3 steps, and piece 0 has 0 left');
    expect(match.act(make(1))).toMatchObject([{ gained: 1, snowballs: 4 }]);
  });

  test('is refused after a step, and with a full inventory', () => {
    const match = counted({ held: 0 });
    match.walk(0, [1, 0]);
    expect(match.why(make(0))).toBe('making snowballs takes 3 steps, and piece 0 has 2 left');
    expect(counted().why(make(0))).toBe('you already have 4 snowballs, and can hold no more');
  });

  test("takes all of the seat's steps where they are shared", () => {
    const match = counted({ held: 0, movement: 'shared', snowballsMade: 5, maxSnowballs: 6 });
    expect(match.act(make(1))).toMatchObject([{ gained: 5 }]);
    expect(steps(match)).toEqual([0, 0]);
  });
});

test('gathering fills the inventory for nothing, on the pile or next to it', () => {
  const match = counted({ held: 1 });
  expect([0, 1, 2, 3].map((q) => byPile(match.state, hex(q, 0)))).toEqual([true, true, true, false]);
  expect(match.why(gather(1))).toBe('piece 1 is neither on nor next to the pile: (0, 0), (1, 0)');
  expect(match.act(gather(0))).toEqual([{ type: 'gather', seat: 0, piece: 0, at: hex(2, 0), gained: 3, snowballs: 4 }]);
  expect(steps(match)).toEqual([3, 3]);
  expect(match.why(gather(0))).toMatch('can hold no more');
});

test.each([
  ['both', ['make', 'gather'], 2],
  ['make', ['make'], 0],
  ['pile', ['gather'], 2],
])('refill %s allows %j', (refill, allowed, pileHexes) => {
  const match = counted({ held: 0, refill });
  const types = snowFight
    .legal(match.state, 0)
    .flatMap(({ type, piece }) => (piece === 0 && type !== 'move' ? type : []));
  expect([types, match.state.board.pile.length]).toEqual([allowed, pileHexes]);
  for (const type of ['make', 'gather'].filter((other) => !allowed.includes(other))) {
    expect(match.why({ type, piece: 0 })).toBe(`you cannot ${type}: refill is "${refill}"`);
  }
});
