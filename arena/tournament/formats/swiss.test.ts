import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byeCounts, everyField, expectSound, gap, pairCounts, seatCounts } from '../../../test/support/fields.ts';
import { atRandom, newSchedule, playOut, ranksBy } from '../../../test/support/simulation.ts';
import { range } from '../meetings.ts';
import { cheapestPairs, everyPairing } from './matching.ts';

const bySeed = ({ bots }) => ranksBy(bots.map((bot) => -bot));
const swiss = (count, options, ranksOf = atRandom(count)) =>
  playOut(newSchedule(count, { format: 'swiss', ...options }), ranksOf);

test('the upper half meets the lower, and then winners meet winners', () => {
  const { meetings } = swiss(8, {}, bySeed);
  const round = (number) => meetings.filter((own) => own.round === number).map(({ bots }) => bots.toSorted().join(''));
  expect([round(1), round(2), round(3)[0], round(4)]).toEqual([
    ['04', '15', '26', '37'],
    ['02', '13', '46', '57'],
    '01',
    [],
  ]);
});

test('the matching library finds the cheapest pairs, with costs as far apart as ours', () => {
  const price = fc
    .tuple(fc.nat(1), fc.nat(2), fc.nat(500))
    .map(([bye, rematch, rest]) => bye * 2e14 + rematch * 1e12 + rest);
  fc.assert(
    fc.property(
      fc.constantFrom(2, 4, 6, 8, 10),
      fc.array(price, { minLength: 100, maxLength: 100 }),
      (size, prices) => {
        const cost = (a, b) => prices[a * 10 + b];
        const total = (pairs) => pairs.reduce((sum, [a, b]) => sum + cost(a, b), 0);
        const found = cheapestPairs(size, cost);
        expect(found.flat().toSorted()).toEqual(range(size));
        expect(total(found)).toBe(
          Math.min(
            ...Array.from(
              everyPairing(range(size), () => true),
              total,
            ),
          ),
        );
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

describe('in every field of up to 65', () => {
  test.each([1, 2])('with meetings of %i there is no rematch and no second bye, and seats are balanced', (games) => {
    for (const count of everyField(2)) {
      const rounds = Math.min(count - 1, 9);
      const schedule = swiss(count, { games, rounds });
      expectSound(schedule);
      expect(schedule.slots.length).toBe(games * rounds * Math.floor(count / 2));
      expect(Math.max(...pairCounts(schedule), ...byeCounts(schedule)), `${count}`).toBe(1);
      // With nearly as many rounds as bots, the few pairs left may have no choice of seats.
      const allowed = games === 2 ? 0 : count > 12 ? 2 : 3;
      expect(Math.max(...seatCounts(schedule).map(gap)), `${count}`).toBeLessThanOrEqual(allowed);
    }
  });

  test('the usual rounds leave the best bot alone at the top', () => {
    for (const count of everyField(2)) {
      const { slots, meetings } = swiss(count, { games: 1 }, bySeed);
      const beaten = new Set(slots.map(({ bots }) => Math.max(...bots)));
      expect(
        range(count).filter((bot) => !beaten.has(bot)),
        `${count}`,
      ).toEqual([0]);
      expect(meetings.at(-1).round).toBe(Math.ceil(Math.log2(count)));
    }
  });

  test.each([3, 4, 5])(
    'at tables of %i no bot sits out twice, and none meets another again where there is room',
    (seats) => {
      for (const count of everyField(seats)) {
        const schedule = swiss(count, { seats });
        expectSound(schedule);
        expect(Math.max(...byeCounts(schedule)), `${count}`).toBeLessThanOrEqual(1);
        expect(Math.max(...seatCounts(schedule).map(gap))).toBe(0);
        const room = count >= 2 * seats * seats ? 1 : count >= seats * seats ? 2 : Number.POSITIVE_INFINITY;
        expect(Math.max(...pairCounts(schedule)), `${count}`).toBeLessThanOrEqual(room);
      }
    },
  );
});

test('a small field never pairs itself into a corner, however many rounds it could do without a rematch', () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 16 }), fc.nat(2), fc.nat(), (count, spare, seed) => {
      const schedule = swiss(count, { games: 1, rounds: count - 1 + (count % 2) - spare }, atRandom(seed));
      expect(Math.max(...pairCounts(schedule), ...byeCounts(schedule))).toBe(1);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([2, 3, 5, 6])('with more rounds than %i bots allow, byes go round and rematches are spread', (count) => {
  const schedule = swiss(count, { rounds: 4 * count });
  expectSound(schedule);
  expect(gap(byeCounts(schedule))).toBeLessThanOrEqual(1);
  expect(gap(pairCounts(schedule))).toBeLessThanOrEqual(1);
});

test('at larger tables, bots with like scores sit together', () => {
  const { meetings } = swiss(27, { seats: 3, rounds: 2 }, bySeed);
  const second = meetings.filter(({ round }) => round === 2);
  // The nine top seeds each won a table, the next nine came second, and the rest last.
  expect(second.map(({ bots }) => new Set(bots.map((bot) => Math.floor(bot / 9))).size)).toEqual(Array(9).fill(1));
});
