import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { isResult } from '../kit/game.ts';
import { volcanoes } from './rules.ts';
import { fold, symmetries } from './symmetries.ts';
import { neighbours, opposite, tileIndex, tileName, tileNames } from './tiles.ts';

const moved = (symmetry, { tile }) => ({ tile: tileName(symmetry[tileIndex(tile)]) });

/** Plays these actions, or random ones to the end. */
function play(seed, given?) {
  const chance = fastChance(seed);
  const state = volcanoes.setup({ eruptionsSeedEmptyTiles: true }, 2, chance, chance);
  const actions = [];
  for (let status = volcanoes.status(state); !isResult(status); status = volcanoes.status(state)) {
    const [seat] = status.toAct;
    actions.push(given ? given[actions.length] : volcanoes.sample(state, seat, chance));
    expect(volcanoes.check(state, seat, actions.at(-1))).toBeUndefined();
    volcanoes.apply(state, seat, actions.at(-1), chance);
  }
  return { actions, board: [...state.board], winner: state.ending.winner };
}

test('the globe has 120 symmetries, and each keeps neighbours and opposites', () => {
  expect(new Set(symmetries().map(String)).size).toBe(120);
  for (const symmetry of symmetries()) {
    expect(new Set(symmetry).size).toBe(80);
    const around = symmetry.map((_, tile) => neighbours(tile).map((next) => symmetry[next]));
    expect(around.map((tiles) => tiles.sort())).toEqual(symmetry.map((image) => [...neighbours(image)].sort()));
    expect(symmetry.map((_, tile) => symmetry[opposite(tile)])).toEqual(symmetry.map(opposite));
  }
});

test('the image of a match is a match with the same end, and folds to the same line', () => {
  for (const [index, symmetry] of symmetries().entries()) {
    const match = play(`match ${index}`);
    const actions = match.actions.map((action) => moved(symmetry, action));
    const image = play('', actions);
    expect([image.winner, image.actions.length]).toEqual([match.winner, match.actions.length]);
    expect(symmetry.map((tile) => image.board[tile])).toEqual(match.board);
    expect(fold(actions)).toEqual(fold(match.actions));
  }
});

test('a folded line is an image of the line, and starts as its start folds', () => {
  const { actions } = play('line');
  const images = symmetries().map((symmetry) => actions.map((action) => moved(symmetry, action)));
  expect(images).toContainEqual(fold(actions));
  expect(fold(actions.slice(0, 2))).toEqual(fold(actions).slice(0, 2));
});

test('there are two first moves', () => {
  const folded = tileNames.map((tile) => fold([{ tile }])[0].tile);
  expect(['N01', 'N07'].map((name) => folded.filter((tile) => tile === name).length)).toEqual([60, 20]);
});
