import { expect, test } from 'vitest';
import { winter } from './index.ts';
import { Position } from './staging.ts';

const { state } = new Position({
  blue: [
    { x: 5, y: 5, food: 3, endurance: 42.5 },
    { x: 6, y: 5, food: 4, junk: 2 },
  ],
  orange: [{ x: 8, y: 5, junk: 5 }],
  zombies: [{ x: 7, y: 7 }],
  flags: [{ x: 2, y: 2 }],
  piles: [{ x: 2, y: 3, food: 12 }],
  settings: { fogOfWar: true },
});

test("the measures add up each seat's survivors", () => {
  expect(winter.measures(winter.view(state, 'referee'))).toEqual({
    'Food stored': [12, 0],
    Survivors: [2, 1],
    'Food carried': [7, 0],
    Endurance: [142.5, 100],
    'Junk carried': [2, 5],
    Zombies: 1,
  });
});

test('in fog a seat has only its own figures, since it cannot tell that it sees all of the others', () => {
  expect(winter.measures(winter.view(state, 1))).toEqual({
    'Food stored': [null, 0],
    Survivors: [null, 1],
    'Food carried': [null, 0],
    Endurance: [null, 100],
    'Junk carried': [null, 5],
    Zombies: null,
  });
  expect(new Set(Object.values(winter.measures(winter.view(state, 'spectator'))).flat())).toEqual(new Set([null]));
});
