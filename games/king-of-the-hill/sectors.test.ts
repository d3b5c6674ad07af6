import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allSectors,
  cheapestRoute,
  defaults,
  destination,
  directions,
  drifted,
  isAdjacent,
  moveFuel,
  neighbours,
  presets,
  rangeBetween,
  sameSector,
  sectorName,
  sectorNumber,
} from './index.ts';
import { at, move, Stage } from './staging.ts';

describe('the board', () => {
  test('ring r has 2^r sectors, and sectorNumber counts them in order', () => {
    const sectors = allSectors(defaults);
    expect([1, 2, 3, 4, 5].map((r) => sectors.filter(({ ring }) => ring === r).length)).toEqual([2, 4, 8, 16, 32]);
    expect(sectors.map(sectorNumber)).toEqual([...sectors.keys()]);
    expect(allSectors(presets.classic)).toHaveLength(30);
  });

  test.each([
    [at(4, 15), defaults, '(3,7) (4,0) (4,14) (5,30) (5,31)'],
    [at(4, 15), presets.classic, '(3,7) (4,0) (4,14)'],
    [at(1, 0), defaults, '(1,1) (2,0) (2,1)'],
    [at(5, 0), defaults, '(4,0) (5,1) (5,31)'],
  ])('the neighbours of %j', (sector, settings, names) => {
    expect(neighbours(sector, settings).map(sectorName).join(' ')).toBe(names);
  });

  test('two sectors are adjacent just when a move leads from one to the other', () => {
    const board = { rings: 6 };
    const leads = (from, to) => directions.some((way) => sameSector(destination(from, way, board) ?? at(0, 0), to));
    const pairs = allSectors(board).flatMap((a) => allSectors(board).map((b) => [a, b]));
    expect(pairs.filter(([a, b]) => isAdjacent(a, b) !== (leads(a, b) || leads(b, a)))).toEqual([]);
  });

  test('a corner is out of range', () => {
    const ranges = [at(4, 1), at(3, 0), at(3, 1), at(5, 4)].map((other) => rangeBetween(at(4, 1), other));
    expect(ranges).toEqual(['same', 'adjacent', undefined, undefined]);
  });

  test('where each move leads', () => {
    const from = (sector) => directions.map((direction) => destination(sector, direction, defaults));
    expect(from(at(4, 15))).toEqual([at(4, 0), at(4, 14), at(3, 7), at(5, 30)]);
    expect(from(at(1, 0))).toEqual([at(1, 1), at(1, 1), undefined, at(2, 0)]);
    expect(from(at(5, 0))).toEqual([at(5, 1), at(5, 31), at(4, 0), undefined]);
  });

  test('drift wraps round a ring, both ways', () => {
    expect([drifted(at(4, 15)), drifted(at(2, 3), 6), drifted(at(3, 0), -1)]).toEqual([at(4, 0), at(2, 1), at(3, 7)]);
  });
});

describe('cheapestRoute', () => {
  test('dives to a faster ring where radial moves are cheap, and walks where they are dear', () => {
    expect(cheapestRoute(at(4, 0), at(4, 8), defaults)).toEqual({
      moves: ['inward', 'inward', null, 'outward', null, null, 'outward'],
      fuel: 10,
    });
    expect(cheapestRoute(at(4, 0), at(4, 3), presets.classic)).toEqual({ moves: Array(3).fill('prograde'), fuel: 5 });
  });

  test('holds if it is there, pays for haste, and gives up if there is no time', () => {
    expect(cheapestRoute(at(4, 0), at(4, 0), defaults)).toEqual({ moves: [null], fuel: 0 });
    expect(cheapestRoute(at(4, 1), at(4, 0), defaults, 1)).toEqual({ moves: ['retrograde'], fuel: 10 });
    expect(cheapestRoute(at(4, 0), at(4, 8), defaults, 2)).toBeUndefined();
  });

  const sector = fc.constantFrom(...allSectors(defaults));
  const cost = fc.integer({ min: 0, max: 10 });
  const costs = fc.record({ driftFuel: cost, radialFuel: cost, azimuthalFuel: cost, azimuthalFuelPerRing: cost });

  test('a piece that flies it meets the goal, for the fuel stated', () => {
    const flight = fc.property(sector, sector, costs, (from, goal, prices) => {
      const places = { B0: [from.ring, from.index], O0: [goal.ring, goal.index] };
      const stage = new Stage(places, { ...prices, startingFuel: 1000 });
      const { moves, fuel } = cheapestRoute(from, goal, stage.state.settings);
      for (const [round, way] of moves.entries()) stage.wait(round > 0 ? 1 : 0).play(...(way ? [move('B0', way)] : []));
      expect(stage.piece('B0')).toMatchObject({ sector: stage.piece('O0').sector, fuel: 1000 - fuel });
    });
    fc.assert(flight, { seed: 1, numRuns: 100 });
  });

  test('no sequence of moves is cheaper', () => {
    function least(from, goal, settings, rounds) {
      const options = [null, ...directions].map((way) => {
        const to = way ? destination(from, way, settings) : from;
        const fuel = way ? moveFuel(from, way, settings) : 0;
        if (to && sameSector(to, goal)) return fuel;
        if (!to || rounds === 1) return Infinity;
        return fuel + settings.driftFuel + least(drifted(to), drifted(goal), settings, rounds - 1);
      });
      return Math.min(...options);
    }
    const cheapest = fc.property(sector, sector, costs, (from, goal, prices) => {
      const settings = { ...defaults, ...prices };
      expect(cheapestRoute(from, goal, settings, 5)?.fuel ?? Infinity).toBe(least(from, goal, settings, 5));
    });
    fc.assert(cheapest, { seed: 2, numRuns: 100 });
  });
});
