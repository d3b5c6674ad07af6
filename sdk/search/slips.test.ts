import { expect, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { volcanoes } from '../../games/volcanoes/index.ts';
import { mcts, search, simulate } from '../index.ts';

const random = fastChance('slips');
const view = volcanoes.view(volcanoes.setup({ eruptionsSeedEmptyTiles: true }, 2, random, random), 0);
const turn = { view, seat: 0, players: [{ name: 'a' }, { name: 'b' }], random };

test.each([
  ['a misspelt option', () => mcts(volcanoes, { playout: 10 }), 'unknown option "playout"; did you mean "playouts"?'],
  ['a view in place of the turn', () => simulate(volcanoes, view), 'not only its view'],
  [
    'an illegal policy',
    () => search(volcanoes, turn, { playouts: 5, policy: () => ({ tile: 'N99' }) }),
    'there is no tile "N99"',
  ],
  ['a policy that gives nothing', () => simulate(volcanoes, turn).playout({ policy() {} }), 'it is no action'],
])('%s is named', (_, slip, complaint) => {
  expect(slip).toThrow(complaint);
});
