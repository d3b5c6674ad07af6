import { expect, test } from 'vitest';
import { overlaps } from './areas.ts';
import { arrange } from './labels.ts';

const pane = { x: 0, y: 0, width: 900, height: 300 };
const stackAt = (x, y, width = 60) => ({
  area: { middle: { x, y }, reach: { x: 10, y: 10 }, pane },
  width,
  height: 18,
});

test('labels of neighbouring places step aside for each other, and stay in their pane', () => {
  const boxes = arrange([10, 30, 50, 70].map((x) => stackAt(x, 10)));
  expect(boxes.map((box) => boxes.filter((other) => overlaps(box, other)).length)).toEqual([1, 1, 1, 1]);
  expect(boxes.filter(({ x, y }) => x < 0 || y < 0)).toEqual([]);
});

test('a label goes above its place, unless an arrow points there', () => {
  expect(arrange([stackAt(100, 100)])[0].y).toBeLessThan(100);
  expect(arrange([stackAt(100, 100)], [stackAt(100, 80).area])[0].y).toBeGreaterThan(100);
});

test('in a crowd a label is on its own place or nowhere', () => {
  const boxes = arrange(Array.from({ length: 30 }, (_, index) => stackAt(50 + 20 * index, 100, 30)));
  expect(boxes.slice(0, 3).map((box) => box && box.x + 15)).toEqual([50, undefined, 90]);
});
