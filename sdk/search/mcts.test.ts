import { describe, expect, test } from 'vitest';
import { SeatClock } from '../../arena/match/clock.ts';
import { bundledGames } from '../../games/catalog.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { isResult } from '../../games/kit/game.ts';
import { readNotes } from '../../protocol/notes.ts';
import { defaultClock, noClock } from '../../protocol/options.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { fidget, nim } from '../../test/fixtures/small-games.ts';
import { selfPlay } from '../../test/support/self-play.ts';
import { standpoint } from '../../test/support/standpoint.ts';
import { random } from '../bots/random.ts';
import { starter } from '../bots/volcanoes.ts';
import { mcts } from '../index.ts';

const gameOf = (id) => bundledGames.find((game) => game.id === id);
const winsOf = ({ bots }) => bots.find(({ name }) => name === 'mcts').winRate.value;

describe('strength', () => {
  test.each([
    ['volcanoes', 200, {}],
    ['king-of-the-hill', 50, {}],
    ['king-of-the-hill', 50, { preset: 'classic' }],
    ['snow-fight', 60, { inventory: 'cards' }],
    ['ascension', 30, {}],
  ])('it beats random in %s with %i playouts, under %j', async (id, playouts, settings) => {
    const bots = { mcts: mcts(gameOf(id), { playouts }), random };
    expect(winsOf(await selfPlay(gameOf(id), bots, { matches: 2, settings }))).toBe(1);
  });

  test.each([false, true])('it stores food in Winter, where random does not, with fog %s', async (fogOfWar) => {
    const settings = { fogOfWar, foodToWin: 5, roundLimit: 25, zombiesPerSide: 0 };
    const bots = { mcts: mcts(gameOf('winter'), { playouts: 60 }), random };
    const report = await selfPlay(gameOf('winter'), bots, { matches: 2, settings });
    expect([winsOf(report), report.endings.length, report.turns.max < 50]).toEqual([1, 1, true]);
  });

  test('it beats three random bots at an auction, with no optional part of the rules', async () => {
    const bots = { mcts: mcts(auction, { playouts: 20 }), a: random, b: random, c: random };
    expect(winsOf(await selfPlay(auction, bots, { matches: 20, settings: { rounds: 2 } }))).toBeGreaterThan(0.5);
  });

  test("it beats Volcanoes' starter", async () => {
    const bots = { mcts: mcts(gameOf('volcanoes'), { playouts: 1000 }), starter };
    expect(winsOf(await selfPlay(gameOf('volcanoes'), bots, { matches: 10 }))).toBeGreaterThanOrEqual(0.7);
  });
});

test('one bot plays every seat of many matches, and a seed repeats them', async () => {
  const [game, settings] = [gameOf('snow-fight'), { roundLimit: 5 }];
  const bot = mcts(game, { playouts: 10 });
  const play = () => selfPlay(game, { bot }, { matches: 2, seats: 3, settings });
  expect(await play()).toEqual(await play());
});

/**
 * Plays seat 0 under the arena's clock arithmetic, against a rival that takes its last legal action. Time passes only
 * in the bot's calls to the rules, by `stepMs` for an action and ten times that to imagine, and by `lagMs` an answer.
 */
function timed(game, { clock = noClock, options = {}, settings, stepMs = 0.5, lagMs = 1 }) {
  let ms = 0;
  const costing =
    (part, cost) =>
    (...given) => {
      ms += cost;
      return game[part](...given);
    };
  const rules = { ...game, apply: costing('apply', stepMs), imagine: costing('imagine', 10 * stepMs) };
  const bot = mcts(rules, { ...options, now: () => ms });
  const { state, players, random } = standpoint(game, { settings });
  const [seatClock, dice, turns, notes] = [new SeatClock(clock), fastChance('dice'), new Map(), []];
  for (let status = game.status(state); !isResult(status); status = game.status(state)) {
    const [{ turn }, [seat]] = [status, status.toAct];
    const legal = game.legal(state, seat);
    let action = legal.at(-1);
    if (seat === 0) {
      seatClock.enter(turn);
      const [timeMs, asked] = [seatClock.availableMs ?? Number.POSITIVE_INFINITY, ms];
      const note = (given) => notes.push(given);
      [action] = bot({ view: game.view(state, 0), legal, seat, players, random, turn, clock, timeMs, note });
      if (ms - asked + lagMs >= timeMs) throw new Error(`out of time on turn ${turn}`);
      seatClock.charge(ms - asked + lagMs);
      const { thoughtMs = 0, actions = 0 } = turns.get(turn) ?? {};
      turns.set(turn, { thoughtMs: thoughtMs + ms - asked, actions: actions + 1 });
    }
    game.apply(state, seat, action, dice);
  }
  return { turns: [...turns.values()], notes };
}

