import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { presets, sectorName } from './index.ts';
import { at, collide, engaging, guard, intercept, move, Stage, shoot } from './staging.ts';

describe('the rule book', () => {
  test.each([
    [null, '(4,0)', '(4,1)', 99, 3],
    ['prograde', '(4,1)', '(4,2)', 89, 1],
    ['inward', '(3,0)', '(3,1)', 98, 0],
    ['outward', '(5,0)', '(5,1)', 98, 0],
  ])('leaving the hill: %s', (direction, ...expected) => {
    const stage = new Stage({}).play(...(direction ? [move('BX', direction)] : []));
    const [moved, rested] = [stage.piece('BX'), stage.play().piece('BX')];
    expect([sectorName(moved.sector), sectorName(rested.sector), rested.fuel, stage.view().scores[0]]).toEqual(
      expected,
    );
  });

  test('crossing the board', () => {
    function fly(directions) {
      const stage = new Stage({ B4: [4, 0] });
      const places = directions.map((direction, round) => {
        stage.wait(round > 0 ? 1 : 0).play(...(direction ? [move('B4', direction)] : []));
        return sectorName(stage.piece('B4').sector);
      });
      expect(stage.piece('B4').sector).toEqual(stage.piece('OX').sector);
      return { places: places.join(' '), spent: 100 - stage.piece('B4').fuel };
    }
    expect(fly(Array(8).fill('prograde')).spent).toBe(87);
    expect(fly(['inward', 'inward', null, 'outward', null, null, 'outward'])).toEqual({
      places: '(3,0) (2,0) (2,1) (3,4) (3,5) (3,6) (4,14)',
      spent: 10,
    });
  });

  test('an attack on a guarded asset', () => {
    const stage = engaging({ B0: [4, 8], B1: [3, 4], O4: [4, 8] }).rolling(12, 88, 76);
    expect(stage.play(shoot('B0', 'OX'), collide('B1', 'OX'), guard('O4', 'OX')).events.slice(0, 6)).toMatchObject([
      { type: 'guard', piece: 'O4', fuel: 95 },
      { type: 'intercept', attacker: 'B1', roll: 12, odds: 80, success: true },
      { type: 'shot', interceptor: null, roll: 88, odds: 70, hit: false, fuel: 95 },
      { type: 'collision', interceptor: 'O4', roll: 76, odds: 75, hit: false, fuel: 70 },
      { type: 'penalty', piece: 'O4', fuel: 85 },
      { type: 'closeIn', piece: 'B1', to: at(4, 8) },
    ]);
    expect(stage.piece('B1').sector).toEqual(at(4, 9));
  });

  test('a kill under classic', () => {
    const stage = new Stage({ B0: [4, 8], B1: [4, 8], O4: [4, 8] }, { preset: 'classic' }).wait(19 * 4 + 1);
    expect([stage.view().round, stage.view().scores, stage.piece('BX').fuel]).toEqual([20, [19, 19], 81]);
    stage
      .rolling(30, 90)
      .act(0, shoot('B0', 'OX'))
      .act(1, intercept('O4'))
      .act(0, collide('B1', 'OX', true));
    expect([stage.ids, stage.view().scores]).toEqual([
      ['BX', 'B0'],
      [110, 19],
    ]);
  });

  test("the table of settings has each preset's values", () => {
    const [, section] = readFileSync(new URL('README.md', import.meta.url), 'utf8').split(
      /^## (?:Settings|On the wire)/m,
    );
    const rows = [...section.matchAll(/^\| `.*/gm)].map(([row]) =>
      row
        .replaceAll('`', '')
        .split(/ ?\| ?/)
        .slice(1, 4),
    );
    const values = Object.entries(presets.amended).map(([name, value]) => {
      const classic = presets.classic[name];
      return [name, `${value}`, classic === value ? '' : `${classic}`];
    });
    expect(rows).toEqual(values);
  });
});
