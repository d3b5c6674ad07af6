import { expect, test } from 'vitest';
import { stakesOf, tollOf } from './stakes.ts';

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
    { round: 2, bracket: 0, bots: ['ann', 'bob'], matches: ['a'] },
    { round: 3, bracket: null, bots: ['ann', 'bob'], matches: ['b', 'c'] },
  ];
  const stakes = (format, revealed?) =>
    matches.map(({ id }) => stakesOf({ format, meetings, games: 2, seats: 2, lives: 2 }, matches, id, revealed));
  expect(stakes('elimination')).toEqual([
    'Round 2 (unbeaten)',
    'Final',
    'Final, 1–0 so far',
    'Final, tie-break, 0.5–1.5 so far',
  ]);
  expect(stakes('elimination', true).slice(1, 3)).toEqual(['Final, 0–1', 'Final, 1.5–0.5']);
  expect(stakes('swiss')[1]).toBe('Round 3');
  expect(stakesOf({ format: 'round-robin', meetings: [] }, matches, 'a')).toBeUndefined();
});

test('only the match that decides a meeting says what it cost', () => {
  const meeting = { matches: ['a', 'b'], losers: ['ann', 'bob', 'cy'], eliminated: ['cy'], decidedBy: 'seed' };
  expect(['a', 'b'].map((id) => tollOf({ meetings: [meeting] }, id))).toEqual([
    undefined,
    'ann and bob lose a life, cy is out, on seeding',
  ]);
  expect(tollOf({ meetings: [{ ...meeting, decidedBy: null }] }, 'b')).toBeUndefined();
});
