import { expect, test } from 'vitest';
import { stakesOf } from './stakes.ts';

const match = (id, names, ranks) => ({
  id,
  players: names.map((name) => ({ name })),
  status: ranks ? 'finished' : 'running',
  result: ranks && { ranks },
});

test('a match is placed in its round, with the score before it by seat', () => {
  const matches = [
    match('a', ['ann', 'bob'], [1, 2]),
    match('b', ['ann', 'bob'], [2, 1]),
    match('c', ['bob', 'ann'], [1, 1]),
    match('d', ['ann', 'bob']),
  ];
  const meetings = [
    { round: 1, bracket: 0, bots: ['ann', 'bob'], matches: ['a'] },
    { round: 3, bracket: null, bots: ['ann', 'bob'], matches: ['b', 'c'] },
  ];
  const stakes = (format) => matches.map(({ id }) => stakesOf({ format, meetings }, matches, id));
  expect(stakes('elimination')).toEqual(['Round 1', 'Final', 'Final, 1–0 so far', 'Final, 0.5–1.5 so far']);
  expect(stakes('swiss')[1]).toBe('Round 3');
  expect(stakesOf({ format: 'round-robin', meetings: [] }, matches, 'a')).toBeUndefined();
});
