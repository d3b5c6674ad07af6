import { expect, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { sampleSettings } from '../../games/kit/samples.ts';
import { game } from '../../games/snow-fight/game.ts';
import { passer, selfPlay } from '../../test/support/self-play.ts';
import { random } from './random.ts';
import { starter } from './snow-fight.ts';

const presets = Object.keys(game.presets);

test.each(presets.flatMap((preset) => Object.entries({ random, passer }).map(([name, bot]) => [preset, name, bot])))(
  'under %s the starter beats %s by captures',
  async (preset, name, bot) => {
    const { bots, endings } = await selfPlay(game, { starter, [name]: bot }, { matches: 6, settings: { preset } });
    expect(bots.map(({ wins }) => wins)).toEqual([6, 0]);
    expect(endings).toMatchObject([{ by: 'captures', count: 6 }]);
  },
);

test.each([2, 3, 4])('most matches between %i starters end by captures', async (seats) => {
  const { endings } = await selfPlay(game, { starter }, { matches: 6, seats });
  expect(endings[0].by).toBe('captures');
  expect(endings[0].count).toBeGreaterThan(3);
});

test.each([
  [{ inventory: 'cards', consequenceCards: true }, []],
  [{ inventory: 'counted', refill: 'make', noMoveAfterThrow: true }, ['gather']],
  [{ inventory: 'counted', refill: 'pile', preset: 'v01' }, ['make']],
])('under %j it uses every kind of action, and every card', async (settings, neverLegal) => {
  const report = await selfPlay(game, { starter }, { matches: 3, seats: 3, settings });
  expect(report).toMatchObject({ unused: [], neverLegal });
});

test('it sends no illegal action under random mixes of settings', async () => {
  for (let mix = 0; mix < Number(process.env.MIXES ?? 12); mix++) {
    const seats = 2 + (mix % 3);
    const settings = sampleSettings(game, seats, fastChance(mix), { roundLimit: 12 });
    expect((await selfPlay(game, { starter }, { matches: 1, seats, settings })).matches).toBe(1);
  }
});

test('it plays on after a seat has left with its flag, and says its plan', () => {
  const [chance, notes] = [fastChance(0), []];
  const state = game.setup(game.presets.playtest2, 3, chance, chance);
  game.forfeit(state, 1, chance);
  while (!state.ending) {
    const seat = state.toAct;
    const turn = { view: game.view(state, seat), seat, legal: game.legal(state, seat), random: chance };
    game.apply(state, seat, starter({ ...turn, note: (text) => notes.push(text) }), chance);
  }
  expect(state.ending.by).toBe('captures');
  expect(notes[0]).toBe('0 raids the flag at (-7, 4); 1 raids the flag at (-7, 4)');
});
