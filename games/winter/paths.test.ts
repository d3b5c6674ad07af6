import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import {
  defaults,
  distance,
  distanceMap,
  isFree,
  mirror,
  neighbours,
  shortestPath,
  tilesWithin,
  winter,
} from './index.ts';
import { Position } from './staging.ts';

const from = { x: 5, y: 5 };

test('distance is Manhattan, and the map has edges', () => {
  expect(distance(from, { x: 2, y: 9 })).toBe(7);
  expect(neighbours({ x: 39, y: 0 })).toEqual([
    { x: 38, y: 0 },
    { x: 39, y: 1 },
  ]);
  expect([tilesWithin(from, 2).length, tilesWithin({ x: 0, y: 0 }, 2).length]).toEqual([13, 6]);
});

test('a walk goes around walls, units and fires, and may end on a unit', () => {
  const { state } = new Position({ walls: [{ x: 6, y: 5 }], zombies: [{ x: 6, y: 4 }], fires: [{ x: 6, y: 6 }] });
  const stepsTo = distanceMap(state, from);
  expect([from, { x: 6, y: 4 }, { x: 7, y: 5 }].map(stepsTo)).toEqual([0, 2, 6]);
  expect(
    [
      { x: 6, y: 5 },
      { x: -1, y: 5 },
    ].map(stepsTo),
  ).toEqual([Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]);
  expect(distanceMap(state, from, [])({ x: 7, y: 5 })).toBe(4);
  expect(shortestPath(state, from, { x: 6, y: 4 })).toEqual([
    { x: 5, y: 4 },
    { x: 6, y: 4 },
  ]);
});

test('a path goes to the nearest of several tiles, is empty on arrival, and is undefined without a way', () => {
  const { state } = new Position({ walls: neighbours({ x: 9, y: 9 }) });
  expect(
    shortestPath(state, from, [
      { x: 0, y: 0 },
      { x: 5, y: 6 },
    ]),
  ).toEqual([{ x: 5, y: 6 }]);
  expect(shortestPath(state, from, from)).toEqual([]);
  for (const to of [{ x: 9, y: 9 }, { x: 9, y: 8 }, []]) expect(shortestPath(state, from, to)).toBeUndefined();
});

test('in a town, each path can be walked, is as long as the distance map says, and has a mirror image', () => {
  const walkable = (seed, x, y) => {
    const state = winter.setup(defaults, 2, fastChance(seed), fastChance(0));
    const [start, goal] = [state.survivors[1], { x, y }];
    const path = shortestPath(state, start, goal);
    expect(path?.length ?? Number.POSITIVE_INFINITY).toBe(distanceMap(state, start)(goal));
    expect(shortestPath(state, mirror(start), mirror(goal))).toEqual(path?.map(mirror));
    expect((path ?? []).filter((tile, index) => distance(tile, path[index - 1] ?? start) !== 1)).toEqual([]);
    expect((path ?? []).slice(0, -1).filter((tile) => !isFree(state, tile))).toEqual([]);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(39), fc.nat(19), walkable), { seed: 1 });
});
