import { describe, expect, test } from 'vitest';
import { escortsOf, fuelFor, hitOdds } from './index.ts';
import { at, collide, engaging, guard, intercept, shoot } from './staging.ts';

const classic = { preset: 'classic' };

describe.each([
  [{}, shoot('B0', 'O0'), 'the same', 70, 5],
  [{}, shoot('B0', 'O0'), 'an adjacent', 50, 5],
  [{}, collide('B0', 'O0'), 'the same', 85, 20],
  [{}, collide('B0', 'O0'), 'an adjacent', 75, 30],
  [classic, shoot('B0', 'O0'), 'the same', 70, 0],
  [classic, shoot('B0', 'O0'), 'an adjacent', 50, 0],
  [classic, collide('B0', 'O0'), 'the same', 85, 20],
  [classic, collide('B0', 'O0'), 'an adjacent', 75, 30],
  [classic, shoot('B0', 'O0', true), 'the same', 80, 10],
  [classic, collide('B0', 'O0', true), 'an adjacent', 85, 40],
  [{ boosts: true }, shoot('B0', 'O0', true), 'an adjacent', 60, 15],
  [{ boosts: true }, collide('B0', 'O0', true), 'the same', 95, 30],
])('with %j, %j from %s sector', (settings, attack, range, odds, cost) => {
  const stage = (fuel = 100) =>
    engaging({ B0: [range === 'the same' ? 3 : 2, range === 'the same' ? 5 : 2, fuel], O0: [3, 5] }, settings);

  test(`hits on ${odds}, and ${attack.type === 'shoot' ? 'destroys the target' : 'destroys both'}`, () => {
    expect(hitOdds(stage().view(0), attack)).toBe(odds);
    expect(stage().rolling(odds).play(attack).ids).toEqual(attack.type === 'shoot' ? ['BX', 'B0', 'OX'] : ['BX', 'OX']);
  });

  test(`misses on ${odds + 1}, and costs ${cost}`, () => {
    expect(fuelFor(stage().view(0), attack)).toBe(cost);
    const after = stage()
      .rolling(odds + 1)
      .play(attack);
    expect(after.ids).toContain('O0');
    expect(after.piece('B0')).toMatchObject({ fuel: 99 - cost, hasShot: attack.type !== 'shoot' });
  });

  test('needs that much fuel', () => {
    expect(stage(Math.max(cost, 1)).refusal(attack)).toBeUndefined();
    expect(stage(Math.max(cost - 1, 0)).refusal(attack)).toMatch(/^B0 has .* fuel/);
  });
});

