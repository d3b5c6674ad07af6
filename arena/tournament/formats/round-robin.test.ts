import { describe, expect, test } from 'vitest';
import { countsOf, everyField, expectSound, gap, pairCounts, seatCounts } from '../../../test/support/fields.ts';
import { atRandom, newSchedule, playOut } from '../../../test/support/simulation.ts';

const played = (count, options) => playOut(newSchedule(count, options), atRandom(count));

// The Berger tables as chess federations publish them. An odd field uses the next table, whose last number is the bye.
test.each([
  [4, '1-4 2-3, 4-3 1-2, 2-4 3-1'],
  [6, '1-6 2-5 3-4, 6-4 5-3 1-2, 2-6 3-1 4-5, 6-5 1-4 2-3, 3-6 4-2 5-1'],
  [
    8,
    '1-8 2-7 3-6 4-5, 8-5 6-4 7-3 1-2, 2-8 3-1 4-7 5-6, 8-6 7-5 1-4 2-3, 3-8 4-2 5-1 6-7, 8-7 1-6 2-5 3-4, 4-8 5-3 6-2 7-1',
  ],
  [
    10,
    '1-10 2-9 3-8 4-7 5-6, 10-6 7-5 8-4 9-3 1-2, 2-10 3-1 4-9 5-8 6-7, 10-7 8-6 9-5 1-4 2-3, 3-10 4-2 5-1 6-9 7-8, 10-8 9-7 1-6 2-5 3-4, 4-10 5-3 6-2 7-1 8-9, 10-9 1-8 2-7 3-6 4-5, 5-10 6-4 7-3 8-2 9-1',
  ],
])('%i bots, or one fewer, meet in the order of the Berger table', (size, table) => {
  const published = table
    .split(', ')
    .flatMap((pairs, round) => pairs.split(' ').map((pair) => `${round + 1}: ${pair}`));
  const ours = (count) => played(count, {}).meetings.map(({ round, bots: [a, b] }) => `${round}: ${a + 1}-${b + 1}`);
  expect(ours(size)).toEqual(published);
  expect(ours(size - 1)).toEqual(published.filter((meeting) => !meeting.split(/ |-/).slice(1).includes(`${size}`)));
});

describe('in every field of up to 65', () => {
  test('each two meet once, and take each seat once', () => {
    for (const count of everyField(2)) {
      const schedule = played(count, {});
      expectSound(schedule);
      expect(new Set(pairCounts(schedule))).toEqual(new Set([1]));
      expect(new Set(seatCounts(schedule).flat())).toEqual(new Set([count - 1]));
    }
  });

  test('single matches leave seats within one, and a second round evens them', () => {
    for (const count of everyField(2)) {
      expect(Math.max(...seatCounts(played(count, { games: 1 })).map(gap)), `${count}`).toBeLessThanOrEqual(1);
      expect(gap(seatCounts(played(count, { games: 1, rounds: 2 })).flat()), `${count}`).toBe(0);
    }
  });

  test.each([3, 4, 5])('at tables of %i all play as often, from each seat, and every two meet evenly', (seats) => {
    for (const count of everyField(seats)) {
      const schedule = played(count, { seats });
      const met = pairCounts(schedule);
      expectSound(schedule);
      expect(gap(seatCounts(schedule).flat()), `${count}`).toBe(0);
      expect(gap(met), `${count}`).toBeLessThanOrEqual(count <= 7 ? 0 : 1);
      expect(Math.min(...met), `${count}`).toBeGreaterThanOrEqual(1);
      if (count > 7) expect(Math.max(...met), `${count}`).toBeLessThanOrEqual(4);
    }
  });

  test.each([2, 3, 4, 5])(
    'a gauntlet of %i seats has the first bot in every match, and the others equally often',
    (seats) => {
      for (const count of everyField(seats)) {
        const schedule = played(count, { format: 'gauntlet', seats, games: 1 + (count % seats) });
        expectSound(schedule);
        const [first, ...others] = countsOf(
          count,
          schedule.slots.flatMap(({ bots }) => bots),
        );
        expect([first, gap(others)]).toEqual([schedule.slots.length, 0]);
        expect(gap(seatCounts(schedule)[0]), `${count}`).toBeLessThanOrEqual(2);
      }
    },
  );
});

test('where a perfect design of few tables exists, it is found', () => {
  const tables = (count, seats) => played(count, { seats }).meetings.length;
  expect([tables(7, 3), tables(13, 4), tables(21, 5)]).toEqual([7, 13, 21]);
});

test('the second turn of a table goes round the other way', () => {
  const seatings = played(3, { seats: 3, games: 6 }).slots.map(({ bots }) => bots.join(''));
  expect(seatings.toSorted()).toEqual(['012', '021', '102', '120', '201', '210']);
});
