import { expect, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { sampleSettings } from '../../games/kit/samples.ts';
import { game } from '../../games/winter/game.ts';
import { Position } from '../../games/winter/staging.ts';
import { passer, selfPlay } from '../../test/support/self-play.ts';
import { random } from './random.ts';
import { starter } from './winter.ts';

/** One call of the starter, as Blue. */
function answer(at, chance = fastChance(0)) {
  const notes = [];
  const actions = starter({ view: game.view(at.state, 0), seat: 0, random: chance, note: (text) => notes.push(text) });
  return { actions, notes };
}

test.each([
  ['random', false],
  ['passer', false],
  ['passer', true],
])('the starter beats %s, with fogOfWar %s', async (name, fogOfWar) => {
  const settings = { fogOfWar, roundLimit: 20 };
  const { bots } = await selfPlay(game, { starter, [name]: { random, passer }[name] }, { matches: 2, settings });
  expect(bots.map(({ wins }) => wins)).toEqual([2, 0]);
});

test('two starters play to enough food, with every type of action', async () => {
  const { endings, actions } = await selfPlay(game, { starter }, { matches: 8 });
  expect(endings[0].by).toBe('enough food');
  const used = actions.filter(({ chosen }) => chosen > 0).map(({ kind }) => kind.split(':')[0]);
  expect(new Set(used)).toEqual(new Set(game.schemas.action.anyOf.map(({ properties }) => properties.type.const)));
});

test('it sends no illegal action under random mixes of settings', async () => {
  for (let mix = 0; mix < Number(process.env.MIXES ?? 6); mix++) {
    const settings = sampleSettings(game, 2, fastChance(mix), { roundLimit: 12 });
    expect((await selfPlay(game, { starter }, { matches: 1, settings, seed: `mix ${mix}` })).matches).toBe(1);
  }
});

const errand = { flags: [{ x: 5, y: 5 }], piles: [{ x: 9, y: 5, food: 6 }] };

test('it sends a whole turn at once, and says how it stands', () => {
  const { actions, notes } = answer(new Position(errand));
  expect(actions.map(({ type }) => type)).toEqual(['move', 'move', 'move', 'move', 'pickUp', 'end']);
  expect(notes).toEqual(['1 foraging: 0 of 200 food stored, 0 on its way']);
});

test('in fog it sends one walk at a time, and goes back for food that is out of sight', () => {
  const [at, chance] = [new Position({ ...errand, settings: { fogOfWar: true } }), fastChance(0)];
  expect(answer(at, chance).actions.map(({ to }) => to.x)).toEqual([6, 7, 8, 9]);
  at.unit(1).x = 20;
  expect(answer(at, chance).actions.map(({ to }) => to.x)).toEqual([19, 18, 17, 16]);
});

test('it fetches a fallen flag, and plants it again', () => {
  const at = new Position({ flags: [{ x: 7, y: 5, planted: false }] });
  at.act(...answer(at).actions);
  expect(at.state.flags).toEqual([{ seat: 0, x: 7, y: 5, planted: true }]);
});

test('it walls off a zombie that is coming', () => {
  const at = new Position({ blue: [{ x: 5, y: 5, junk: 5 }], zombies: [{ x: 10, y: 5 }] });
  expect(answer(at).actions[0]).toEqual({ type: 'barricade', unit: 1, at: { x: 6, y: 5 } });
});

test('it sounds a megaphone, once, to draw a zombie off a wounded friend', () => {
  const calls = (health) => {
    const blue = [
      { x: 5, y: 5, gear: ['megaphone'] },
      { x: 20, y: 5, health, endurance: 0 },
    ];
    return answer(new Position({ blue, zombies: [{ x: 19, y: 5 }] })).actions.filter(
      ({ item }) => item === 'megaphone',
    );
  };
  expect([calls(4).length, calls(10).length]).toEqual([1, 0]);
});
