import { expect, test } from 'vitest';
import { standpoint } from '../test/support/standpoint.ts';
import { bundledGames } from './catalog.ts';

function marksIn(id, actions, pick) {
  const game = bundledGames.find((it) => it.id === id);
  const { state, seat } = standpoint(game, { actions });
  const action = game.legal(state, seat).find(pick);
  return { state, action, marks: game.marksOf(state, seat, action) };
}

test('Volcanoes marks the tile', () => {
  expect(marksIn('volcanoes', 0, ({ tile }) => tile === 'N17').marks).toEqual([{ type: 'highlight', at: 'N17' }]);
});

test('King of the Hill draws a move from sector to sector', () => {
  const { marks } = marksIn('king-of-the-hill', 0, ({ piece, direction }) => piece === 'BX' && direction === 'inward');
  expect(marks).toEqual([{ type: 'arrow', from: { ring: 4, index: 0 }, to: { ring: 3, index: 0 } }]);
});

test('Snow Fight draws a step from hex to hex', () => {
  const { state, action, marks } = marksIn('snow-fight', 2, ({ type }) => type === 'move');
  expect(marks).toEqual([{ type: 'arrow', from: state.pieces[action.piece].at, to: action.to }]);
});

test('Winter draws a step from tile to tile, and nothing for the end of a turn', () => {
  const { state, action, marks } = marksIn('winter', 0, ({ type }) => type === 'move');
  const { x, y } = state.survivors.find(({ id }) => id === action.unit);
  expect(marks).toEqual([{ type: 'arrow', from: { x, y }, to: action.to }]);
  expect(marksIn('winter', 0, ({ type }) => type === 'end').marks).toEqual([]);
});

test('Ascension marks the card that is drafted', () => {
  const { action, marks } = marksIn('ascension', 2, ({ type }) => type === 'draft');
  expect(marks).toEqual([{ type: 'highlight', at: action.card }]);
});
