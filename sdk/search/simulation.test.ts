import { describe, expect, test } from 'vitest';
import { bundledGames } from '../../games/catalog.ts';
import { tileIndex, volcanoes } from '../../games/volcanoes/index.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { endless, hiddenCard, nim, solitaire } from '../../test/fixtures/small-games.ts';
import { standpoint } from '../../test/support/standpoint.ts';
import { simulate } from '../index.ts';

const begin = (game, options) => simulate(game, standpoint(game, options));

describe.each([...bundledGames, auction])('$id', (game) => {
  test('starts from the view, and a copy plays to the end without touching it or the view', () => {
    const at = standpoint(game, { actions: 5 });
    const before = structuredClone(at.view);
    const original = simulate(game, at);
    expect(original.legal()).toEqual(game.legal(at.state, at.seat));

    const played = original.copy().playout({ actions: 100_000 });
    expect([played.toAct, played.turn, played.legal()]).toEqual([[], undefined, []]);
    expect(played.evaluate(0) + played.evaluate(1)).toBe(1);
    expect(played.evaluate(played.result.ranks.indexOf(1))).toBeGreaterThanOrEqual(0.5);
    expect([original.result, original.view(), at.view]).toEqual([undefined, before, before]);
  });
});

test('an illegal action throws with the reason and changes nothing, unless it is unchecked', () => {
  const match = begin(volcanoes).apply({ tile: 'N01' });
  const before = match.view();
  expect(() => match.apply({ tile: 'N01' })).toThrow(`seat 1 cannot play {"tile":"N01"}: N01 is Blue's volcano`);
  expect(() => match.apply({ tile: 'N02' }, { seat: 0 })).toThrow('seat 0 is not to act');
  expect(() => match.apply(undefined)).toThrow('that is not an action');
  expect(match.view()).toEqual(before);
  expect(match.apply({ tile: 'N01' }, { unchecked: true }).turn).toBe(3);
  expect(match.playout().check({ tile: 'N01' })).toBe('the match is over');
});

test('events are told, and a board that a bot has written to is played on as it stands', () => {
  const match = begin(volcanoes);
  for (const tile of 'N10 N11 N27 N28 S38 S39 S20 S19 S05 S01 S02 S10'.split(' '))
    match.state.board[tileIndex(tile)] = -1;
  const events = [];
  match.apply({ tile: 'N40' }, { onEvent: ({ type }) => events.push(type) });
  expect([events, match.result.ranks]).toEqual([
    ['place', 'connection'],
    [2, 1],
  ]);
});

test('in a simultaneous turn your own seat moves first, and then the others', () => {
  const at = standpoint(auction, { seats: 3 });
  const match = simulate(auction, { ...at, seat: 1, view: auction.view(at.state, 1) });
  expect([match.toAct, match.mover]).toEqual([[0, 1, 2], 1]);
  expect(match.apply({ type: 'commit' }).mover).toBe(0);
  expect(match.apply({ type: 'commit' }, { seat: 2 }).toAct).toEqual([0]);
});

test('each simulation guesses anew, even if the rules write to the view, and a copy keeps the guess', () => {
  const at = standpoint(hiddenCard);
  const guesses = Array.from({ length: 40 }, () => simulate(hiddenCard, at));
  expect(new Set(guesses.map(({ state }) => state.card))).toEqual(new Set(['red', 'black']));
  expect(guesses.map((guess) => guess.copy().state)).toEqual(guesses.map(({ state }) => state));
  expect(at.view.card).toBeNull();
});

test('a playout follows a policy, and stops at its limits', () => {
  expect(begin(nim(21)).playout({ policy: () => ({ take: 2 }), turns: 4 }).state.stones).toBe(13);
  expect(begin(nim(21)).playout({ actions: 2 }).turn).toBe(3);
  expect(begin(endless).apply({ door: 1 }).playout().turn).toBe(2002);
});

test("evaluate is the game's guess, or an even share, or a lone seat's score", () => {
  const guessing = { ...nim(9), evaluate: () => [0.7, 0.3] };
  expect([begin(guessing).evaluate(), begin(guessing).evaluate(1), begin(nim(9, 4)).evaluate()]).toEqual([
    0.7, 0.3, 0.25,
  ]);
  expect(
    begin(solitaire)
      .playout({ policy: () => ({ type: 'sure' }) })
      .evaluate(),
  ).toBe(1500);
  expect(() => begin(guessing).evaluate(2)).toThrow('there is no seat 2');
});
