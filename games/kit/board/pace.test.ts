import { expect, test } from 'vitest';
import { paceOf } from './pace.ts';

const events = [{ ms: 100 }, { ms: 300, together: true }, { ms: 0 }, { ms: 100 }];
const pace = paceOf((event) => event);
const partsAt = (ms) => pace.beats({ events, progress: ms / 400 }).map(({ part }) => Number(part.toFixed(2)));

test('events run in order, and those marked so run together', () => {
  expect(pace.durationMs(events)).toBe(400);
  expect([0, 50, 150, 350, 400].map(partsAt)).toEqual([
    [0, 0, 0, 0],
    [0.5, 0.17, 0, 0],
    [1, 0.5, 0, 0],
    [1, 1, 1, 0.5],
    [1, 1, 1, 1],
  ]);
});

test('a long turn is sped up to its limit', () => {
  expect(paceOf((event) => event, 250).durationMs(events)).toBe(250);
});

test('an event that takes no time has not happened at the start, and has at rest', () => {
  const parts = [0, 1].map((progress) => pace.beats({ events: [{ ms: 0 }], progress })[0].part);
  expect(parts).toEqual([0, 1]);
});
