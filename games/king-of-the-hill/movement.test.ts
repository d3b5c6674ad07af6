import { describe, expect, test } from 'vitest';
import { assetOf, defaults, escortsOf, fuelFor, kingOfTheHill, presets, sectorName } from './index.ts';
import { at, end, engaging, guard, move, Stage, shoot } from './staging.ts';

const classic = { preset: 'classic' };

describe('the start', () => {
  test.each([defaults, presets.classic])(
    'of $preset has each asset on its marker, among 1, 3, 2, 3 and 1 escorts',
    (settings) => {
      const view = kingOfTheHill.view(kingOfTheHill.setup(settings), 0);
      const indexes = (seat) => escortsOf(view, seat).map(({ sector }) => sector.index);
      expect(view.markers).toEqual([at(4, 0), at(4, 8)]);
      expect([0, 1].map((seat) => assetOf(view, seat).sector)).toEqual(view.markers);
      expect(indexes(0)).toEqual([14, 15, 15, 15, 0, 0, 1, 1, 1, 2]);
      expect(indexes(1)).toEqual([6, 7, 7, 7, 8, 8, 9, 9, 9, 10]);
      for (const piece of view.pieces) {
        expect(piece).toMatchObject({
          sector: { ring: 4 },
          fuel: 100,
          hasShot: piece.kind === 'escort',
          guarding: null,
        });
      }
    },
  );
});

describe('turns', () => {
  function schedule(settings) {
    const stage = new Stage({}, settings);
    return Array.from({ length: 5 }, () => {
      const { turn, round, phase, activeSeat, toAct } = stage.view(0);
      stage.play();
      return [turn, round, phase, activeSeat, toAct];
    });
  }

  test('simultaneous: two to a round', () => {
    expect(schedule({}).slice(0, 3)).toEqual([
      [1, 1, 'move', null, [0, 1]],
      [2, 1, 'engage', null, [0, 1]],
      [3, 2, 'move', null, [0, 1]],
    ]);
  });

  test('alternating: four to a round', () => {
    expect(schedule(classic)).toEqual([
      [1, 1, 'move', 0, [0]],
      [2, 1, 'engage', 0, [0]],
      [3, 1, 'move', 1, [1]],
      [4, 1, 'engage', 1, [1]],
      [5, 2, 'move', 0, [0]],
    ]);
  });

  test('a simultaneous move waits for both seats, and an alternating one is made at once', () => {
    const stage = new Stage({}).act(0, move('BX', 'inward'), end);
    expect(stage.piece('BX')).toMatchObject({ sector: at(4, 0), fuel: 100 });
    expect(stage.act(1, end).events).toEqual([
      { type: 'move', seat: 0, piece: 'BX', direction: 'inward', from: at(4, 0), to: at(3, 0), cost: 1, fuel: 99 },
    ]);
    const view = new Stage({}, classic).act(0, move('BX', 'inward')).view(1);
    expect([assetOf(view, 0).sector, view.orders]).toEqual([at(3, 0), [move('BX', 'inward')]]);
  });
});

describe('moves', () => {
  test.each([
    [{}, 'prograde', '(3,6)', 10],
    [{}, 'retrograde', '(3,4)', 10],
    [{}, 'inward', '(2,2)', 1],
    [{}, 'outward', '(4,10)', 1],
    [classic, 'prograde', '(3,6)', 1],
    [classic, 'retrograde', '(3,4)', 1],
    [classic, 'inward', '(2,2)', 10],
    [classic, 'outward', '(4,10)', 10],
  ])('with %j, %s from (3,5) leads to %s for %i fuel', (settings, direction, name, cost) => {
    const stage = new Stage({ B0: [3, 5] }, settings);
    expect(fuelFor(stage.view(0), move('B0', direction))).toBe(cost);
    const { sector, fuel } = stage.play(move('B0', direction)).piece('B0');
    expect([sectorName(sector), fuel]).toEqual([name, 100 - cost]);
  });

  test('azimuthal fuel can grow with the ring, and radial fuel does not', () => {
    const places = { B1: [1, 0], B2: [2, 0], B5: [5, 0], B6: [5, 0] };
    const stage = new Stage(places, { azimuthalFuel: 4, azimuthalFuelPerRing: 2 });
    stage.play(move('B1', 'prograde'), move('B2', 'retrograde'), move('B5', 'prograde'), move('B6', 'inward'));
    expect(stage.events.map(({ cost }) => cost)).toEqual([4, 6, 12, 1]);
  });

  test('a piece may spend its last fuel, and enemies share a sector', () => {
    const stage = new Stage({ B0: [4, 7, 10] }).play(move('B0', 'prograde'));
    expect(stage.piece('B0')).toMatchObject({ sector: stage.piece('OX').sector, fuel: 0 });
  });
});

