import { expect, test } from 'vitest';
import { formatRating } from '../../protocol/figures.ts';
import { atRandom, coverage, fieldOf, newSchedule, playOut, ranksBy } from '../../test/support/simulation.ts';
import { eloOf } from '../statistics/elo.ts';
import { ratingsOf } from './ratings.ts';

function rated(count, options, ranksOf) {
  return ratingsOf(playOut(newSchedule(count, options), ranksOf), fieldOf(count), new Map());
}

test.each([
  { count: 8, spread: 150 },
  { count: 6, spread: 150, rounds: 10, draws: 0.4 },
  { count: 8, spread: 400, rounds: 5 },
  { count: 2, spread: 100, rounds: 30 },
  { count: 32, spread: 200, format: 'swiss', rounds: 7 },
  { count: 16, spread: 200, format: 'elimination', lives: 2 },
  { count: 7, spread: 4, seats: 3, rounds: 3 },
  { count: 13, spread: 4, seats: 4 },
])('in simulation of %j, about 95 intervals in 100 hold the true strength', (field) => {
  expect(coverage(field, Math.ceil(1500 / field.count))).toSatisfy((share) => share > 0.92 && share < 0.98);
});

test('two bots differ by the Elo of their score, once there are many matches', () => {
  const [a, b] = rated(2, { rounds: 1000 }, ({ number, bots }) =>
    ranksBy(bots.map((bot) => (number % 4 === 0 ? bot : -bot))),
  );
  expect(a.value - b.value).toBeCloseTo(eloOf(0.75), 0);
  expect(a.value + b.value).toBeCloseTo(0, 6);
});

test('matches that follow their layout count for less than independent ones', () => {
  const errorWhen = (winner) =>
    rated(2, { games: 10, rounds: 40 }, (slot) => ranksBy(slot.bots.map((bot) => +(bot === winner(slot)))))[0].error;
  expect(errorWhen(({ meeting }) => meeting % 2)).toBeGreaterThan(2.5 * errorWhen(({ number }) => number % 2));
});

test.each([2, 4])('with %i seats a clean sweep is a bound, and all draws are level, with an error', (seats) => {
  const system = seats === 2 ? 'elo' : 'openskill';
  const ladder = rated(4, { seats, rounds: 20 }, ({ bots }) => ranksBy(bots.map((bot) => -bot)));
  expect(ladder.map((rating) => formatRating(rating, system))).toEqual([
    expect.stringMatching(/^≥ \+?[\d.]+$/),
    expect.stringMatching(/^\+?[\d.]+ ± [\d.]+$/),
    expect.stringMatching(/^-?[\d.]+ ± [\d.]+$/),
    expect.stringMatching(/^≤ -?[\d.]+$/),
  ]);
  expect(ladder.map(({ value }) => value)).toEqual(ladder.map(({ value }) => value).sort((a, b) => b - a));
  for (const { value, error } of rated(4, { seats, rounds: 20 }, ({ bots }) => bots.map(() => 1))) {
    expect(Math.abs(value - (seats === 2 ? 0 : 25))).toBeLessThan(error / 10);
  }
});

test.each([2, 3])("with %i seats an old bot's rating does not freeze: a new version regains uncertainty", (seats) => {
  const schedule = playOut(newSchedule(4, { seats, rounds: 40 }), atRandom(seats));
  const field = fieldOf(4).map((bot, index) => ({ ...bot, hash: index === 0 ? 'new' : 'old' }));
  const changeAt = (first) =>
    new Map(
      schedule.slots.map(({ number, bots }) => [
        number,
        { players: bots.map((bot) => (number < first ? { hash: 'old' } : field[bot])) },
      ]),
    );
  const [always, lately] = [0, 0.97 * schedule.slots.length].map((first) =>
    ratingsOf(schedule, field, changeAt(first)),
  );
  expect(lately[0].error).toBeGreaterThan(3 * always[0].error);
  expect(lately[0].error).toBeGreaterThan(2 * lately[1].error);
});
