import { expect, test } from 'vitest';
import { resolveSettings } from '../kit/settings.ts';
import { game } from './game.ts';
import { defaults, presets } from './index.ts';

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
