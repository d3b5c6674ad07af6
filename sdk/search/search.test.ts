import { describe, expect, test } from 'vitest';
import { bundledGames } from '../../games/catalog.ts';
import { cups, endless, hiddenCard, nim, solitaire } from '../../test/fixtures/small-games.ts';
import { standpoint } from '../../test/support/standpoint.ts';
import { search } from '../index.ts';

const searchIn = (game, options, how) => search(game, standpoint(game, how), options);

test.each([5, 6, 7, 9, 10, 11])('it finds the winning move in nim with %i stones', (stones) => {
  const { action, value, line, depth } = searchIn(nim(stones), { playouts: 1500 });
  expect(action).toEqual({ take: stones % 4 });
  expect(value).toBeGreaterThan(0.75);
  expect(line[1].take + line[2].take).toBe(4);
  expect(depth).toBeGreaterThanOrEqual(line.length);
});

test('with three seats, each plays for itself', () => {
  // Whatever seat 0 takes of 4, seat 1 takes the rest.
  expect(searchIn(nim(4, 3), { playouts: 600 }).value).toBeLessThan(0.1);
  expect(searchIn(nim(3, 3), { playouts: 60 })).toMatchObject({ action: { take: 3 }, value: expect.closeTo(1) });
});

test('a lone seat plays for its score, by the odds', () => {
  const { choices } = searchIn(solitaire, { playouts: 3000 });
  expect(choices.map(({ action }) => action.type)).toEqual(['bold', 'sure', 'poor']);
  expect(choices[0].value).toBeGreaterThan(1500);
});

test('a sure win that is far off is worth more than a good chance now', () => {
  const game = {
    ...endless,
    status: ({ turn, over, lost }) =>
      over || turn > 30 ? { ranks: lost ? [2, 1] : [1, 2], scores: [0, 0], reason: '' } : { turn, toAct: [0] },
    legal: ({ turn }) => (turn === 1 ? [{ gamble: true }, { gamble: false }] : [{ gamble: false }]),
    apply: (state, _seat, { gamble }, chance) =>
      Object.assign(state, { turn: state.turn + 1, over: gamble, lost: gamble && chance.int(10) < 3 }),
  };
  expect(searchIn(game, { playouts: 8000 }).action).toEqual({ gamble: false });
});

test('playouts that never end count as even', () => {
  const { choices } = searchIn(endless, { playouts: 12 });
  expect(choices.map(({ value }) => value)).toEqual([1, 0.5, 0.5, 0.5]);
  expect(choices[0].action).toEqual({ door: 3 });
});

test('hidden state is imagined anew, even by rules that write to the view', () => {
  const { action, value } = searchIn(hiddenCard, { playouts: 4000 });
  expect(action).toEqual({ stake: 'red' });
  expect(value).toBeCloseTo(0.75, 1);
});

test.each([0, 1])('a rival cannot answer the secret orders of seat %i, those already given included', (seat) => {
  const game = cups(seat);
  const at = { ...standpoint(game), seat };
  for (const cup of [undefined, 2]) {
    if (cup) game.apply(at.state, seat, { cup });
    expect(search(game, { ...at, view: game.view(at.state, seat) }, { playouts: 2000 }).value).toBeCloseTo(0.75, 1);
  }
});

test.each(bundledGames)('in $id a seed repeats it, every action is listed, and the view is left alone', (game) => {
  const at = standpoint(game, { actions: 7 });
  const before = structuredClone(at.view);
  const found = search(game, at, { playouts: 200 });
  expect(found).toEqual(searchIn(game, { playouts: 200 }, { actions: 7 }));
  expect(new Set(found.choices.map(({ action }) => action))).toEqual(new Set(game.legal(at.state, at.seat)));
  expect([found.nodes, found.choices.reduce((sum, { visits }) => sum + visits, 0)]).toEqual([200, 200]);
  expect([found.choices[0].action, found.line[0], at.view]).toEqual([found.action, found.action, before]);
});

