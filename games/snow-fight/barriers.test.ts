import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { fieldFor } from './fields.ts';
import {
  allHexes,
  defaults,
  distance,
  hexesWithin,
  hexName,
  isWalkable,
  lineOfSight,
  neighbours,
  shortestPath,
  snowFight,
  terrainAt,
} from './index.ts';
import { hex } from './staging.ts';

const start = (seats, layout, settings = {}, dice = 0) =>
  snowFight.setup({ ...defaults, ...settings }, seats, fastChance(layout), fastChance(dice));
const names = (hexes) => hexes.map(hexName).sort();
const after = (homes, seat) => homes[(seat + 1) % homes.length];

describe.each([
  [2, 136, [hex(-5, 0), hex(6, 0)], [hex(0, 0), hex(1, 0)]],
  [3, 162, [hex(4, -7), hex(4, 4), hex(-7, 4)], [hex(0, 0), hex(1, 0), hex(0, 1)]],
  [4, 256, [hex(-3, -5), hex(8, -5), hex(3, 6), hex(-8, 6)], [hex(0, 0), hex(0, 1)]],
])('the board for %i seats', (seats, size, homes, pile) => {
  const { images, isOriginal } = fieldFor(seats);
  const forLayouts = (percents, check) =>
    fc.assert(
      fc.property(fc.nat(), percents, (seed, barrierPercent) => {
        check(start(seats, seed, { barrierPercent, inventory: 'counted' }));
      }),
      { seed: seats, numRuns: Number(process.env.LAYOUTS ?? 100) },
    );
  const anyPercent = fc.integer({ min: 0, max: 20 });

  test('has its size, its pile, and homes with 10 hexes between neighbours', () => {
    const state = start(seats, 0, { inventory: 'counted' });
    expect(allHexes(state)).toHaveLength(size);
    expect(state.board).toMatchObject({ homes, pile });
    expect(homes.map((home, seat) => distance(home, after(homes, seat)))).toEqual(Array(seats).fill(11));
  });

  test("gives each seat's copy of a hex the same distance from its home and from the pile", () => {
    for (const original of allHexes(start(seats, 0)).filter(isOriginal)) {
      const measures = images(original).map((copy, seat) => [
        distance(copy, homes[seat]),
        distance(copy, pile[seats === 4 ? seat >> 1 : seat]),
      ]);
      expect(measures).toEqual(Array(seats).fill(measures[0]));
    }
  });

  test('has the same barriers for every seat, within their share of the board', () =>
    forLayouts(anyPercent, ({ board: { barriers }, settings }) => {
      const copies = new Set(names(barriers.filter(isOriginal).flatMap(images)));
      expect([...copies]).toEqual(names(barriers));
      expect(barriers.length).toBeLessThanOrEqual((size * settings.barrierPercent) / 100);
    }));

  test('leaves room round each home and the pile, and cuts off no hex', () =>
    forLayouts(anyPercent, (state) => {
      const room = [...homes.flatMap((home) => hexesWithin(home, 2)), ...pile.flatMap(neighbours)];
      expect(room.filter((near) => ['barrier', 'outside'].includes(terrainAt(state, near)))).toEqual([]);
      const reached = new Map([[hexName(pile[0]), pile[0]]]);
      for (const here of reached.values()) {
        for (const next of neighbours(here)) if (isWalkable(state, next)) reached.set(hexName(next), next);
      }
      expect(reached.size).toBe(size - seats - state.board.barriers.length);
    }));

  test('by default stands a wall between neighbouring homes, with a short way round it', () =>
    forLayouts(fc.constant(defaults.barrierPercent), (state) => {
      const open = { ...state, settings: { ...state.settings, flagReach: 'enter' } };
      for (const [seat, home] of homes.entries()) {
        expect(lineOfSight(state, home, after(homes, seat))).toBe(false);
        expect(shortestPath(open, home, after(homes, seat)).length).toBeLessThanOrEqual(14);
      }
      expect(state.board.barriers.length).toBeGreaterThan(size * 0.07);
    }));

  test('comes from the layout alone', () => {
    const { barriers } = start(seats, 1).board;
    expect(start(seats, 1, { inventory: 'cards', flagReach: 'enter' }, 7).board.barriers).toEqual(barriers);
    const layouts = Array.from({ length: 20 }, (_, seed) => names(start(seats, seed).board.barriers).join());
    expect(new Set(layouts).size).toBe(20);
  });
});
