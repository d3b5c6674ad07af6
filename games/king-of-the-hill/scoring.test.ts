import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { failureOdds, kingOfTheHill, pointsAt } from './index.ts';
import { at, collide, end, engaging, intercept, move, Stage, shoot } from './staging.ts';

const classic = { preset: 'classic' };
const outcome = ({ state }) => ({ ...kingOfTheHill.status(state), by: state.ending.by, endedBy: game.endedBy(state) });

describe('points', () => {
  test.each([
    [{}, [4, 0], 3],
    [{}, [4, 1], 1],
    [{}, [4, 15], 1],
    [{}, [4, 2], 0],
    [{}, [5, 1], 1],
    [{}, [5, 0], 0],
    [{}, [3, 7], 1],
    [{}, [3, 0], 0],
    [classic, [4, 0], 1],
    [classic, [4, 1], 0],
  ])('with %j, an asset that drifts from %j scores %i', (settings, place, points) => {
    const view = engaging({ BX: place, B0: [4, 0] }, settings)
      .play()
      .view();
    expect(view.scores[0]).toBe(points);
    expect(pointsAt(view.pieces[0].sector, view.markers[0], view.settings)).toBe(points);
  });

  test("come after the engage phase only, and never from the enemy's marker", () => {
    const stage = new Stage({ BX: [4, 8] }).play();
    expect(stage.view().scores).toEqual([0, 0]);
    expect(stage.play().seen('score')).toEqual([{ type: 'score', seat: 1, source: 'marker', points: 3, total: 3 }]);
  });
});

describe('the end', () => {
  test("a destroyed asset scores no more, and the other's fuel becomes points after its drift", () => {
    const stage = engaging({ BX: [4, 0, 60], B0: [4, 8] })
      .rolling(1)
      .play(shoot('B0', 'OX'));
    expect(outcome(stage)).toEqual({
      ranks: [1, 2],
      scores: [62, 0],
      reason: "Orange's asset was destroyed; Blue won 62 to 0",
      by: 'destruction',
      endedBy: 'asset destroyed',
    });
    expect(stage.view(1)).toMatchObject({
      turn: 2,
      toAct: [],
      ending: { winner: 0, assets: ['working', 'destroyed'] },
    });
  });

  test('the seat that lost its asset wins if it has more points', () => {
    const stage = engaging({ BX: [4, 0, 5], B0: [4, 8] }).rolling(1);
    stage.state.scores = [0, 8];
    expect(outcome(stage.play(shoot('B0', 'OX')))).toMatchObject({ ranks: [2, 1], scores: [7, 8] });
  });

  test("under classic a kill is worth 10, and ends the attacker's turn at once", () => {
    const stage = engaging({ B0: [4, 8] }, classic)
      .rolling(1)
      .act(0, shoot('B0', 'OX'));
    expect(stage.seen('score').map(({ source, points }) => [source, points])).toEqual([
      ['destruction', 10],
      ['marker', 1],
      ['fuel', 99],
    ]);
    expect(outcome(stage).scores).toEqual([110, 0]);
  });

  test('an asset that intercepts is destroyed like any other', () => {
    const stage = engaging({ B0: [4, 8], O0: [4, 8] }, classic)
      .rolling(1)
      .act(0, shoot('B0', 'O0'));
    expect(outcome(stage.act(1, intercept('OX'))).scores).toEqual([110, 0]);
  });

  test('two hits on the asset are one kill', () => {
    const stage = engaging({ B0: [4, 8], B1: [4, 8] }, { destroyPoints: 10 }).rolling(1, 1);
    expect(outcome(stage.play(shoot('B0', 'OX'), shoot('B1', 'OX'))).scores).toEqual([112, 0]);
  });

  test('an asset lost in its own collision earns the other seat no kill', () => {
    const stage = engaging({ O0: [4, 0] }, classic)
      .rolling(1)
      .act(0, collide('BX', 'O0'));
    expect(outcome(stage).scores).toEqual([0, 100]);
  });

  test('an asset that rams the other earns the kill, and neither converts', () => {
    const stage = engaging({ BX: [4, 8] }, classic)
      .rolling(1)
      .act(0, collide('BX', 'OX'));
    expect(outcome(stage)).toMatchObject({ scores: [10, 0], endedBy: 'both assets lost' });
  });

  test('an asset that runs dry plays out the round, and scores for it', () => {
    const stage = new Stage({ BX: [4, 1, 10] }).play(move('BX', 'retrograde'));
    expect(stage.state.ending).toBeNull();
    expect(outcome(stage.play())).toMatchObject({
      scores: [3, 102],
      reason: "Blue's asset ran out of fuel; Orange won 102 to 3",
      by: 'fuel',
      endedBy: 'asset out of fuel',
    });
  });

  test('if one is destroyed as the other runs dry, neither converts', () => {
    const stage = engaging({ BX: [4, 0, 1], B0: [4, 8] })
      .rolling(1)
      .play(shoot('B0', 'OX'));
    expect(outcome(stage)).toMatchObject({
      scores: [3, 0],
      reason: "Blue's asset ran out of fuel and Orange's asset was destroyed; Blue won 3 to 0",
      by: 'destruction',
    });
  });

  test('two seats that do nothing draw after 100 rounds', () => {
    expect(outcome(new Stage({}).wait(200))).toMatchObject({
      ranks: [1, 1],
      reason: 'both assets ran out of fuel, with 300 points each',
      endedBy: 'both assets out of fuel',
    });
    expect(outcome(new Stage({}, classic).wait(398))).toMatchObject({ ranks: [1, 1], scores: [100, 100] });
  });

  test.each([
    [{}, 6, 9],
    [classic, 12, 3],
  ])('with %j and free drift, the round limit ends it, and no fuel converts', (settings, turns, points) => {
    const stage = new Stage({}, { ...settings, driftFuel: 0, roundLimit: 3 }).wait(turns - 1);
    expect(stage.state.ending).toBeNull();
    expect(outcome(stage.play())).toMatchObject({
      scores: [points, points],
      by: 'round-limit',
      endedBy: 'round limit',
    });
  });

  test('a forfeit loses whatever the score, and drops the pending orders', () => {
    const stage = new Stage({ OX: [1, 0] }).wait(2).act(1, move('OX', 'outward'), end);
    kingOfTheHill.forfeit(stage.state, 0);
    expect(outcome(stage)).toMatchObject({ ranks: [2, 1], scores: [3, 0], reason: 'Blue forfeited', by: 'forfeit' });
    expect([stage.view().orders, stage.piece('OX').sector]).toEqual([[], at(1, 1)]);
  });

  test('a forfeit drops an attack that waits for its answer', () => {
    const stage = engaging({ B0: [4, 8], O0: [4, 8] }, classic).act(0, shoot('B0', 'OX'));
    kingOfTheHill.forfeit(stage.state, 1);
    expect(stage.view()).toMatchObject({ incoming: null, toAct: [], ending: { winner: 0 } });
  });
});

