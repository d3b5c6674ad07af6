import { expect, test } from 'vitest';
import { resolveSettings } from '../kit/settings.ts';
import { game } from './game.ts';
import { defaults, failureOdds, presets } from './index.ts';
import { at, collide, engaging, guard, shoot } from './staging.ts';

const resolve = (given) => resolveSettings(game, given, 2);

test('the exported values are those that a match gets', () => {
  expect(resolve({})).toEqual(defaults);
  expect(resolve({ preset: 'classic' })).toEqual(presets.classic);
});

test('a setting overrides its preset', () => {
  expect(resolve({ preset: 'classic', rings: 5 })).toEqual({ ...presets.classic, rings: 5 });
});

test.each([{ defence: 'intercept' }, { preset: 'classic', turnStructure: 'simultaneous' }])(
  '%j is refused by name',
  (given) => {
    expect(() => resolve(given)).toThrow(
      /defence "intercept".*turnStructure "simultaneous".*set defence=guard or turnStructure=alternating/,
    );
  },
);

test.each([
  { turnStructure: 'alternating' },
  { turnStructure: 'alternating', defence: 'intercept' },
  { preset: 'classic', defence: 'guard' },
  { preset: 'classic', defence: 'guard', turnStructure: 'simultaneous' },
])('%j is allowed', (given) => {
  expect(resolve(given)).toMatchObject(given);
});

test('the board always holds the ring of the markers', () => {
  expect(() => resolve({ rings: 3 })).toThrow(/rings/);
});

test.each([
  [{ preset: 'classic', guardOdds: 50 }, 'guardOdds does nothing while defence is "intercept"; set defence=guard'],
  [{ preset: 'classic', adjacentGuards: false }, 'adjacentGuards does nothing while defence is "intercept"'],
  [{ adjacentGuards: false, adjacentGuardOdds: 9 }, 'adjacentGuardOdds does nothing while adjacentGuards is false'],
  [
    { adjacentCollisions: false, adjacentCollisionFuel: 9 },
    'adjacentCollisionFuel does nothing while adjacentCollisions',
  ],
  [{ boostOdds: 20 }, 'boostOdds does nothing while boosts is false; set boosts=true'],
  [{ debrisOdds: 20 }, 'debrisOdds does nothing while debrisFields is false; set debrisFields=true'],
])('%j is refused, and allowed once its advice is taken', (given, complaint) => {
  expect(() => resolve(given)).toThrow(complaint);
  const [, name, value] = /set (\w+)=(\w+)$/.exec(
    game.checkSettings({ ...presets[given.preset ?? 'amended'], ...given }),
  );
  expect(resolve({ ...given, [name]: value === 'true' || value })).toHaveProperty(name);
});

test('each number is read from its own setting', () => {
  const numbers = {
    ...{ shotOdds: 61, adjacentShotOdds: 42, collisionOdds: 73, adjacentCollisionOdds: 54, boostOdds: 7 },
    ...{ shotFuel: 2, collisionFuel: 13, adjacentCollisionFuel: 24, boostFuel: 6, guardFuel: 3, interceptPenalty: 17 },
    ...{
      guardOdds: 66,
      adjacentGuardOdds: 33,
      markerPoints: 8,
      adjacentPoints: 4,
      debrisOdds: 9,
      adjacentDebrisOdds: 5,
    },
  };
  const places = { BX: [4, 1], B0: [4, 8], B1: [4, 7], B2: [4, 8], B3: [4, 7], O0: [4, 8], O1: [4, 9] };
  const stage = engaging(places, { ...numbers, boosts: true }).rolling(99, 1, 99, 99, 99, 99);
  const attacks = [shoot('B0', 'OX', true), shoot('B1', 'OX'), collide('B2', 'OX'), collide('B3', 'OX')];
  stage.play(...attacks, guard('O0', 'OX'), guard('O1', 'OX'));
  const terms = (type) =>
    stage
      .seen(type)
      .map(({ piece, odds, cost }) => `${piece} ${odds} ${cost}`)
      .sort();
  expect([terms('shot'), terms('collision'), terms('guard')]).toEqual([
    ['B0 68 8', 'B1 42 2'],
    ['B2 73 13', 'B3 54 24'],
    ['O0 66 3', 'O1 33 3'],
  ]);
  expect(stage.seen('penalty')).toMatchObject([{ piece: 'O1', cost: 17 }]);
  expect(stage.view().scores).toEqual([4, 8]);
  const view = { ...stage.view(), debris: [at(3, 0)] };
  expect([failureOdds(view, at(3, 0)), failureOdds(view, at(3, 1))]).toEqual([9, 5]);
});
