import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { describeConformance } from '../../test/support/conformance.ts';
import { playAtRandom } from '../kit/random-play.ts';
import { game } from './game.ts';
import { defaults } from './settings.ts';

describeConformance(game, {
  also: [{ fogOfWar: true, sight: 4, extraGear: true, zombiesChaseLeader: true, foodPerExtraSurvivor: 10 }],
  short: { roundLimit: 3 },
  mixes: 6,
  matches: 1,
});

test('random play to the round limit makes a gamelog of under 300 KB, gzipped', () => {
  const log = playAtRandom(game, { settings: { ...defaults, zombiesPerSide: 0 }, seats: 2, seed: 'long' });
  expect(log.frames).toHaveLength(400);
  expect(gzipSync(JSON.stringify(log)).length).toBeLessThan(300_000);
});
