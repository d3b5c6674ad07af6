import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import {
  allHexes,
  defaults,
  distance,
  distanceMap,
  enemiesOf,
  flagHex,
  hexesInReach,
  homeOf,
  isFree,
  neighbours,
  pieceAt,
  piecesOf,
  shortestPath,
  snowFight,
  terrainAt,
} from './index.ts';
import { hex, Position } from './staging.ts';

test('a path goes round barriers and pieces, or through pieces if asked', () => {
  const { state } = new Position({ pieces: { 0: [0, 0], 2: [1, -1], 3: [0, 1] }, barriers: [[1, 0]] });
  const [from, to] = [hex(0, 0), hex(2, 0)];
  expect(shortestPath(state, from, to)).toHaveLength(5);
  expect(distanceMap(state, to)(from)).toBe(5);
  expect(shortestPath(state, from, to, { throughPieces: true })).toEqual([hex(0, 1), hex(1, 1), hex(2, 0)]);
  expect(distanceMap(state, to, { throughPieces: true })(from)).toBe(3);
});

test('a path takes the nearest of several goals, and is empty on one', () => {
  const { state } = new Position({ pieces: { 0: [0, 0] } });
  expect(shortestPath(state, hex(0, 0), [hex(3, 0), hex(-2, 0)])).toEqual([hex(-1, 0), hex(-2, 0)]);
  expect(shortestPath(state, hex(0, 0), hex(0, 0))).toEqual([]);
  expect(distanceMap(state, hex(0, 0))(hex(0, 0))).toBe(0);
});

test('a path to a home or to a piece stops next to it, unless the home can be entered', () => {
  const pieces = { 0: [3, 0], 2: [0, 0] };
  const { state } = new Position({ pieces });
  expect(shortestPath(state, hex(3, 0), flagHex(state, 1))).toEqual([hex(4, 0), hex(5, 0)]);
  expect(shortestPath(state, hex(3, 0), hex(0, 0))).toEqual([hex(2, 0), hex(1, 0)]);
  expect(shortestPath(new Position({ pieces, preset: 'v01' }).state, hex(3, 0), hex(6, 0))).toHaveLength(3);
});

test('where there is no way, there is no path and the distance is Infinity', () => {
  const { state } = new Position({ barriers: neighbours(hex(0, 0)).map(({ q, r }) => [q, r]) });
  expect(shortestPath(state, hex(0, 0), hex(3, 0))).toBeUndefined();
  const steps = distanceMap(state, hex(3, 0));
  expect([hex(0, 0), hex(1, 0), hex(35, -1), hex(0, 99)].map(steps)).toEqual(Array(4).fill(Infinity));
});

test('a home has a distance and can start a path, but no path goes through one', () => {
  const { state } = new Position({});
  expect(distanceMap(state, hex(3, 0))(flagHex(state, 1))).toBe(3);
  expect(shortestPath(state, homeOf(state, 0), homeOf(state, 1))).toHaveLength(10);
  expect(shortestPath(state, hex(5, 0), hex(7, 0))).toHaveLength(3);
  expect(shortestPath(state, hex(5, 0), hex(7, 0))).not.toContainEqual(hex(6, 0));
});

test('each step of a path is a legal move, and there are as many as the distance map says', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 4 }), (seed, seats) => {
    const chance = fastChance(seed);
    const state = snowFight.setup({ ...defaults, piecesPerSeat: 4 }, seats, chance, chance);
    const free = chance.shuffle(allHexes(state).filter((cell) => isFree(state, cell)));
    for (const piece of state.pieces) Object.assign(piece, { at: free.pop(), returnRound: null, stepsLeft: 99 });
    state.flags = state.flags.map((flag) => ({ ...flag, at: null }));
    const [goal, [piece]] = [chance.pick(allHexes(state)), state.pieces];
    const path = shortestPath(state, piece.at, goal);
    expect(path?.length ?? Infinity).toBe(distanceMap(state, goal)(piece.at));
    for (const to of path ?? []) {
      expect(snowFight.check(state, 0, { type: 'move', piece: 0, to })).toBeUndefined();
      piece.at = to;
    }
    if (path) expect(distance(piece.at, goal)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('the lookups find terrain, pieces and flags', () => {
  const sketch = { pieces: { 1: [0, 2], 2: [3, 0] }, barriers: [[5, 1]], flags: { 0: 2 }, inventory: 'counted' };
  const view = snowFight.view(new Position(sketch).state, 0);
  const terrains = [hex(0, 2), hex(0, 0), hex(6, 0), hex(5, 1), hex(9, 0)].map((cell) => terrainAt(view, cell));
  expect(terrains).toEqual(['snow', 'pile', 'home', 'barrier', 'outside']);
  expect([piecesOf(view, 0), enemiesOf(view, 0)]).toMatchObject([[{ id: 1 }], [{ id: 2 }]]);
  expect([pieceAt(view, hex(3, 0))?.id, pieceAt(view, hex(2, 0))]).toEqual([2, undefined]);
  expect([flagHex(view, 0), flagHex(view, 1), homeOf(view, 0)]).toEqual([hex(3, 0), hex(6, 0), hex(-5, 0)]);
  expect(hexesInReach(view, hex(6, 0))).toEqual([hex(6, -1), hex(7, -1), hex(5, 0), hex(7, 0), hex(6, 1)]);
  expect(hexesInReach(new Position({ preset: 'v01' }).state, hex(6, 0))).toEqual([hex(6, 0)]);
  expect(() => homeOf(view, 2)).toThrow('there is no seat 2; seats are 0 to 1');
});
