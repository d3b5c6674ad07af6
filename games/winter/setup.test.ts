import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { sampleSettings } from '../kit/samples.ts';
import { resolveSettings } from '../kit/settings.ts';
import { game } from './game.ts';
import {
  carryLimit,
  defaults,
  distance,
  distanceMap,
  gearNames,
  isBare,
  mirror,
  readingOrder,
  survivorsOf,
  terrainAt,
  weightCarried,
  winter,
} from './index.ts';
import { square } from './tiles.ts';

const opening = (layout, settings = {}, chance = 'dice') =>
  winter.setup({ ...defaults, ...settings }, 2, fastChance(layout), fastChance(chance));
const total = (piles, item) => piles.reduce((sum, pile) => sum + pile[item], 0);
const gearOf = (holders) => holders.flatMap(({ gear }) => gear);

/** Checks the openings of many seeds, every other one under a random mix of settings. */
function everyOpening(check, numRuns = 100) {
  const checkSeed = (seed) => check(opening(seed, seed % 2 ? sampleSettings(game, 2, fastChance(seed)) : {}));
  fc.assert(fc.property(fc.nat(), checkSeed), { seed: 1, numRuns: Number(process.env.MAPS ?? numRuns) });
}

describe('every map', () => {
  test('is exactly mirrored', () => {
    const text = (things) =>
      JSON.stringify(things.toSorted((a, b) => readingOrder(a, b)).map((thing) => ({ ...thing, id: 0 })));
    everyOpening((state) => {
      for (const row of state.terrain) expect(row).toBe([...row].reverse().join(''));
      for (const things of [state.walls, state.piles, state.radios, state.zombies, state.survivors]) {
        const images = things.map((thing) => ({
          ...thing,
          ...mirror(thing),
          ...('seat' in thing && { seat: 1 - thing.seat }),
        }));
        expect(text(images)).toBe(text(things));
      }
    });
  });

  test('has enough food for a seat to win, and all that lies on it can be walked to', () => {
    everyOpening((state) => {
      const stepsTo = distanceMap(
        state,
        state.survivors.find(({ hasFlag }) => hasFlag),
        [],
      );
      const cutOff = [...state.piles, ...state.radios, ...state.zombies].filter(
        (thing) => stepsTo(thing) === Number.POSITIVE_INFINITY,
      );
      expect(cutOff).toEqual([]);
      expect(total(state.piles, 'food')).toBe(2 * state.settings.foodPerSide);
      expect(total(state.piles, 'food')).toBeGreaterThanOrEqual(state.settings.foodToWin);
    }, 400);
  });

  test('has what the settings ask for, with piles and radios indoors and one unit to a tile', () => {
    everyOpening((state) => {
      const { junkPerSide, zombiesPerSide, radiosPerSide } = state.settings;
      expect([total(state.piles, 'junk'), state.zombies.length, state.radios.length]).toEqual([
        2 * junkPerSide,
        2 * zombiesPerSide,
        2 * radiosPerSide,
      ]);
      expect([...state.piles, ...state.radios].filter((thing) => terrainAt(state, thing) !== 'floor')).toEqual([]);
      const solid = [...state.survivors, ...state.zombies, ...state.walls];
      expect(new Set(solid.map(({ x, y }) => `${x} ${y}`)).size).toBe(solid.length);
    });
  });

  test('gives each seat five survivors with a piece of gear each, and room for a fort away from zombies', () => {
    everyOpening((state) => {
      const team = survivorsOf(state, 0);
      expect(team).toMatchObject(Array(5).fill({ health: 10, endurance: 100, food: 0, gear: [expect.any(String)] }));
      expect(team.filter((survivor) => weightCarried(survivor, state.settings) > carryLimit(survivor))).toEqual([]);
      const [carrier, ...others] = team.filter(({ hasFlag }) => hasFlag);
      expect(others).toEqual([]);
      const lot = square(carrier, 2).filter((tile) => isBare(state, tile) && terrainAt(state, tile) === 'snow');
      expect(lot).toHaveLength(25 - team.length);
      expect(Math.min(...state.zombies.map((zombie) => distance(zombie, carrier)))).toBeGreaterThanOrEqual(8);
    });
  });

  test('has all thirteen kinds of gear, and the other two only with extraGear', () => {
    everyOpening(({ piles, zombies, survivors, settings }) => {
      const found = new Set(gearOf([...piles, ...zombies, ...survivors]));
      expect(found).toEqual(new Set(gearNames.slice(0, settings.extraGear ? 15 : 13)));
    });
  });
});

test('the best gear starts on zombies', () => {
  const { piles, survivors, zombies } = opening(1);
  for (const prize of ['shotgun', 'huntingRifle', 'backpack', 'radiationSuit', 'ninjaOutfit', 'metalDetector']) {
    expect(gearOf(zombies)).toContain(prize);
    expect(gearOf([...piles, ...survivors])).not.toContain(prize);
  }
});

test('towns differ, and each first view is under 20 KB', () => {
  const views = Array.from({ length: 100 }, (_, seed) => winter.view(opening(seed), 'referee'));
  expect(new Set(views.map(({ terrain }) => terrain.join())).size).toBe(100);
  expect(Math.max(...views.map((view) => JSON.stringify(view).length))).toBeLessThan(20_000);
});

test('the map comes from the layout, but in fog from the secret chance of the match', () => {
  expect(opening(1, {}, 'a')).toEqual(opening(1, {}, 'b'));
  const fog = { fogOfWar: true };
  expect(opening(1, fog, 'a')).toEqual(opening(2, fog, 'a'));
  expect(opening(1, fog, 'a').terrain).not.toEqual(opening(1, fog, 'b').terrain);
});

test('settings are refused if the map would hold too little food to win', () => {
  expect(resolveSettings(game, {}, 2)).toEqual(defaults);
  expect(resolveSettings(game, { foodPerSide: 100 }, 2).foodPerSide).toBe(100);
  expect(() => resolveSettings(game, { foodPerSide: 99 }, 2)).toThrow(
    'foodToWin is 200, but with foodPerSide at 99 the map holds only 198 food',
  );
});

test.each([
  [{ sight: 10 }, 'sight does nothing while fogOfWar is false; set fogOfWar=true', { fogOfWar: true }],
  [{ grenadeWeight: 3 }, 'grenadeWeight does nothing while extraGear is false', { extraGear: true }],
  [{ radiosPerSide: 0, radioCooldown: 5 }, 'radioCooldown does nothing while radiosPerSide is 0', { radiosPerSide: 1 }],
])('%j is refused by name', (given, complaint, remedy) => {
  expect(() => resolveSettings(game, given, 2)).toThrow(complaint);
  expect(resolveSettings(game, { ...given, ...remedy }, 2)).toMatchObject({ ...given, ...remedy });
});
