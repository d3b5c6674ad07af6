import { expect, test } from 'vitest';
import { bergerRounds, roundRobin } from './round-robin.ts';
import { standingsOf } from './standings.ts';
import { defaultJobs } from './tournament.ts';

test('six bots meet in the order of the Berger table', () => {
  const rounds = bergerRounds(6).map((pairs) => pairs.map(([a, b]) => `${a + 1}-${b + 1}`).join(' '));
  expect(rounds).toEqual(['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1']);
});

test.each([2, 3, 4, 7, 12])('each two of %i bots play once from each seat, on one layout of their own', (count) => {
  const slots = roundRobin(count, 2);
  expect(new Set(slots.map(({ bots }) => String(bots))).size).toBe(count * (count - 1));
  expect(slots).toHaveLength(count * (count - 1));
  for (const slot of slots) {
    expect(slots.filter(({ layout }) => layout === slot.layout).map(({ bots }) => bots)).toEqual(
      expect.arrayContaining([slot.bots, slot.bots.toReversed()]),
    );
  }
  expect(new Set(slots.map(({ layout }) => layout)).size).toBe(slots.length / 2);
});

test('scores and Neustadtl scores are those of the UzChess Cup, June 2025', () => {
  // The points that each player took from those listed after.
  const taken = ['111 0½0 1½½', '½½ 101 1½1', '½ ½½1 ½11', '½1½ 1½½', '1½ 0½½', '½ ½½1', '½½1', '1½', '½'];
  const names = [...'ABCDEFGHIJ'];
  const matches = taken.flatMap((row, player) =>
    [...row.replaceAll(' ', '')].map((points, offset) => ({
      players: [{ name: names[player] }, { name: names[player + 1 + offset] }],
      result: { ranks: { 1: [1, 2], 0: [2, 1], '½': [1, 1] }[points] },
      forfeits: [],
    })),
  );
  const standings = standingsOf(names.toReversed(), matches);
  expect(standings.map(({ name }) => name)).toEqual(names);
  expect(standings.map(({ score }) => score)).toEqual([5.5, 5.5, 5.5, 5, 4.5, 4.5, 4.5, 4, 3.5, 2.5]);
  expect(standings.map(({ neustadtl }) => neustadtl)).toEqual([
    25.25, 22.5, 22.25, 21.5, 20.5, 19.5, 18.75, 16.5, 16, 11.25,
  ]);
  expect(standings[0]).toMatchObject({
    rank: 1,
    wins: 4,
    draws: 3,
    losses: 2,
    against: [null, 1, 1, 1, 0, 0.5, 0, 1, 0.5, 0.5],
  });
});

test('bots that are level on both scores share a rank', () => {
  const draw = { players: [{ name: 'a' }, { name: 'b' }], result: { ranks: [1, 1] }, forfeits: [] };
  expect(standingsOf(['a', 'b', 'c'], [draw]).map(({ rank }) => rank)).toEqual([1, 1, 3]);
});

test('the default number of jobs does not oversubscribe the cores', () => {
  expect([1, 2, 3, 8, 64].map((cores) => defaultJobs(2, cores))).toEqual([1, 1, 1, 4, 32]);
});
