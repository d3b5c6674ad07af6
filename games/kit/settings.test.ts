import { expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { Choice, fastChance, sampleSettings, Type } from './index.ts';
import { changedSettings, resolveSettings } from './settings.ts';

const game = {
  ...auction,
  schemas: {
    ...auction.schemas,
    settings: Type.Object({
      preset: { ...Choice(['usual', 'quick']), default: 'usual' },
      rounds: Type.Integer({ minimum: 1, maximum: 50, default: 8 }),
      robbing: Type.Boolean({ default: true }),
      blocking: Type.Boolean({ default: true }),
    }),
  },
  presets: { usual: {}, quick: { rounds: 2, blocking: false } },
  checkSettings: ({ robbing, blocking }) => (blocking && !robbing ? 'blocking needs robbing' : undefined),
};
const resolve = (given) => resolveSettings(game, given, 2);

test('a preset overrides the defaults, and any other setting overrides the preset', () => {
  expect(resolve({})).toEqual({ preset: 'usual', rounds: 8, robbing: true, blocking: true });
  expect(resolve({ preset: 'quick' })).toEqual({ preset: 'quick', rounds: 2, robbing: true, blocking: false });
  expect(resolve({ rounds: 8, preset: 'quick' })).toMatchObject({ rounds: 8, blocking: false });
});

test.each(['quik', 'constructor', '__proto__', null, 3])(
  'the preset %j is refused, with the ones there are',
  (preset) => {
    expect(() => resolve({ preset })).toThrow(/^settings.preset must be (one of usual, quick|string)/);
  },
);

test('settings are checked together after the preset is applied', () => {
  expect(() => resolve({ robbing: false })).toThrow('blocking needs robbing');
  expect(resolve({ preset: 'quick', robbing: false })).toMatchObject({ robbing: false, blocking: false });
});

test.each([{}, { preset: 'quick' }, { preset: 'quick', rounds: 8 }, { rounds: 2, blocking: false }])(
  'the changed settings of %j are just those',
  (given) => expect(changedSettings(game, resolve(given))).toEqual(given),
);

test('random mixes are accepted by the game, and reach every preset and both bounds', () => {
  const chance = fastChance('mixes');
  const mixes = Array.from({ length: 200 }, () => resolve(sampleSettings(game, 2, chance)));
  const seen = (name) => [...new Set(mixes.map((mix) => mix[name]))];
  expect(seen('preset').sort()).toEqual(['quick', 'usual']);
  expect(seen('robbing').sort()).toEqual([false, true]);
  expect(seen('rounds')).toEqual(expect.arrayContaining([1, 5, 50]));
  expect(sampleSettings(game, 2, chance, { rounds: 33 }).rounds).toBe(33);
});
