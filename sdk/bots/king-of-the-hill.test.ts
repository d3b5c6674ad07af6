import { expect, test } from 'vitest';
import { game } from '../../games/king-of-the-hill/game.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { sampleSettings } from '../../games/kit/samples.ts';
import { passer, selfPlay } from '../../test/support/self-play.ts';
import { starter } from './king-of-the-hill.ts';
import { random } from './random.ts';

const mirror = { starter, twin: starter };

test.each([
  ['amended', 'random', random],
  ['amended', 'passer', passer],
  ['classic', 'random', random],
  ['classic', 'passer', passer],
])('under %s the starter beats %s nine times in ten', async (preset, _, other) => {
  const { bots } = await selfPlay(game, { starter, other }, { matches: 10, settings: { preset } });
  expect(bots.find(({ name }) => name === 'starter').wins).toBeGreaterThanOrEqual(9);
});

test.each([
  ['amended', ['move: inward', 'move: outward', 'shoot', 'collide', 'guard']],
  ['classic', ['move: prograde', 'move: retrograde', 'shoot: boosted', 'collide: boosted', 'intercept']],
])('against itself under %s it uses %j, and seldom draws', async (preset, kinds) => {
  const { actions, draws } = await selfPlay(game, mirror, { matches: 18, settings: { preset } });
  expect(actions.filter(({ chosen }) => chosen > 0).map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
  expect(draws.count).toBeLessThan(6);
});

test('it sends no illegal action under any mix of settings', async () => {
  for (let mix = 0; mix < Number(process.env.MIXES ?? 16); mix++) {
    const settings = sampleSettings(game, 2, fastChance(`starter ${mix}`), { roundLimit: 15 });
    const report = await selfPlay(game, mix % 4 === 0 ? { starter, random } : mirror, { matches: 1, settings });
    expect(report).toMatchObject({ matches: 1, aborted: [] });
  }
});
