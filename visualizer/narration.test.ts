import { expect, test } from 'vitest';
import { abridge, headline, narrate } from './narration.ts';

const rules = { id: 'g', title: 'G', describe: ({ say }) => say, importance: ({ weight }) => weight };
const frameOf = (weights, steps = []) => ({
  steps,
  events: weights.map((weight, index) => ({ event: { say: `e${index}`, weight } })),
});
const texts = (lines) => lines.map(({ text }) => text);

test('a turn is headed by the first event that matters most, or by a forfeit', () => {
  expect(headline(narrate(rules, frameOf([0, 1, 3, 3, 2]))).text).toBe('e2');
  const forfeit = { seat: 1, cause: 'resign', detail: 'it resigned' };
  expect(headline(narrate(rules, frameOf([9], [forfeit]))).text).toBe('Seat 1 forfeits: it resigned.');
});

test('only a long turn loses its routine', () => {
  const short = (weights) => texts(abridge(narrate(rules, frameOf(weights))));
  expect(short([0, 1, 0])).toEqual(['e0', 'e1', 'e2']);
  expect(short([0, 1, 0, 0, 0, 0, 2])).toEqual(['e1', 'e6']);
  expect(short(Array(30).fill(0))).toEqual(['e0', 'e1', 'e2', 'e3', 'e4', 'e5']);
});

test('a turn without events is shown as its actions only by a game that has no words', () => {
  const frame = frameOf([], [{ seat: 0, action: { type: 'end' } }]);
  expect(texts(narrate(rules, frame))).toEqual(['Nothing happens.']);
  expect(texts(narrate({ id: 'g', title: 'G' }, frame))).toEqual(['Seat 0: end']);
});