describe('drift', () => {
  test('takes every piece and marker one sector on, for 1 fuel', () => {
    const view = engaging({ B0: [1, 1], O0: [5, 7] })
      .play()
      .view();
    expect(view.pieces.map(({ sector }) => sector)).toEqual([at(4, 1), at(1, 0), at(4, 9), at(5, 8)]);
    expect(view.pieces.map(({ fuel }) => fuel)).toEqual([99, 99, 99, 99]);
    expect(view.markers).toEqual([at(4, 1), at(4, 9)]);
  });

  test("under alternating turns takes only the seat's own", () => {
    const stage = engaging({}, classic).play();
    expect(stage.seen('drift')).toEqual([
      {
        type: 'drift',
        pieces: [{ seat: 0, piece: 'BX', from: at(4, 0), to: at(4, 1), cost: 1, fuel: 99 }],
        markers: [{ seat: 0, from: at(4, 0), to: at(4, 1) }],
      },
    ]);
    expect(stage.piece('OX')).toMatchObject({ sector: at(4, 8), fuel: 100 });
    expect(stage.view().markers).toEqual([at(4, 1), at(4, 8)]);
  });

  test('an escort with no fuel drifts on, and takes no order, even a free one', () => {
    const stage = engaging({ B0: [4, 8, 0] }, { shotFuel: 0 });
    expect(stage.refusal(shoot('B0', 'OX'))).toBe('B0 has no fuel, and takes no orders');
    expect(kingOfTheHill.legal(stage.state, 0)).toEqual([end]);
    expect(stage.play().piece('B0')).toMatchObject({ sector: at(4, 9), fuel: 0 });
  });
});

describe('refusals', () => {
  test.each([
    [move('B0', 'inward'), 'B0 in (1,0) cannot move inward: the rings are 1 to 5'],
    [move('B1', 'outward'), 'B1 in (5,0) cannot move outward: the rings are 1 to 5'],
    [move('B1', 'prograde'), 'B1 has 9 fuel, and this order costs 10'],
    [move('BX', 'inward'), 'BX has already had its order this turn (move)'],
    [move('B9', 'inward'), 'B9 has been destroyed'],
    [move('OX', 'inward'), "OX is Orange's piece, and you are Blue"],
    [guard('B0', 'BX'), 'this is the move phase, and guard belongs to the engage phase'],
  ])('of %j', (action, reason) => {
    const stage = new Stage({ B0: [1, 0], B1: [5, 0, 9] }).act(0, move('BX', 'outward'));
    expect(stage.refusal(action, 0)).toBe(reason);
  });

  test('of an action at the wrong time', () => {
    expect(new Stage({}).act(0, end).refusal(end, 0)).toBe('Blue has already ended this turn');
    expect(new Stage({}, classic).refusal(end, 1)).toBe("it is Blue's turn");
    expect(engaging({}).refusal(move('BX', 'inward'))).toBe(
      'this is the engage phase, and move belongs to the move phase',
    );
    expect(engaging({}, { roundLimit: 1 }).play().refusal(end)).toBe('the match is over');
  });
});
