import { describe, expect, test } from 'vitest';
import { hitOdds, kingOfTheHill } from './index.ts';
import { at, collide, end, engaging, guard, intercept, move, shoot } from './staging.ts';

const tries = (stage) => stage.seen('intercept').map(({ piece, attacker, success }) => [piece, attacker, success]);

describe('a guard', () => {
  // O0 shares the asset's sector and O1 is beside it. B0 attacks from inside it, and B1 from beside it.
  const siege = (settings) => engaging({ B0: [4, 8], B1: [4, 7], O0: [4, 8], O1: [3, 4] }, settings);

  test.each([
    ['O0', 80],
    ['O1', 40],
  ])('%s takes the attack on %i, and not on more', (id, odds) => {
    const after = (roll) => siege().rolling(roll, 1).play(shoot('B0', 'OX'), guard(id, 'OX'));
    expect(after(odds).seen('destroyed')).toMatchObject([{ piece: id, sector: at(4, 8) }]);
    expect(after(odds + 1).seen('destroyed')).toMatchObject([{ piece: 'OX' }]);
  });

  test("pays 5 fuel and ends in its target's sector, even if no attack comes, and lasts one turn", () => {
    const stage = siege().rolling().play(guard('O1', 'OX'));
    expect(stage.piece('O1')).toMatchObject({ sector: at(4, 9), fuel: 94, guarding: null });
    expect(stage.rolling(1).wait(1).play(shoot('B0', 'OX')).piece('OX')).toBeUndefined();
  });

  test('loses 10 more if the attack that it took misses, but not if it failed to take it', () => {
    const fuelAfter = (roll) => siege().rolling(roll, 100).play(shoot('B0', 'OX'), guard('O0', 'OX')).piece('O0').fuel;
    expect([fuelAfter(80), fuelAfter(81)]).toEqual([84, 94]);
  });

  test("takes the attack at the odds that it had against the target, and a collision's attacker goes with it", () => {
    const stage = siege().rolling(1, 85).play(collide('B0', 'OX'), guard('O1', 'OX'));
    expect(stage.seen('collision')).toMatchObject([{ target: 'OX', interceptor: 'O1', odds: 85, cost: 20, hit: true }]);
    expect(stage.ids).toEqual(['BX', 'B1', 'OX', 'O0']);
  });

  test.each([1, 100])('tries once, against the likeliest attack, when it rolls %i', (roll) => {
    const stage = siege().rolling(roll, 100, 100).play(shoot('B0', 'OX'), collide('B1', 'OX'), guard('O0', 'OX'));
    expect(tries(stage)).toEqual([['O0', 'B1', roll === 1]]);
  });

  test('the surest tries first, and the next covers its failure or meets the next attack', () => {
    const places = { B0: [4, 8], B1: [4, 7], O0: [3, 4], O1: [4, 8] };
    const orders = [shoot('B0', 'OX'), shoot('B1', 'OX'), guard('O0', 'OX'), guard('O1', 'OX')];
    const after = (roll) =>
      tries(
        engaging(places)
          .rolling(roll, 1, 100, 100)
          .play(...orders),
      );
    expect(after(81)).toEqual([
      ['O1', 'B0', false],
      ['O0', 'B0', true],
    ]);
    expect(after(80)).toEqual([
      ['O1', 'B0', true],
      ['O0', 'B1', true],
    ]);
  });

  test("an attack that it took is not passed on to the guard's own guard", () => {
    const stage = siege().rolling(1, 1).play(shoot('B0', 'OX'), guard('O0', 'OX'), guard('O1', 'O0'));
    expect(stage.seen('destroyed')).toMatchObject([{ piece: 'O0' }]);
  });

  test('that is shot has still turned a collision, which is called off', () => {
    const stage = siege().rolling(1, 1).play(collide('B0', 'OX'), shoot('B1', 'O0'), guard('O0', 'OX'));
    expect(stage.seen('calledOff')).toMatchObject([{ piece: 'B0', target: 'O0' }]);
    expect(stage.ids).toEqual(['BX', 'B0', 'B1', 'OX', 'O1']);
  });

  test('is attacked where it stood, before it closes in', () => {
    const stage = engaging({ B0: [2, 2], O1: [3, 4] })
      .rolling(100)
      .play(collide('B0', 'O1'), guard('O1', 'OX'));
    expect([stage.piece('B0').sector, stage.piece('O1').sector]).toEqual([at(3, 5), at(4, 9)]);
  });

  test('hitOdds counts the guards that you suppose, if they can reach', () => {
    const odds = (ids, settings) => {
      const stage = siege(settings);
      return hitOdds(
        stage.view(0),
        shoot('B0', 'OX'),
        ids.map((id) => stage.piece(id)),
      );
    };
    expect([odds([]), odds(['O0']), odds(['O1']), odds(['O0', 'O1']), odds(['B1', 'OX'])]).toEqual([
      70, 14, 42, 8.4, 70,
    ]);
    expect(odds(['O1'], { adjacentGuards: false })).toBe(70);
    expect([odds(['O0'], { preset: 'classic' }), odds(['O1'], { preset: 'classic' })]).toEqual([0, 70]);
  });
});

