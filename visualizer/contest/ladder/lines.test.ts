import { expect, test } from 'vitest';
import { keepStyles, spread, timeTicks } from './lines.ts';

test('a team keeps its style while others come and go', () => {
  const styles = new Map();
  keepStyles(styles, ['a', 'b', 'c']);
  keepStyles(styles, ['d', 'c', 'e', 'a']);
  expect(Object.fromEntries(styles)).toEqual({ a: 0, d: 1, c: 2, e: 3 });
});

test('names at the ends of lines neither overlap nor leave the plot', () => {
  expect(spread([10, 12, 50, 99, 100], 10, 100)).toEqual([10, 20, 50, 90, 100]);
});

test.each([1, 50, 3600, 86_400, 30 * 86_400, 300 * 86_400])('%d seconds have a few ticks, each its own', (seconds) => {
  const from = Date.parse('2030-03-01T10:07:13.400Z');
  const ticks = timeTicks(from, from + seconds * 1000, 8);
  expect(ticks.length).toBeGreaterThan(0);
  expect(ticks.length).toBeLessThanOrEqual(8);
  expect(new Set(ticks.map(({ label }) => label)).size).toBe(ticks.length);
  expect(ticks.every(({ ms }) => ms >= from && ms <= from + seconds * 1000)).toBe(true);
});
