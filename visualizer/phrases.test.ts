import { expect, test } from 'vitest';
import { actionInBrief, evaluationInBrief } from './phrases.ts';

test.each([
  [{ tile: 'N17' }, 'N17'],
  [{ piece: 'B1', type: 'move', direction: 'inward' }, 'move B1 inward'],
  [{ type: 'throw', piece: 0, target: 2, card: null }, 'throw piece 0 target 2'],
  [{ type: 'move', to: { r: -1, q: 3 } }, 'move to (3,-1)'],
  [{ type: 'go', to: { ring: 3, index: 2 } }, 'go to (ring 3 index 2)'],
  ['e2\ne4', 'e2\\u000ae4'],
  [[[[[[1]]]], null], '[[[[…]]], null]'],
])('%j reads as %s', (action, words) => {
  expect(actionInBrief(action)).toBe(words);
});

test('an evaluation on any scale is short, and has its sign', () => {
  const evaluations = [0, 0.123456, -12.345, 30000.4, -1e300, 2e-7];
  expect(evaluations.map(evaluationInBrief)).toEqual(['0', '+0.123', '−12.3', '+30,000', '−1E300', '+2E−7']);
});
