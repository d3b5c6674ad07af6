import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { game } from './game.ts';
import { defaults, distance, duePieces, hexName, neighbours, placements, snowFight } from './index.ts';
import { hex, Position, typesOf } from './staging.ts';

const move = (piece, q, r) => ({ type: 'move', piece, to: hex(q, r) });
const place = (piece, q, r) => ({ type: 'place', piece, at: hex(q, r) });
const steps = ({ state }) => state.pieces.map(({ stepsLeft }) => stepsLeft);

describe('moving', () => {
  const pieces = { 0: [0, 0], 1: [0, 2], 2: [3, -3] };

  test('each piece has 3 steps, in any order, and has them again next turn', () => {
    const match = new Position({ pieces });
    expect(match.walk(0, [1, 0])).toEqual([
      { type: 'move', seat: 0, piece: 0, from: hex(0, 0), to: hex(1, 0), carrying: null },
    ]);
    match.walk(1, [1, 2]);
    match.walk(0, [2, 0], [3, 0]);
    expect(steps(match)).toEqual([0, 2, 0, 0]);
    expect(match.why(move(0, 4, 0))).toBe('piece 0 has no steps left: each piece has 3 a turn');
    match.end();
    expect(steps(match)).toEqual([0, 0, 3, 0]);
    match.end();
    expect(steps(match)).toEqual([3, 3, 0, 0]);
  });

  test.each(['playtest1', 'v01'])('under %s the pieces share 3 steps', (preset) => {
    const match = new Position({ pieces, preset });
    match.walk(0, [1, 0], [2, 0]);
    expect(steps(match)).toEqual([1, 1, 0, 0]);
    match.walk(1, [1, 2]);
    expect(match.why(move(1, 2, 2))).toBe('piece 1 has no steps left: your pieces share 3 a turn');
  });

  test('each refusal says what is in the way', () => {
    const match = new Position({ pieces: { 0: [7, 0], 1: [8, 0], 2: [7, -1] }, barriers: [[6, 1]] });
    const tries = [move(0, 6, 0), move(0, 6, 1), move(0, 7, -1), move(0, 8, 0), move(1, 9, 0), move(0, 4, 0)];
    expect([...tries, move(2, 8, -2), move(7, 0, 0), place(0, -4, 0)].map((action) => match.why(action))).toEqual([
      '(6, 0) is a home, which no piece may enter',
      '(6, 1) is a barrier, which no piece may enter',
      'piece 2 is already on (7, -1)',
      'piece 1 is already on (8, 0)',
      '(9, 0) is off the board',
      'a move is one step, but (4, 0) is 3 hexes from piece 0 at (7, 0)',
      "piece 2 is Orange's, and you are Blue",
      'there is no piece 7; pieces are 0 to 3',
      'piece 0 is already on the board, at (7, 0)',
    ]);
    expect(snowFight.check(match.state, 1, { type: 'end' })).toBe("it is not Orange's turn");
  });

  test('under noMoveAfterThrow only the thrower stops, even where steps are shared', () => {
    const match = new Position({ pieces, preset: 'playtest1', noMoveAfterThrow: true });
    match.walk(0, [1, -1]);
    match.throw(0, 2, 1);
    expect(steps(match)).toEqual([0, 2, 0, 0]);
    expect(match.why(move(0, 0, 0))).toMatch('a piece that has thrown has none');
  });
});