describe('debris', () => {
  function littered(places, settings) {
    const stage = engaging(places, { debrisFields: true, ...settings });
    stage.state.debris = [at(2, 1)];
    return stage;
  }

  test('is left only if the setting is on: one field, where the target was, that does not drift', () => {
    const after = (settings) =>
      engaging({ B0: [2, 0], O0: [2, 1] }, settings)
        .rolling(1)
        .play(collide('B0', 'O0'));
    expect(after({}).view().debris).toEqual([]);
    expect(after({ debrisFields: true }).view().debris).toEqual([at(2, 1)]);
    expect(after({ debrisFields: true }).seen('debris')).toHaveLength(1);
  });

  test.each([
    [[2, 0], 5],
    [[2, 1], 1],
    [[3, 1], 1],
  ])('a piece that drifts from %j fails on %i, and not on more', (place, odds) => {
    const after = (roll) => littered({ B0: place }).rolling(roll).play();
    expect(after(odds).seen('failure')).toMatchObject([{ piece: 'B0', odds, roll: odds }]);
    expect([after(odds).ids, after(odds + 1).ids]).toEqual([
      ['BX', 'OX'],
      ['BX', 'B0', 'OX'],
    ]);
  });

  test('fields do not add up', () => {
    const view = { ...littered({}).view(), debris: [at(2, 1), at(2, 2), at(2, 3)] };
    expect([at(2, 2), at(2, 0), at(3, 0)].map((sector) => failureOdds(view, sector))).toEqual([5, 1, 0]);
  });

  test('a failure leaves a field, which counts from the next drift', () => {
    const stage = littered({ B0: [2, 1], O0: [2, 1] })
      .rolling(1, 2)
      .play();
    expect([stage.view().debris, stage.ids]).toEqual([
      [at(2, 1), at(2, 2)],
      ['BX', 'OX', 'O0'],
    ]);
  });

  test('under alternating turns only the pieces that drift are at risk', () => {
    expect(
      littered({ O0: [2, 1] }, classic)
        .rolling()
        .play().ids,
    ).toContain('O0');
  });

  test("an asset that fails does not score, and is nobody's kill", () => {
    const stage = engaging({}, { debrisFields: true, destroyPoints: 10 }).rolling(5);
    stage.state.debris = [at(4, 1)];
    expect(outcome(stage.play())).toMatchObject({ scores: [0, 102], by: 'destruction' });
  });
});
