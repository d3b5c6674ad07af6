import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { snowFight } from './index.ts';
import { hex, Position, typesOf } from './staging.ts';

const statuses = ({ state }) => state.flags.map(({ status }) => status);
const captures = ({ state }) => state.teams.map((team) => team.captures);

describe('from the next hex', () => {
  test('a piece takes a flag at no cost, and walks on with it', () => {
    const match = new Position({ pieces: { 0: [3, 0] } });
    expect(typesOf(match.walk(0, [4, 0]))).toBe('move');
    expect(match.walk(0, [5, 0])[1]).toEqual({
      type: 'take',
      seat: 0,
      piece: 0,
      at: hex(5, 0),
      flag: 1,
      from: hex(6, 0),
    });
    expect(match.walk(0, [4, 0])).toMatchObject([{ type: 'move', carrying: 1 }]);
    expect(match.state.flags[1]).toEqual({ seat: 1, status: 'carried', at: hex(4, 0), carrier: 0 });
    expect(match.state.pieces[0]).toMatchObject({ carrying: 1, stepsLeft: 0, throwsLeft: 1 });
  });

  test('a carrier scores wherever its own flag is, and only the captured flag moves', () => {
    const match = new Position({ pieces: { 0: [-3, 0], 2: [2, 2] }, flags: { 0: 2, 1: 0 } });
    expect(match.walk(0, [-4, 0])[1]).toEqual({
      type: 'capture',
      seat: 0,
      piece: 0,
      at: hex(-4, 0),
      flag: 1,
      home: hex(-5, 0),
      to: hex(6, 0),
      captures: 1,
    });
    expect(match.state.flags).toMatchObject([{ carrier: 2 }, { status: 'home', at: hex(6, 0), carrier: null }]);
    expect(match.state.pieces[0]).toMatchObject({ at: hex(-4, 0), carrying: null, stepsLeft: 2 });
    expect(snowFight.status(match.state)).toEqual({ turn: 1, toAct: [0] });
  });

  test('the second capture wins at once, and the other seats rank by captures', () => {
    const match = new Position({ seats: 3, pieces: { 0: [4, -5], 1: [4, 3] }, flags: { 1: 0, 2: 1 } });
    match.state.teams[0].captures = match.state.teams[2].captures = 1;
    expect(typesOf(match.walk(0, [4, -6]))).toBe('move capture');
    expect(snowFight.status(match.state)).toEqual({
      ranks: [1, 3, 2],
      scores: [2, 0, 1],
      reason: 'Blue made 2 captures',
    });
    expect([match.state.ending, game.endedBy(match.state)]).toEqual([{ by: 'captures', winners: [0] }, 'captures']);
  });

  test('capturesToWin moves the goal', () => {
    const match = new Position({ pieces: { 0: [-3, 0] }, flags: { 1: 0 }, capturesToWin: 1 });
    match.walk(0, [-4, 0]);
    expect(match.state.ending).toEqual({ by: 'captures', winners: [0] });
  });

  test('a piece that waits by a home takes its flag as soon as its partner has scored with it', () => {
    const match = new Position({ pieces: { 0: [-3, 0], 1: [5, 0] }, flags: { 1: 0 } });
    expect(typesOf(match.walk(0, [-4, 0]))).toBe('move capture take');
    expect(match.state.flags[1].carrier).toBe(1);
  });

  test('no piece takes its own flag from its home, or any flag from a carrier', () => {
    const match = new Position({ pieces: { 0: [-3, 0], 2: [-4, 1] }, flags: { 1: 2 } });
    expect(typesOf(match.walk(0, [-4, 0]))).toBe('move');
  });
});