describe('placing', () => {
  test('every piece starts off the board, and is placed next to its home in its first turn', () => {
    const state = snowFight.setup(defaults, 2, fastChance(0), fastChance(0));
    expect(state.pieces.map(({ id, seat, at, returnRound }) => [id, seat, at, returnRound])).toEqual([
      [0, 0, null, 1],
      [1, 0, null, 1],
      [2, 1, null, 1],
      [3, 1, null, 1],
    ]);
    expect(snowFight.status(state)).toEqual({ turn: 1, toAct: [0] });
    expect(placements(state, 0).map(hexName).sort()).toEqual(neighbours(hex(-5, 0)).map(hexName).sort());
    expect(typesOf(snowFight.legal(state, 0))).toBe(`${'place '.repeat(12)}end`);
  });

  const due = (sketch) => {
    const match = new Position(sketch);
    match.state.pieces[0].returnRound = 1;
    return match;
  };

  test('it comes first, and the piece can move and throw at once', () => {
    const match = due({ pieces: { 1: [0, 0], 2: [-3, 0] } });
    expect(match.why(move(1, 1, 0))).toBe('place piece 0 first');
    expect(match.why(place(0, -3, 1))).toMatch('(-3, 1) is not one of the free hexes nearest your home: (-5, -1), ');
    expect(match.act(place(0, -4, 0))).toEqual([{ type: 'place', seat: 0, piece: 0, at: hex(-4, 0) }]);
    expect(match.state.pieces[0]).toMatchObject({ stepsLeft: 3, throwsLeft: 1, returnRound: null });
    expect(typesOf([...match.throw(0, 2, 1), ...match.walk(0, [-4, 1])])).toBe('throw move');
  });

  test('ending the turn places a due piece on the first free hex', () => {
    expect(due({ pieces: { 1: [-5, -1] } }).end()).toEqual([
      { type: 'place', seat: 0, piece: 0, at: hex(-4, -1) },
      { type: 'end', seat: 0 },
    ]);
  });

  test.each(['playtest2', 'v01'])('under %s a ringed home sends a piece 2 hexes out, and never onto it', (preset) => {
    const pieces = Object.fromEntries(neighbours(hex(-5, 0)).map(({ q, r }, index) => [index + 1, [q, r]]));
    const { state } = due({ pieces, preset, piecesPerSeat: 4 });
    expect(placements(state, 0).map((at) => distance(at, hex(-5, 0)))).toEqual(Array(12).fill(2));
    state.pieces[1].at = hex(0, 0);
    expect(placements(state, 0)).toEqual([hex(-4, 0)]);
  });
});

describe('a piece that is hit', () => {
  /** Whether the piece is due, in each of its seat's next four turns. */
  function dueIn(match, id) {
    const turns = [];
    while (turns.length < 4) {
      match.end();
      if (match.state.toAct === match.state.pieces[id].seat) turns.push(duePieces(match.state).length > 0);
    }
    return turns;
  }
  const pieces = { 0: [0, 0], 2: [1, 0] };

  test("misses its seat's next turn, whichever side of the thrower the seat sits", () => {
    const later = new Position({ pieces });
    expect(later.throw(0, 2, 9).at(-1)).toEqual({ type: 'out', seat: 1, piece: 2, at: hex(1, 0), returnRound: 2 });
    expect(dueIn(later, 2)).toEqual([false, true, false, false]);

    const earlier = new Position({ pieces });
    earlier.end();
    expect(earlier.throw(2, 0, 9).at(-1).returnRound).toBe(3);
    expect(dueIn(earlier, 0)).toEqual([false, true, false, false]);
  });

  test.each([0, 2, 3])('misses %i turns if missedTurns says so', (missedTurns) => {
    const match = new Position({ pieces, missedTurns });
    match.throw(0, 2, 9);
    expect(dueIn(match, 2).indexOf(true)).toBe(missedTurns);
  });

  test('can neither act nor be placed early', () => {
    const match = new Position({ pieces });
    match.throw(0, 2, 9);
    match.end();
    expect(snowFight.legal(match.state, 1)).toEqual([{ type: 'end' }]);
    for (const action of [place(2, 5, 0), move(2, 2, 0)]) {
      expect(match.why(action)).toBe('piece 2 is off the board until round 2');
    }
  });
});

