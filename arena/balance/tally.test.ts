import { expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { rate } from './statistics.ts';
import { tally } from './tally.ts';

function match(number, ranks, turns, endedBy, chosen, bots = ['a', 'b', 'b']) {
  const result = { ranks, scores: ranks.map((rank) => 10 - rank), reason: '' };
  return { number, result, turns, endedBy, bots, seed: `s-${number}`, chosen: new Map(Object.entries(chosen)) };
}

const played = [
  match(0, [1, 2, 3], 10, 'points', { bid: 4, 'rob: leader': 0 }),
  match(1, [2, 1, 3], 40, 'points', { bid: 2, roll: 1, 'rob: leader': 0 }, ['b', 'a', 'a']),
  match(2, [1, 1, 3], 30, 'tie', { bid: 0, roll: 0 }),
  match(3, [3, 2, 1], 12, 'points', { bid: 3 }),
];
const field = { game: auction, settings: {}, seats: 3, bots: ['a', 'b'] };
const figures = tally(field, played);

test('a shared first place is a draw, and is left out of the shares', () => {
  expect(figures.draws).toEqual({ count: 1, rate: rate(1, 4) });
  expect(figures.seats[0]).toEqual({
    name: 'seat 0',
    wins: 1,
    winRate: rate(1, 4),
    share: rate(1, 3),
    meanScore: 8.25,
  });
});

test('a bot is credited in whichever seat it wins', () => {
  expect(figures.bots.map(({ name, matches, wins }) => [name, matches, wins])).toEqual([
    ['a', 4, 2],
    ['b', 4, 1],
  ]);
});

test('lengths, and endings with the first match of each', () => {
  expect(figures.turns).toEqual({ min: 10, median: 21, mean: 23, max: 40 });
  expect(figures.endings.map(({ by, count, example }) => [by, count, example.seed])).toEqual([
    ['points', 3, 's-0'],
    ['tie', 1, 's-2'],
  ]);
});

test('a kind that was legal and never chosen is told from one that never came up', () => {
  expect(figures.actions).toEqual([
    { kind: 'bid', chosen: 9, chosenIn: 3, legalIn: 4 },
    { kind: 'roll', chosen: 1, chosenIn: 1, legalIn: 2 },
    { kind: 'rob: leader', chosen: 0, chosenIn: 0, legalIn: 2 },
  ]);
  expect(figures.unused).toEqual(['rob: leader']);
  expect(figures.neverLegal).toEqual(['commit', 'end', 'block', 'yield']);
});

test('the order in which matches finish makes no difference', () => {
  expect(tally(field, played.toReversed())).toEqual(figures);
});

test('no matches, or only draws, give no rate', () => {
  expect(tally(field, [])).toMatchObject({ turns: null, draws: { rate: null }, endings: [] });
  expect(tally(field, [played[2]]).seats[0]).toMatchObject({ share: null, winRate: { value: 0 } });
});

test('a game that lists its kinds is told of each that never came up', () => {
  const game = { ...auction, kinds: ['bid', 'rob: leader', 'rob: other'] };
  expect(tally({ ...field, game }, played).neverLegal).toEqual(['rob: other']);
});

test('kinds may depend on the settings and the seats', () => {
  const game = { ...auction, kinds: ['ignored'], kindsIn: ({ extra }, seats) => ['bid', `${extra}: ${seats}`] };
  expect(tally({ ...field, game, settings: { extra: 'swap' } }, played).neverLegal).toEqual(['swap: 3']);
});

test('sides are credited with the wins of their seats, best first, and rounds are counted beside turns', () => {
  const sides = [
    ['elf', 'orc', 'imp'],
    ['orc', 'elf', undefined],
    ['elf', 'imp', 'orc'],
    ['ent', 'imp', 'orc'],
  ];
  const report = tally(
    field,
    played.map((match, number) => ({ ...match, sides: sides[number], round: 3 + number })),
  );
  expect(report.sides).toEqual([
    { name: 'elf', matches: 3, wins: 2, winRate: rate(2, 3) },
    { name: 'orc', matches: 4, wins: 1, winRate: rate(1, 4) },
    { name: 'ent', matches: 1, wins: 0, winRate: rate(0, 1) },
    { name: 'imp', matches: 3, wins: 0, winRate: rate(0, 3) },
  ]);
  expect(report.rounds).toEqual({ min: 3, median: 4.5, mean: 4.5, max: 6 });
  expect([figures.sides, figures.rounds]).toEqual([[], null]);
});
