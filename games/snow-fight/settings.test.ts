import { expect, test } from 'vitest';
import { resolveSettings } from '../kit/settings.ts';
import { game } from './game.ts';
import { defaults, presets } from './index.ts';

test.each([
  ['playtest2', ['each', 'each', 3, 'adjacent', 'carry']],
  ['playtest1', ['shared', 'each', 2, 'adjacent', 'carry']],
  ['v01', ['shared', 'shared', 2, 'enter', 'touch']],
])('%s is %j, and otherwise the defaults', (preset, [movement, throwing, range, flagReach, ownFlag]) => {
  const expected = { ...defaults, preset, movement, throwing, range, flagReach, ownFlag };
  expect(resolveSettings(game, { preset }, 2)).toEqual(expected);
  expect(presets[preset]).toEqual(expected);
});

test('the variants are off by default, and a setting overrides its preset', () => {
  expect(resolveSettings(game, { preset: 'v01', movement: 'each' }, 3)).toMatchObject({
    movement: 'each',
    throwing: 'shared',
    noMoveAfterThrow: false,
    inventory: 'unlimited',
    consequenceCards: false,
  });
});

test.each([
  ['refill', 'pile'],
  ['maxSnowballs', 2],
  ['snowballsMade', 1],
])('%s is refused without an inventory', (name, value) => {
  expect(() => resolveSettings(game, { [name]: value }, 2)).toThrow(
    `${name} does nothing while inventory is "unlimited"; set inventory=counted or inventory=cards`,
  );
  expect(resolveSettings(game, { [name]: value, inventory: 'counted' }, 2)[name]).toBe(value);
});

test.each([
  [{ inventory: 'counted', refill: 'pile', snowballsMade: 3 }, 'snowballsMade does nothing while refill is "pile"'],
  [{ range: 1, rollAtRange2: 5 }, 'rollAtRange2 does nothing while range is 1; set range=2'],
  [{ preset: 'playtest1', rollAtRange3: 10 }, 'rollAtRange3 does nothing while range is 2; set range=3'],
])('%j is refused by name', (given, complaint) => {
  expect(() => resolveSettings(game, given, 2)).toThrow(complaint);
});