describe('hooks', () => {
  const fewest = ({ stones }) => [stones / 100, 1 - stones / 100];

  test("evaluate replaces the game's, and false plays to the end", () => {
    const game = { ...nim(7), evaluate: fewest };
    const takes = [undefined, (state) => fewest(state).reverse(), false].map(
      (evaluate) =>
        searchIn({ ...game, ...(evaluate !== false && nim(50)) }, { playouts: 600, evaluate, turns: 1 }).action.take,
    );
    expect(takes).toEqual([1, 3, 3]);
  });

  test('turns is how far a playout goes before it is evaluated', () => {
    const seen = new Set();
    searchIn(nim(50), { playouts: 100, turns: 3, evaluate: (state) => seen.add(state.turn) && fewest(state) });
    expect([...seen]).toEqual([4]);
  });

  test('an evaluation is searched in depth where a turn is one action', () => {
    expect(searchIn(nim(6), { playouts: 600, evaluate: () => [0.5, 0.5] })).toMatchObject({ action: { take: 2 } });
  });

  test('a policy that knows the game needs one playout for each action', () => {
    const policy = ({ stones }) => ({ take: stones % 4 || 1 });
    const { choices } = searchIn(nim(42), { playouts: 3, policy });
    expect(choices.map(({ value }) => Math.round(value))).toEqual([1, 0, 0]);
    expect(choices[0].action).toEqual({ take: 2 });
  });

  test('a filter holds throughout the tree, unless it leaves nothing', () => {
    const { choices, line } = searchIn(nim(11), { playouts: 300, filter: ({ take }) => take < 3 });
    expect([choices.length, line.length > 2, line.some(({ take }) => take === 3)]).toEqual([2, true, false]);
    expect(searchIn(nim(11), { playouts: 10, filter: () => false }).choices).toHaveLength(3);
  });

  test('less exploration goes deeper', () => {
    const [narrow, wide] = [0, 5].map((exploration) => searchIn(nim(60), { playouts: 1000, exploration }).depth);
    expect(narrow).toBeGreaterThan(wide);
  });
});

describe('time', () => {
  /** Rules whose every action takes a millisecond. */
  function slow(game) {
    const clock = { ms: 0, now: () => clock.ms };
    return { clock, game: { ...game, apply: (...given) => ++clock.ms && game.apply(...given) } };
  }

  test.each([nim(9), endless])('it stops at ms, even in mid-playout: $id', (rules) => {
    const { clock, game } = slow(rules);
    searchIn(game, { ms: 300, now: clock.now });
    expect(clock.ms).toBeGreaterThanOrEqual(300);
    expect(clock.ms).toBeLessThanOrEqual(316);
  });

  test('it does not try every action once there is no time for that', () => {
    const { clock, game } = slow({ ...nim(9), legal: () => Array.from({ length: 500 }, (_, id) => ({ take: 1, id })) });
    searchIn(game, { ms: 40, now: clock.now });
    expect(clock.ms).toBeLessThanOrEqual(56);
  });

  test('with no time at all it still gives a legal action', () => {
    expect(searchIn(nim(2), { ms: 0 })).toMatchObject({ nodes: 0, action: { take: expect.toBeOneOf([1, 2]) } });
  });
});

test.each([
  [{ ms: -1 }, 'ms must be a number from 0, not -1'],
  [{ ms: Number.NaN }, 'ms must be a number'],
  [{ ms: Number.POSITIVE_INFINITY }, 'needs a finite ms, or playouts'],
  [{ playouts: 0.5 }, 'playouts must be a whole number from 1'],
  [{ playouts: 9, evaluate: () => 0.5 }, 'evaluate must give a number for each of the 2 seats, not 0.5'],
])('%o is refused', (options, complaint) => {
  expect(() => searchIn(nim(50), options)).toThrow(complaint);
});

test('a seat that is not to act is refused', () => {
  expect(() => search(nim(5), { ...standpoint(nim(5)), seat: 1 })).toThrow('seat 1 is not to act');
});
