import { expect, test } from 'vitest';
import { fastChance } from '../../kit/chance.ts';
import { tileIndex, volcanoes } from '../index.ts';
import { durationMs, pictureOf } from './picture.ts';

/** The scene of one move, from a position of named levels after `ply` plies. */
function sceneOf(levels, ply, tile) {
  const state = { ...volcanoes.setup({ eruptionsSeedEmptyTiles: true }), ply };
  for (const [name, level] of Object.entries(levels)) state.board[tileIndex(name)] = level;
  const [previous, events] = [volcanoes.view(state), []];
  volcanoes.apply(state, previous.toAct, { tile }, fastChance(0), (event) => events.push(event));
  return { previous, events, view: volcanoes.view(state), progress: 1 };
}

/** The picture when `part` of the event at `index` has been shown. */
function during(scene, index, part) {
  const ms = durationMs(scene.events.slice(0, index)) + part * durationMs([scene.events[index]]);
  return pictureOf({ ...scene, progress: ms / durationMs(scene.events) });
}

const signed = ({ tiles }) => tiles.map(({ owner, level }) => (owner === 1 ? -level : level));
const look = ({ tiles }, name) => tiles[tileIndex(name)];

// Orange places S01, growth erupts N01, which destroys N05 and sets off N02.
const chain = sceneOf({ N01: 3, N02: 2, N05: -1 }, 1, 'S01');

test('a turn runs from the previous board to the new one', () => {
  expect(signed(pictureOf({ ...chain, progress: 0 }))).toEqual(chain.previous.board);
  expect(signed(pictureOf(chain))).toEqual(chain.view.board);
});

test('the move, the growth and each wave are shown in order', () => {
  const levels = (index) =>
    ['S01', 'N01', 'N02', 'N05', 'N03'].map((name) => look(during(chain, index, 0.99), name).level);
  expect([0, 1, 2, 3].map(levels)).toEqual([
    [1, 3, 2, 1, 0],
    [2, 4, 3, 2, 0],
    [2, 4, 4, 2, 0],
    [2, 4, 4, 0, 1],
  ]);
  expect([1, 2, 3].map((index) => during(chain, index, 0.5).eruption?.tiles)).toEqual([
    undefined,
    [tileIndex('N01')],
    [tileIndex('N02')],
  ]);
});

test('a destroyed volcano stands until the lava lands, and then sinks in its own colour', () => {
  expect(look(during(chain, 2, 0.5), 'N05').size).toBe(2);
  const sinking = look(during(chain, 2, 0.8), 'N05');
  expect(sinking.owner).toBe(1);
  expect(sinking.size).toBeLessThan(1);
});

test('a volcano looks dormant only once it has erupted', () => {
  const dormant = (picture) => ['N01', 'N02'].map((name) => look(picture, name).dormant);
  expect([during(chain, 2, 0.9), during(chain, 3, 0.5), pictureOf(chain)].map(dormant)).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test('at rest it still shows what the turn did', () => {
  const picture = pictureOf(chain);
  expect(picture.lastMove).toBe(tileIndex('S01'));
  expect(['N01', 'N05', 'N07'].map((name) => look(picture, name).fate)).toEqual(['erupted', 'destroyed', undefined]);
});

test('the winning path is traced after the move that completes it', () => {
  const [first, ...rest] = 'N10 N11 N27 N28 S38 S39 S20 S19 S05 S01 S02 S10'.split(' ');
  const win = sceneOf(Object.fromEntries(rest.map((name) => [name, 1])), 0, first);
  expect(during(win, 0, 0.5).paths).toEqual([]);
  expect(during(win, 1, 0.45).paths[0].reached).toBe(6);
  expect(pictureOf(win).paths).toEqual([{ tiles: [first, ...rest].map(tileIndex), reached: 12 }]);
});

test.each([undefined, [1, 2], Array(80).fill(9)])('a board that is not 80 levels is refused (%#)', (board) => {
  expect(() => pictureOf({ ...chain, view: { board } })).toThrow('view.board is not a list of 80 levels');
});
