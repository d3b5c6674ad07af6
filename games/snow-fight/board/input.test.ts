import { expect, test } from 'vitest';
import { testPresentation } from '../../../test/support/presentation.ts';
import { fastChance } from '../../kit/chance.ts';
import { playAtRandom } from '../../kit/random-play.ts';
import { game } from '../game.ts';
import { presets } from '../index.ts';
import { hex, Position, typesOf } from '../staging.ts';
import { turnOf } from './captions.ts';
import { input } from './input.ts';
import { pictureOf } from './picture.ts';

const decks = { inventory: 'cards', consequenceCards: true };

testPresentation(game, input, { every: 7, settings: { roundLimit: 20 } });
testPresentation(game, input, {
  every: 7,
  seats: 3,
  settings: { preset: 'v01', inventory: 'counted', roundLimit: 12 },
});
testPresentation(game, input, { every: 19, seats: 4, settings: { ...decks, piecesPerSeat: 4, roundLimit: 12 } });

const gesturesIn = ({ state }) => input.gestures(game.legal(state, 0), game.view(state, 0), 0);
const after = (match, ...clicked) =>
  gesturesIn(match).filter(({ clicks }) => JSON.stringify(clicks) === JSON.stringify(clicked));

test.each(Object.values(presets))('$preset: each walk is legal to its end, and ends where it was sent', (settings) => {
  let walks = 0;
  function inspect({ state, toAct: [seat] }) {
    if (seat === undefined) return;
    for (const { clicks, actions } of input.gestures(game.legal(state, seat), game.view(state, seat), seat)) {
      if (actions.length === 1) continue;
      const copy = game.clone(state);
      for (const action of actions) {
        expect(game.check(copy, seat, action)).toBeUndefined();
        game.apply(copy, seat, action, fastChance(1));
      }
      expect(copy.pieces[clicks[0]].at).toEqual(clicks[1]);
      walks++;
    }
  }
  playAtRandom(game, { settings: { ...settings, roundLimit: 8 }, seats: 2, seed: 'walks', inspect });
  expect(walks).toBeGreaterThan(100);
});

test('of two shortest ways, a walk takes the one that passes a flag, whichever side it lies on', () => {
  for (const flag of [
    [2, -1],
    [-1, 2],
  ]) {
    const match = new Position({ pieces: { 0: [0, 0] }, flags: { 1: flag } });
    const [{ actions, colour }] = after(match, 0, hex(1, 1));
    expect([colour, typesOf(actions.flatMap((action) => match.act(action)))]).toEqual(['purple', 'move take move']);
  }
});

test('no walk goes on past the step that wins', () => {
  const match = new Position({ pieces: { 0: [-3, 0] }, flags: { 1: 0 }, capturesToWin: 1 });
  expect(after(match, 0, hex(-4, 0))).toHaveLength(1);
  for (const { actions } of gesturesIn(match)) {
    const copy = new Position({ pieces: { 0: [-3, 0] }, flags: { 1: 0 }, capturesToWin: 1 });
    expect(() => actions.map((action) => copy.act(action))).not.toThrow();
  }
});

test('a free throw goes at once, with its odds in the prompt, and a card is chosen by its odds', () => {
  const pieces = { 0: [0, 0], 2: [2, 0] };
  const free = new Position({ pieces });
  expect(after(free, 0, 2)).toMatchObject([{ confirm: false, colour: 'red' }]);
  expect(input.prompt(free.state, 0, [0])).toBe(
    'Blue 0 has 3 steps, 1 throw. Click a hex to walk there, or Orange 2 (45%) to throw.',
  );
  const cards = new Position({ pieces, inventory: 'cards', held: ['packed', 'ice'] });
  expect(after(cards, 0, 2).map(({ label }) => label)).toEqual([
    'Throw packed: 60%',
    'Throw ice: 45%, out 1 more turn',
  ]);
});

test('what a piece, a hex and a hand tell', () => {
  const sketch = { pieces: { 0: [0, 0], 2: [2, 0] }, flags: { 1: 0 }, inventory: 'cards', held: ['lob', 'lob'] };
  const { state } = new Position(sketch);
  const facts = (place, who = 0) => Object.fromEntries(input.inspect(place, game.view(state, who)).facts);
  expect(facts(0)).toEqual({
    Carrying: "Orange's flag",
    'Left this turn': '3 steps, 1 throw',
    'Can hit': 'Orange 2 (45%)',
    'In range of': 'Orange 2 (45%)',
    'To its home': '4 steps',
  });
  expect(facts(hex(3, 0))).toEqual({ 'In range of': 'Blue 0 (20%), Orange 2 (60%)' });
  const open = { Captures: '0 of 2', Flag: 'at home', Snowballs: '2 of 4' };
  expect(facts({ team: 0 })).toEqual({ ...open, '2 lob': 'it flies over barriers' });
  expect(facts({ team: 0 }, 1)).toEqual({ ...open, Cards: 'hidden' });
});

test('a scene may be part of a turn, or run on until a piece that was hit is back', () => {
  const match = new Position({ pieces: { 0: [0, 0], 2: [1, 0] }, missedTurns: 0 });
  const [previous, events] = [game.view(match.state, 0), []];
  const sceneAfter = (more) => {
    events.push(...more);
    return { previous, events, view: game.view(match.state, 0), progress: 1 };
  };
  expect(turnOf(sceneAfter(match.throw(0, 2, 19)))).toBe("Blue's turn");
  expect(turnOf(sceneAfter(match.end()))).toBe("After Blue's turn");
  const scene = sceneAfter(match.end());
  expect(turnOf(scene)).toBe("Blue's turn");
  expect(pictureOf({ ...scene, progress: 0.99 }).children.map(({ pose }) => pose)).toEqual(['standing', 'standing']);
});
