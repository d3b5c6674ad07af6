import { expect, test } from 'vitest';
import { atRandom, fieldOf, newSchedule, playOut, ranksBy } from '../../test/support/simulation.ts';
import { standingsOf } from './standings.ts';

function standings(count, options, ranksOf, details = new Map()) {
  return standingsOf(playOut(newSchedule(count, options), ranksOf), fieldOf(count), details);
}

const bySeed = ({ bots }) => ranksBy(bots.map((bot) => -bot));

// Each word of `taken` is what one player took from those listed after. The first table is from the encyclopedia
// article on the Neustadtl score, and the second from the tests of scalachess (github.com/lichess-org/scalachess).
test.each([
  {
    event: '8th World Correspondence Chess Championship final, 1975-80',
    taken:
      '½½1½½11½1½1111 0½1½111½11111 ½½½½½11½1111 ½1½011½1½1½ ½½½½011½11 ½½01½½011 ½10½½11½ 0½101½1 1½½½½1 11101 01½1 ½½1 ½1 1',
    scores: [11, 11, 10.5, 8.5, 8, 7, 7, 7, 7, 7, 5.5, 5.5, 4.5, 4.5, 1],
    neustadtl: [69.5, 66.75, 67.5, 54.75, 47.75, 45.25, 42.5, 41.5, 41.5, 40.5, 33.25, 28.5, 24.75, 22.75, 7.75],
  },
  {
    event: 'UzChess Cup, June 2025',
    taken: '1110½01½½ ½½1011½1 ½½½1½11 ½1½1½½ 1½0½½ ½½½1 ½½1 1½ ½',
    scores: [5.5, 5.5, 5.5, 5, 4.5, 4.5, 4.5, 4, 3.5, 2.5],
    neustadtl: [25.25, 22.5, 22.25, 21.5, 20.5, 19.5, 18.75, 16.5, 16, 11.25],
  },
])('scores and Neustadtl scores are those of the $event', ({ taken, scores, neustadtl }) => {
  const rows = taken.split(' ');
  const took = (a, b) => (a < b ? { 1: 1, 0: 0, '½': 0.5 }[rows[a][b - a - 1]] : 1 - took(b, a));
  const table = standings(scores.length, { games: 1 }, ({ bots: [a, b] }) => ranksBy([took(a, b), 0.5]));
  expect(table.map(({ name, score, neustadtl }) => [name, score, neustadtl])).toEqual(
    scores.map((score, bot) => [`bot ${bot}`, score, neustadtl[bot]]),
  );
  expect(table.map(({ against }) => against)).toEqual(
    scores.map((_, a) => scores.map((_, b) => (a === b ? null : took(a, b)))),
  );
});

test('bots that are level on both scores share a rank', () => {
  const table = standings(3, {}, ({ bots }) => ranksBy(bots.map((bot) => (bot === 0 ? 0 : 1))));
  expect(table.map(({ name, rank, wins, draws, losses }) => [name, rank, wins, draws, losses])).toEqual([
    ['bot 1', 1, 2, 2, 0],
    ['bot 2', 1, 2, 2, 0],
    ['bot 0', 3, 0, 0, 4],
  ]);
});

test('at a table of four, a match is worth the share of opponents beaten', () => {
  const table = standings(4, { seats: 4, games: 1 }, ({ bots }) => bots.map((bot) => [1, 2, 2, 4][bot]));
  expect(table.map(({ score, rank, wins }) => [score, rank, wins])).toEqual([
    [1, 1, 1],
    [0.5, 2, 0],
    [0.5, 2, 0],
    [0, 4, 0],
  ]);
  expect(table[1].against).toEqual([0, null, 1 / 6, 1 / 3]);
});

test('forfeits are counted by cause, against the seat that forfeited', () => {
  const details = new Map([
    [0, { players: [], forfeits: [{ seat: 1, cause: 'timeout' }] }],
    [1, { players: [], forfeits: [{ seat: 0, cause: 'crash' }] }],
  ]);
  expect(standings(2, {}, bySeed, details).map(({ forfeits, forfeitsByCause }) => [forfeits, forfeitsByCause])).toEqual(
    [
      [0, { timeout: 0, crash: 0, illegal: 0, resign: 0 }],
      [2, { timeout: 1, crash: 1, illegal: 0, resign: 0 }],
    ],
  );
});

test('a Swiss bye is a won meeting with two seats, and an average one with more', () => {
  const rested = (count, seats) =>
    standings(count, { format: 'swiss', rounds: 1, seats }, bySeed).find(({ byes }) => byes > 0);
  expect(rested(5, 2)).toMatchObject({ name: 'bot 4', score: 2, played: 0, rating: null });
  expect(rested(5, 4)).toMatchObject({ name: 'bot 4', score: 2, played: 0 });
  expect(rested(4, 3)).toMatchObject({ name: 'bot 3', score: 1.5 });
});

test('a gauntlet does not rank its first bot top for playing the most', () => {
  const table = standings(5, { format: 'gauntlet' }, ({ bots }) => ranksBy(bots.map((bot) => [1, 0, 0, 2, 0][bot])));
  expect(table.slice(0, 2).map(({ name, score }) => [name, score])).toEqual([
    ['bot 3', 2],
    ['bot 0', 6],
  ]);
});

test('an elimination ranks by how far each got, and those who went out together share a rank', () => {
  const ranks = (options) => standings(8, { format: 'elimination', ...options }, bySeed).map(({ rank }) => rank);
  expect(ranks({})).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
  expect(ranks({ lives: 2 })).toEqual([1, 2, 3, 4, 5, 5, 7, 7]);
  expect(ranks({ seats: 4 })).toEqual([1, 2, 3, 4, 5, 5, 5, 5]);
});

test.each([2, 3, 4, 5])('with %i seats, each row of the cross table adds up to its score', (seats) => {
  const table = standings(9, { seats }, atRandom(seats));
  for (const { score, against, played, wins, draws, losses, playedAgainst } of table) {
    expect(against.reduce((sum, points) => sum + points, 0)).toBeCloseTo(score, 9);
    expect([wins + draws + losses, playedAgainst.reduce((sum, own) => sum + own) / (seats - 1)]).toEqual([
      played,
      played,
    ]);
  }
});