describe('a 20', () => {
  const pieces = { 0: [0, 0], 1: [0, 1], 2: [1, 0], 3: [1, 1] };
  const clock = ({ state }) => [state.turn, state.round, state.toAct, state.isExtraTurn, state.extraTurns];

  test('earns a whole turn of its own after this one, and a 19 does not', () => {
    const match = new Position({ pieces });
    expect(match.throw(0, 2, 20)[0]).toMatchObject({ hit: true, extraTurn: true });
    expect(match.throw(1, 3, 19)[0]).toMatchObject({ hit: true, extraTurn: false });
    match.walk(0, [1, 0]);
    expect(clock(match)).toEqual([1, 1, 0, false, 1]);
    expect(typesOf(match.end())).toBe('end extraTurn');
    expect(clock(match)).toEqual([2, 1, 0, true, 0]);
    expect(match.state.pieces[0]).toMatchObject({ stepsLeft: 3, throwsLeft: 1 });
    match.end();
    expect(clock(match)).toEqual([3, 1, 1, false, 0]);
  });

  test('stacks with another, and extra turns do not count towards the round limit', () => {
    const match = new Position({ pieces, roundLimit: 1 });
    match.throw(0, 2, 20);
    match.throw(1, 3, 20);
    match.end(2);
    expect(clock(match)).toEqual([3, 1, 0, true, 0]);
    match.end();
    expect(snowFight.status(match.state)).toEqual({ turn: 4, toAct: [1] });
  });

  test('brings no piece back, and is not the turn that a piece misses', () => {
    const match = new Position({ pieces });
    match.throw(0, 2, 9);
    match.end();
    match.throw(3, 1, 20);
    match.end();
    expect([match.state.isExtraTurn, duePieces(match.state)]).toEqual([true, []]);
    match.end(2);
    expect(duePieces(match.state)).toMatchObject([{ id: 2 }]);
  });

  test('every time still lets the match end, with each throw taken that can be', () => {
    const crowd = { 0: [-1, 0], 1: [-1, 1], 2: [5, 0], 3: [5, 1], 4: [0, 0], 5: [0, 1], 6: [-2, 1], 7: [-2, 2] };
    const match = new Position({ pieces: crowd, piecesPerSeat: 4, missedTurns: 0, roundLimit: 20, capturesToWin: 10 });
    let twenties = 0;
    while (!match.state.ending && match.state.turn < 1000) {
      const shot = snowFight.legal(match.state, match.state.toAct).find(({ type }) => type === 'throw');
      twenties += Number(shot !== undefined);
      match.act(shot ?? { type: 'end' }, { roll: 20 });
    }
    expect(twenties).toBeGreaterThan(4);
    expect(match.state).toMatchObject({ turn: 40 + twenties, ending: { by: 'round-limit' } });
  });
});

describe('the end', () => {
  const withCaptures = (captures, sketch = {}) => {
    const match = new Position({ seats: captures.length, ...sketch });
    for (const team of match.state.teams) team.captures = captures[team.seat];
    return match;
  };

  test('after 100 turns a seat, seats rank by captures and ties share a rank', () => {
    const match = withCaptures([1, 0, 1, 0]);
    match.end(399);
    expect(snowFight.status(match.state)).toEqual({ turn: 400, toAct: [3] });
    match.end();
    expect(snowFight.status(match.state)).toEqual({
      ranks: [1, 3, 1, 3],
      scores: [1, 0, 1, 0],
      reason: 'Blue and Green tied with 1 capture after 100 rounds',
    });
    expect(match.state).toMatchObject({ toAct: null, ending: { by: 'round-limit', winners: [0, 2] } });
    expect([game.endedBy(match.state), match.why({ type: 'end' })]).toEqual(['round limit', 'the match is over']);
  });

  test('a seat that forfeits drops what it carries, and takes its own flag even out of a hand', () => {
    const match = withCaptures([0, 1, 0], { pieces: { 0: [0, 0], 2: [3, 0] }, flags: { 1: 0, 2: 2 } });
    expect(match.forfeit(1)).toEqual([
      { type: 'drop', seat: 1, piece: 2, at: hex(3, 0), flag: 2 },
      { type: 'forfeit', seat: 1, pieces: [{ piece: 2, at: hex(3, 0) }], flagAt: hex(0, 0) },
    ]);
    expect(match.state.flags.map(({ status }) => status)).toEqual(['home', 'gone', 'dropped']);
    expect(match.state.pieces.slice(0, 3)).toMatchObject([{ carrying: null }, {}, { at: null, returnRound: null }]);
    match.end();
    expect(snowFight.status(match.state)).toEqual({ turn: 2, toAct: [2] });
  });

  test('a seat that forfeits in its turn loses its extra turns, and ranks last whatever it captured', () => {
    const match = withCaptures([1, 0, 0], { pieces: { 0: [0, 0], 2: [1, 0] }, roundLimit: 2 });
    match.throw(0, 2, 20);
    match.forfeit(0);
    expect(match.state).toMatchObject({ turn: 2, toAct: 1, extraTurns: 0, forfeited: [0] });
    match.end(4);
    expect(snowFight.status(match.state)).toMatchObject({ ranks: [3, 1, 1], scores: [1, 0, 0] });
  });

  test('the last seat left wins, and the first to forfeit ranks lowest', () => {
    const match = withCaptures([0, 0, 0, 1]);
    for (const seat of [3, 3, 0, 2, 1]) match.forfeit(seat);
    expect(snowFight.status(match.state)).toMatchObject({
      ranks: [3, 1, 2, 4],
      reason: 'every seat but Orange forfeited',
    });
  });
});