describe('a dropped flag', () => {
  test('lies where its carrier was hit, and a thrower next to it picks it up', () => {
    const far = new Position({ pieces: { 0: [0, 0], 2: [2, 0] }, flags: { 0: 2 } });
    expect(far.throw(0, 2, 12)[1]).toEqual({ type: 'drop', seat: 1, piece: 2, at: hex(2, 0), flag: 0 });
    expect(far.state.flags[0]).toEqual({ seat: 0, status: 'dropped', at: hex(2, 0), carrier: null });
    expect(far.state.pieces[2].carrying).toBeNull();

    const near = new Position({ pieces: { 0: [1, 0], 2: [2, 0] }, flags: { 0: 2 } });
    expect(near.throw(0, 2, 9).map(snowFight.describe)).toEqual([
      'Blue 0 hits Orange 2 at range 1, rolling 9 and needing 9.',
      "Orange 2 drops Blue's flag on (2, 0).",
      'Orange 2 is out until round 2.',
      'Blue 0 picks up its own flag.',
    ]);
  });

  test("is taken by another seat's piece only once that seat's turn starts", () => {
    const match = new Position({ pieces: { 0: [0, 0], 2: [2, 0], 3: [3, 0] }, flags: { 0: 2 } });
    expect(typesOf(match.throw(0, 2, 12))).toBe('throw drop out');
    expect(match.end()).toMatchObject([{ type: 'end' }, { type: 'take', piece: 3, flag: 0 }]);
  });

  test('must be carried home by its owner, who scores nothing for it', () => {
    const match = new Position({ pieces: { 0: [-1, 0] }, flags: { 0: [-3, 0] } });
    expect(typesOf(match.walk(0, [-2, 0], [-3, 0]))).toBe('move take move');
    expect(match.walk(0, [-4, 0])[1]).toEqual({
      type: 'recover',
      flag: 0,
      from: hex(-4, 0),
      to: hex(-5, 0),
      by: 'carry',
      piece: 0,
    });
    expect([statuses(match), captures(match)]).toEqual([
      ['home', 'home'],
      [0, 0],
    ]);
  });

  test('is left alone by a piece that already carries one, and can be walked over', () => {
    const match = new Position({ pieces: { 0: [0, 0] }, flags: { 0: [1, 0], 1: 0 } });
    expect(typesOf(match.walk(0, [1, 0], [2, 0]))).toBe('move move');
  });

  test('shares its hex with any flag that lay there', () => {
    const match = new Position({ pieces: { 0: [0, 0], 2: [2, 0] }, flags: { 0: 2, 1: [2, 0] } });
    match.throw(0, 2, 12);
    expect(match.state.flags).toMatchObject(Array(2).fill({ status: 'dropped', at: hex(2, 0) }));
  });

  test("goes to the lowest id, which prefers its own flag and then the lowest seat's", () => {
    const flags = { 0: [1, 0], 1: [1, 0], 2: [1, 0] };
    const match = new Position({ seats: 3, pieces: { 2: [0, 0], 3: [2, 0] }, flags });
    expect(match.end().slice(1)).toMatchObject([
      { piece: 2, flag: 1 },
      { piece: 3, flag: 0 },
    ]);
  });

  test('next to a home is picked up and scored by a piece that is placed there', () => {
    const match = new Position({ flags: { 0: [-3, 0], 1: [-3, 0] } });
    match.state.pieces[0].returnRound = 1;
    expect(typesOf(match.act({ type: 'place', piece: 0, at: hex(-4, 0) }))).toBe('place take recover take capture');
  });

  test('can win the match for a piece that is placed by ending the turn', () => {
    const match = new Position({ flags: { 1: [-5, -1] }, capturesToWin: 1 });
    match.state.pieces[0].returnRound = match.state.pieces[1].returnRound = 1;
    expect(typesOf(match.end())).toBe('place take capture');
    expect(match.state.ending.winners).toEqual([0]);
  });
});

describe('under v01', () => {
  const v01 = (sketch) => new Position({ preset: 'v01', ...sketch });

  test('a piece must enter a home to take its flag, and its own to score', () => {
    expect(typesOf(v01({ pieces: { 0: [4, 0] } }).walk(0, [5, 0], [6, 0]))).toBe('move move take');
    const match = v01({ pieces: { 0: [-3, 0] }, flags: { 1: 0 } });
    expect(typesOf(match.walk(0, [-4, 0], [-5, 0]))).toBe('move move capture');
  });

  test('your dropped flag goes home when you step on it, even with another in hand', () => {
    const match = v01({ pieces: { 0: [0, 0] }, flags: { 0: [2, 0], 1: 0 } });
    expect(match.walk(0, [1, 0], [2, 0]).slice(2)).toEqual([
      { type: 'recover', flag: 0, from: hex(2, 0), to: hex(-5, 0), by: 'touch', piece: 0 },
    ]);
    expect(statuses(match)).toEqual(['home', 'carried']);
  });

  test('a piece on a home keeps others out, and can be hit there', () => {
    const match = v01({ pieces: { 0: [5, 0], 2: [6, 0] } });
    expect(match.why({ type: 'move', piece: 0, to: hex(6, 0) })).toBe('piece 2 is already on (6, 0)');
    expect(typesOf([...match.throw(0, 2, 9), ...match.walk(0, [6, 0])])).toBe('throw out move take');
  });

  test('a flag that falls on its own home is at home, and on any other it is only dropped', () => {
    const own = v01({ pieces: { 0: [-4, 0], 2: [-5, 0] }, flags: { 0: 2 } });
    expect(own.throw(0, 2, 9)[2]).toMatchObject({ type: 'recover', by: 'drop', flag: 0 });
    expect(statuses(own)).toEqual(['home', 'home']);

    const other = v01({ seats: 3, pieces: { 0: [4, -6], 2: [4, -7] }, flags: { 2: 2 } });
    other.throw(0, 2, 9);
    expect([statuses(other)[2], captures(other)[0]]).toEqual(['dropped', 0]);
    expect(typesOf(other.walk(0, [4, -7]))).toBe('move take capture');
  });
});

test('flagReach and ownFlag are independent', () => {
  const sketch = { pieces: { 0: [0, 0] }, flags: { 0: [2, 0] } };
  expect(typesOf(new Position({ ...sketch, ownFlag: 'touch' }).walk(0, [1, 0]))).toBe('move recover');
  expect(typesOf(new Position({ ...sketch, flagReach: 'enter' }).walk(0, [1, 0], [2, 0]))).toBe('move move take');
});