describe('an attack', () => {
  test('that leaves out boost has none, and views and events say so', () => {
    const stage = engaging({ B0: [4, 8] }, { boosts: true }).rolling(71);
    stage.act(0, { type: 'shoot', piece: 'B0', target: 'OX' });
    expect(stage.view(0).orders).toEqual([shoot('B0', 'OX', false)]);
    expect(stage.play().seen('shot')).toMatchObject([{ boost: false, odds: 70, cost: 5 }]);
  });

  test('has odds of at most 100', () => {
    const view = engaging({ B0: [4, 8] }, { boosts: true, boostOdds: 50 }).view();
    expect(hitOdds(view, collide('B0', 'OX', true))).toBe(100);
  });

  test('that cannot be made has no odds, and no price', () => {
    const view = engaging({ BX: [4, 8], B0: [4, 7], B2: [4, 0] }, { adjacentCollisions: false }).view();
    const gone = [shoot('B1', 'OX'), shoot('B0', 'O1')];
    const barred = [
      shoot('B2', 'OX'),
      shoot('BX', 'OX'),
      shoot('B0', 'BX'),
      shoot('B0', 'OX', true),
      collide('B0', 'OX'),
    ];
    const termsOf = (attack) => [hitOdds(view, attack), fuelFor(view, attack)];
    expect([...gone, ...barred].map(termsOf)).toEqual(Array(7).fill([0, Infinity]));
    expect(termsOf(shoot('B0', 'OX'))).toEqual([50, 5]);
  });

  test.each([
    [{}, 4, 70],
    [{}, 5, 14],
    [classic, 0, 70],
    [classic, 1, 0],
  ])('with %j, at a target whose defender has %i fuel, has odds of %i', (settings, fuel, odds) => {
    const view = engaging({ B0: [4, 8], O0: [4, 8, fuel] }, settings).view();
    expect(hitOdds(view, shoot('B0', 'OX'), escortsOf(view, 1))).toBe(odds);
  });

  test.each([
    [{}, shoot('BX', 'O0'), 'BX is an asset, and has no shot'],
    [{}, shoot('B0', 'BX'), 'BX is your own piece'],
    [{}, shoot('B0', 'O1'), 'O1 has been destroyed'],
    [{}, shoot('B0', 'OX'), 'OX in (4,8) is out of range of B0 in (4,0): the sectors share no edge'],
    [{}, shoot('B0', 'O0', true), 'boosts is off in this match, so leave boost out'],
    [{}, intercept('B0'), 'defence is "guard", so give a guard order in the engage phase'],
    [{}, guard('B0', 'O0'), 'O0 is an enemy, and you can guard only your own pieces'],
    [{}, guard('B0', 'B0'), 'B0 cannot guard itself'],
    [{ guardFuel: 50 }, guard('B1', 'BX'), 'B1 has 49 fuel, and this order costs 50'],
    [
      { adjacentGuards: false },
      guard('B1', 'BX'),
      'B1 in (4,1) must share a sector with BX in (4,0), since adjacentGuards is off',
    ],
    [
      { adjacentCollisions: false },
      collide('B0', 'O0'),
      'B0 in (4,0) must share a sector with O0 in (4,1), since adjacentCollisions is off',
    ],
    [{ adjacentCollisions: false }, collide('B1', 'O0'), undefined],
    [{ adjacentCollisions: false }, shoot('B0', 'O0'), undefined],
    [{ adjacentGuards: false }, guard('B0', 'BX'), undefined],
    [
      classic,
      guard('B0', 'BX'),
      'there are no guard orders, since defence is "intercept": you are asked when you are attacked',
    ],
    [classic, intercept('B0'), 'there is no attack to intercept'],
  ])('with %j, %j gets: %s', (settings, action, reason) => {
    expect(engaging({ B0: [4, 0], B1: [4, 1, 49], O0: [4, 1] }, settings).refusal(action)).toBe(reason);
  });

  test('an escort shoots once in a match, and may still collide', () => {
    const stage = engaging({ B0: [4, 8] })
      .rolling(100)
      .play(shoot('B0', 'OX'))
      .wait(1);
    expect(stage.refusal(shoot('B0', 'OX'))).toBe('B0 has fired its only shot');
    expect(stage.refusal(collide('B0', 'OX'))).toBeUndefined();
  });

  test.each([{}, classic])('a piece has one order in an engage phase, with %j', (settings) => {
    const stage = engaging({ B0: [4, 8] }, settings)
      .rolling(100)
      .act(0, shoot('B0', 'OX'));
    expect(stage.refusal(collide('B0', 'OX'))).toBe('B0 has already had its order this turn (shoot)');
  });

  test.each([{}, classic])(
    "a collider that misses ends in the target's sector, and a shooter stays, with %j",
    (settings) => {
      const stage = engaging({ B0: [3, 4], B1: [3, 4] }, settings).rolling(100, 100);
      stage.play(shoot('B0', 'OX'), collide('B1', 'OX'));
      expect(stage.seen('closeIn')).toEqual([{ type: 'closeIn', seat: 0, piece: 'B1', from: at(3, 4), to: at(4, 8) }]);
      expect([stage.piece('B0').sector, stage.piece('B1').sector]).toEqual([at(3, 5), at(4, 9)]);
    },
  );
});

describe('simultaneous attacks', () => {
  const melee = () => engaging({ B0: [2, 0], B1: [2, 0], O0: [2, 1], O1: [2, 1] });

  test('two pieces can shoot each other', () => {
    expect(melee().rolling(1, 1).play(shoot('B0', 'O0'), shoot('O0', 'B0')).ids).toEqual(['BX', 'B1', 'OX', 'O1']);
  });

  test('two hits on one piece spend both shots, and destroy it once', () => {
    const stage = melee().rolling(1, 1).play(shoot('B0', 'O0'), shoot('B1', 'O0'));
    expect(stage.seen('destroyed')).toEqual([
      { type: 'destroyed', seat: 1, piece: 'O0', sector: at(2, 1), by: 'shot' },
    ]);
    expect([stage.piece('B0').hasShot, stage.piece('B1').hasShot]).toEqual([false, false]);
  });

  test('a piece that is shot does not collide', () => {
    expect(melee().rolling(1).play(collide('B0', 'O0'), shoot('O1', 'B0')).ids).toEqual(['BX', 'B1', 'OX', 'O0', 'O1']);
  });

  test('a collision with a piece that is gone costs nothing, and moves nothing', () => {
    const stage = melee().rolling(1).play(collide('B0', 'O0'), shoot('B1', 'O0'));
    expect(stage.seen('calledOff')).toEqual([{ type: 'calledOff', seat: 0, piece: 'B0', target: 'O0' }]);
    expect(stage.piece('B0')).toMatchObject({ sector: at(2, 1), fuel: 99 });
  });

  test('two colliders that miss each other change places, at the odds of where they began', () => {
    const stage = melee().rolling(76, 76).play(collide('B0', 'O0'), collide('O0', 'B0'));
    expect(stage.piece('B0')).toMatchObject({ sector: at(2, 2), fuel: 69 });
    expect(stage.piece('O0')).toMatchObject({ sector: at(2, 1), fuel: 69 });
  });
});