describe('the clock', () => {
  const clocks = {
    '1+0': { bankMs: 1000, incrementMs: 0, turnMs: null },
    '1+0 with a limit of 0.05': { bankMs: 1000, incrementMs: 0, turnMs: 50 },
    '0.1+0.004': { bankMs: 100, incrementMs: 4, turnMs: null },
    '0.05+0.02': { bankMs: 50, incrementMs: 20, turnMs: null },
    'only a limit of 0.05': { ...noClock, turnMs: 50 },
  };
  const longWinter = { zombiesPerSide: 0, foodToWin: 560 };

  test.each(Object.entries(clocks))('%s lasts for 200 rounds of Winter', (_, clock) => {
    for (const options of [{}, { playouts: 1000 }]) {
      const { turns } = timed(gameOf('winter'), { clock, options, settings: longWinter, stepMs: 1, lagMs: 2 });
      expect(turns).toHaveLength(200);
    }
  });

  test.each(Object.entries(clocks))('%s lasts for 300 turns of one action, and is used', (_, clock) => {
    const { turns } = timed({ ...nim(1500), evaluate: () => [0.5, 0.5] }, { clock, stepMs: 0.2 });
    expect(turns.length).toBeGreaterThan(240);
    expect(turns.reduce((sum, { thoughtMs }) => sum + thoughtMs, 0)).toBeGreaterThan(200);
  });

  test.each([noClock, defaultClock])('ms is for a whole turn of many actions, under %j', (clock) => {
    const { turns } = timed(gameOf('winter'), { clock, settings: { roundLimit: 8 }, stepMs: 0.05 });
    const [thoughts, actions] = [turns.map((it) => it.thoughtMs), turns.map((it) => it.actions)];
    expect(Math.max(...thoughts)).toBeLessThanOrEqual(100);
    expect(Math.max(...thoughts)).toBeGreaterThan(60);
    expect(Math.max(...actions)).toBeGreaterThan(10);
  });

  test('a turn of one action gets all of ms', () => {
    const { turns } = timed(gameOf('volcanoes'), { clock: defaultClock, options: { ms: 50 }, stepMs: 0.02 });
    for (const { thoughtMs } of turns) expect(Math.abs(thoughtMs - 49)).toBeLessThan(1);
  });

  test('a short limit on a turn leaves room for a pause of 40 ms', () => {
    const { turns } = timed(gameOf('volcanoes'), { clock: { ...defaultClock, turnMs: 50 }, stepMs: 0.02 });
    for (const { thoughtMs } of turns) expect(thoughtMs).toSatisfy((ms) => ms > 9 && ms < 10.5);
  });

  test('the only legal action is sent at once', () => {
    expect(timed(nim(1), {})).toEqual({ turns: [{ thoughtMs: 0, actions: 1 }], notes: [] });
  });

  test('a turn that a search would never end is ended', () => {
    const game = { ...fidget, evaluate: ({ score }) => [score] };
    expect(timed(game, { options: { playouts: 6 } }).turns[0].actions).toBe(201);
    expect(timed(game, { stepMs: 0.05 }).turns[0].actions).toBeLessThan(100);
  });
});

test.each(bundledGames)('in $id it reports its search, and marks its choice', (game) => {
  const at = standpoint(game, { actions: 1 });
  const [legal, notes] = [game.legal(at.state, at.seat), []];
  const turn = { ...at, legal, turn: 1, clock: noClock, timeMs: Number.POSITIVE_INFINITY };
  const [action] = mcts(game, { playouts: 150 })({ ...turn, note: (given) => notes.push(given) });
  const { search, marks, other } = readNotes(JSON.parse(JSON.stringify(notes[0])));
  expect([search.nodes, search.line[0], other]).toEqual([150, action, undefined]);
  expect(search.depth).toBeGreaterThan(0);
  expect(search.evaluation).toSatisfy((value) => value > 0 && value < 1);
  const chosen = game.marksOf(at.state, at.seat, action).map((mark) => ({ ...mark, weight: 1 }));
  expect(chosen).not.toEqual([]);
  expect(marks.filter(({ weight }) => weight === 1)).toEqual(chosen);
});