describe('a guard under alternating turns', () => {
  const posted = () =>
    engaging({ B0: [3, 0], O0: [4, 1], O1: [4, 1] }, { turnStructure: 'alternating' })
      .play(guard('B0', 'BX'))
      .wait(1);

  test('closes in at once, and stands in plain view at the odds of where it came from', () => {
    const view = posted().view(1);
    expect(view.pieces[1]).toMatchObject({
      id: 'B0',
      sector: at(4, 1),
      fuel: 94,
      guarding: { target: 'BX', odds: 40 },
    });
    expect(hitOdds(view, shoot('O0', 'BX'))).toBe(42);
  });

  test("meets the other seat's first attack, and no more", () => {
    const stage = posted().rolling(40, 100, 100).play(shoot('O0', 'BX'), shoot('O1', 'BX'));
    expect(stage.seen('shot').map(({ interceptor }) => interceptor)).toEqual(['B0', null]);
    expect(stage.piece('B0')).toMatchObject({ fuel: 84, guarding: null });
  });

  test("lapses at the end of the other seat's engage phase", () => {
    const stage = posted().play();
    expect(stage.seen('standDown')).toEqual([{ type: 'standDown', seat: 0, pieces: ['B0'] }]);
    expect(stage.piece('B0').guarding).toBeNull();
  });
});

describe('an intercept', () => {
  const siege = (places) =>
    engaging({ B0: [4, 7], B1: [4, 7], O0: [4, 8], O1: [4, 9], ...places }, { preset: 'classic' });
  const status = ({ state }) => kingOfTheHill.status(state);

  test("is asked for inside the attacker's turn, before any roll", () => {
    const stage = siege()
      .rolling()
      .act(0, shoot('B0', 'OX', true));
    expect(status(stage)).toEqual({ turn: 2, toAct: [1] });
    expect(stage.view(1)).toMatchObject({ activeSeat: 0, incoming: { ...shoot('B0', 'OX', true), odds: 60 } });
    expect(stage.events).toMatchObject([{ type: 'incoming', attack: 'shoot', piece: 'B0', target: 'OX', odds: 60 }]);
    expect(kingOfTheHill.legal(stage.state, 1)).toEqual([intercept('O0'), end]);
    expect(status(stage.rolling(100).act(1, end))).toEqual({ turn: 2, toAct: [0] });
    expect(stage.view(1).incoming).toBeNull();
  });

  test.each([[[4, 9]], [[4, 8, 0]]])('is not asked for when the only escort is at %j', (place) => {
    const stage = siege({ O0: place }).rolling(100).act(0, shoot('B0', 'OX'));
    expect([status(stage).toAct, stage.events.map(({ type }) => type)]).toEqual([[0], ['shot']]);
  });

  test('always works, and end declines it', () => {
    const lost = (answer) => siege().rolling(50).act(0, shoot('B0', 'OX')).act(1, answer).seen('destroyed');
    expect([lost(intercept('O0')), lost(end)]).toMatchObject([[{ piece: 'O0' }], [{ piece: 'OX' }]]);
  });

  test('costs 10 fuel for each miss, or all that is left', () => {
    const stage = siege({ O0: [4, 8, 14] }).rolling(100, 100);
    stage.act(0, shoot('B0', 'OX')).act(1, intercept('O0')).act(0, collide('B1', 'OX')).act(1, intercept('O0'));
    expect(stage.seen('penalty')).toMatchObject([
      { cost: 10, fuel: 4 },
      { cost: 4, fuel: 0 },
    ]);
    expect(stage.piece('B1')).toMatchObject({ sector: at(4, 8), fuel: 70 });
  });

  test('nothing else will do for an answer', () => {
    const stage = siege().act(0, shoot('B0', 'OX'));
    expect(
      [intercept('O1'), intercept('OX'), move('O0', 'inward'), end].map((action) => stage.refusal(action)),
    ).toEqual([
      'O1 in (4,9) must share a sector with OX in (4,8)',
      'OX is the target itself: send end to let it take the attack',
      'B0 is attacking OX: send intercept, or end to let it through',
      'Orange is deciding whether to intercept',
    ]);
  });
});
