import { expect, test } from 'vitest';
import { testPresentation } from '../../../test/support/presentation.ts';
import { fastChance } from '../../kit/chance.ts';
import { playAtRandom } from '../../kit/random-play.ts';
import { game } from '../game.ts';
import { presets, sectorName } from '../index.ts';
import { at, engaging, guard, move, Stage, shoot } from '../staging.ts';
import { silenceOf } from './captions.ts';
import { input } from './input.ts';
import { pictureOf } from './picture.ts';

testPresentation(game, input, { every: 11, settings: { debrisFields: true } });
testPresentation(game, input, { every: 11, settings: { preset: 'classic' } });
testPresentation(game, input, { every: 11, settings: { turnStructure: 'alternating', rings: 6 } });

const gesturesIn = (stage, seat = 0) => input.gestures(game.legal(stage.state, seat), stage.view(seat));
const placeOf = (click) => (typeof click === 'string' ? { roster: click } : click);
const after = (stage, ...clicked) =>
  gesturesIn(stage).filter(({ clicks }) => JSON.stringify(clicks) === JSON.stringify(clicked.map(placeOf)));
const still = (view) => ({ previous: view, view, events: [], progress: 1 });

test.each(Object.values(presets))('$preset: a move of a whole group is legal to its end', (settings) => {
  let groups = 0;
  function inspect({ state, toAct: [seat] }) {
    if (seat === undefined) return;
    for (const { actions } of input.gestures(game.legal(state, seat), game.view(state, seat))) {
      if (actions.length === 1) continue;
      const copy = game.clone(state);
      for (const action of actions) {
        expect(game.check(copy, seat, action)).toBeUndefined();
        game.apply(copy, seat, action, fastChance(1));
      }
      groups++;
    }
  }
  playAtRandom(game, { settings: { ...settings, roundLimit: 4 }, seats: 2, seed: 'groups', inspect });
  expect(groups).toBeGreaterThan(10);
});

test('a group leaves its asset behind, and only a move that could be a costly slip is confirmed', () => {
  const stage = new Stage({ B0: [4, 0], B1: [4, 0], B2: [3, 0] });
  expect(after(stage, 'B0').map(({ actions }) => actions)).toEqual(
    ['inward', 'outward'].map((way) => [move('B0', way), move('B1', way)]),
  );
  const asks = (...clicks) => after(stage, ...clicks)[0].confirm;
  expect(asks('B0', at(5, 0))).toBe(false);
  expect([asks('B0', at(4, 1)), asks('B0', at(3, 0)), asks('BX', at(5, 0))]).toEqual([true, true, true]);
});

test("an attack's buttons give its odds and its fuel, and a standing guard lowers the odds", () => {
  const stage = engaging({ B0: [3, 4], O0: [4, 8] }, { turnStructure: 'alternating' });
  const labels = () => after(stage, 'B0', 'OX').map(({ label }) => label);
  expect(labels()).toEqual(['Shoot: 50%, 5 fuel', 'Collide: 75%, 30 fuel']);
  stage.state.pieces.at(-1).guarding = { target: 'OX', odds: 80 };
  expect(labels()).toEqual(['Shoot: 10%, 5 fuel', 'Collide: 15%, 30 fuel']);
});

test('a piece tells its cheapest way until it has an order, which only its own seat is shown', () => {
  const stage = new Stage({ B4: [4, 0] });
  const factsFor = (who) => Object.fromEntries(input.inspect('B4', stage.view(who)).facts);
  const facts = { Sector: '(4,0), then (4,1)', Fuel: 100, Shot: 'ready', 'In range of': 'none' };
  const before = { ...facts, 'Cheapest way to OX': 'inward now (7 rounds, 10 fuel)' };
  expect(factsFor(0)).toEqual(before);
  stage.act(0, move('B4', 'inward'));
  expect([factsFor(0), factsFor(1)]).toEqual([{ ...facts, Order: 'Move B4 inward' }, before]);
  expect(input.inspect({ roster: 'O3' }, stage.view()).title).toBe('O3, destroyed');
  expect(input.inspect(at(3, 8), stage.view())).toBeUndefined();
});

test('in the middle of a turn, the picture has pending orders and the attack that waits for an answer', () => {
  const secret = engaging({ B0: [4, 0] }).act(0, guard('B0', 'BX'));
  expect([0, 1].map((seat) => pictureOf(still(secret.view(seat))).orders)).toEqual([[guard('B0', 'BX')], []]);
  expect(silenceOf(still(secret.view('spectator')))).toBe('Waiting for orders.');

  const asked = engaging({ B0: [4, 8], O0: [4, 8] }, { preset: 'classic' }).act(0, shoot('B0', 'OX'));
  expect(pictureOf(still(asked.view(1))).attacks).toEqual([{ piece: 'B0', target: 'OX', aim: 1, answers: [] }]);
  expect(input.prompt(asked.view(1), 1, [])).toMatch(/^B0 shoots at OX, at 70%/);
});

test.each(Object.values(presets))('$preset: a scene of any run of actions ends on its view', (settings) => {
  const chance = fastChance('runs');
  const state = game.setup({ ...settings, roundLimit: 12 }, 2, chance, chance);
  const shown = (pieces) => pieces.map(({ id, sector, fuel }) => `${id} ${sectorName(sector)} ${fuel}`);
  while (!state.ending) {
    const [previous, events] = [game.view(state, 0), []];
    for (let left = chance.pick([1, 3, 8, 60]); left > 0 && !state.ending; left--) {
      const seat = chance.pick(game.status(state).toAct);
      game.apply(state, seat, chance.pick(game.legal(state, seat)), chance, (event) => events.push(event));
    }
    const view = game.view(state, 0);
    const { crafts, hills, scores } = pictureOf({ previous, view, events, progress: 1 });
    expect(shown([...crafts.values()].filter(({ loss }) => !loss))).toEqual(shown(view.pieces));
    expect([hills.map(({ marker }) => marker), scores.map(({ total }) => total)]).toEqual([view.markers, view.scores]);
  }
});
