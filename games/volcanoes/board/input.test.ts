import { expect, test } from 'vitest';
import { testPresentation } from '../../../test/support/presentation.ts';
import { game } from '../game.ts';
import { cheapestPath, tileCount, volcanoes } from '../index.ts';
import { input } from './input.ts';

testPresentation(game, input, { every: 3 });

test('the tiles to connect fall by one for each that a seat holds of a shortest chain', () => {
  const { tiles } = cheapestPath(0, () => 1);
  const board = Array(tileCount).fill(0);
  for (const tile of tiles.slice(0, 5)) board[tile] = tile === 0 ? 4 : 1;
  expect(volcanoes.measures({ board })).toEqual({
    'Tiles to connect': [tiles.length - 5, volcanoes.measures({ board: board.map(() => 0) })['Tiles to connect'][1]],
    Volcanoes: [5, 0],
    'Active volcanoes': [4, 0],
  });
});
