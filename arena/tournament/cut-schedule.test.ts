import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { cutSchedule } from './cut-schedule.ts';
import { Schedule } from './schedule.ts';
import { structureOf } from './structure.ts';

const game = { title: 'Test', seats: { min: 2, max: 4 } };

const tournaments = fc.record({
  options: fc.oneof(
    fc.record({ format: fc.constant('elimination'), lives: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ format: fc.constantFrom('swiss', 'round-robin', 'gauntlet') }),
  ),
  seats: fc.integer({ min: 2, max: 3 }),
  games: fc.integer({ min: 1, max: 3 }),
  count: fc.integer({ min: 3, max: 7 }),
  seed: fc.nat(),
});

test('a schedule cut back to its first matches is the schedule as it was then', () => {
  fc.assert(
    fc.property(tournaments, ({ options, seats, games, count, seed }) => {
      const [schedule, chance] = [
        new Schedule(structureOf(game, count, { ...options, seats, games })),
        fastChance(seed),
      ];
      const past = [];
      while (schedule.extend()) {
        for (const slot of schedule.pending()) {
          past.push(JSON.stringify(schedule.meetings));
          slot.ranks = slot.bots.map(() => 1 + chance.int(2));
        }
      }
      expect(past.map((_, played) => JSON.stringify(cutSchedule(schedule, (slot) => slot < played).meetings))).toEqual(
        past,
      );
    }),
    { seed: 1, numRuns: 100 },
  );
});
