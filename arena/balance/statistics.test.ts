import { expect, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { isUneven, rate } from './statistics.ts';

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the error of %i in %i reaches the far end of Wilson’s interval', (count, of, low, high) => {
  const { value, error } = rate(count, of);
  expect(error).toBeCloseTo(Math.max(value - low, high - value), 3);
});

test('the error covers the true rate about 95 times in 100', () => {
  const chance = fastChance('coverage');
  const covered = Array.from({ length: 2000 }, () => {
    const { value, error } = rate(Array.from({ length: 400 }, () => chance.int(2)).filter(Boolean).length, 400);
    return Math.abs(value - 0.5) <= error;
  });
  expect(covered.filter(Boolean).length / 2000).toBeCloseTo(0.95, 1.5);
});

test.each([2, 3, 4, 5, 16])('%i fair seats are called uneven about 5 times in 100', (seats) => {
  const chance = fastChance(seats);
  const alarms = Array.from({ length: 2000 }, () => {
    const wins = Array(seats).fill(0);
    for (let match = 0; match < 400; match++) wins[chance.int(seats)]++;
    return isUneven(wins);
  });
  expect(alarms.filter(Boolean).length / 2000).toBeCloseTo(0.05, 1.5);
});

test('a seat 8 points from fair in 400 matches is uneven, and no wins at all are not', () => {
  expect([isUneven([232, 168]), isUneven([132, 89, 89, 90]), isUneven([0, 0])]).toEqual([true, true, false]);
});
