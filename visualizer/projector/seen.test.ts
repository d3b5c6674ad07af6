import { expect, test } from 'vitest';
import { seenCount } from './seen.ts';

/** A letter is a match, and a capital one that is still in play. */
const matchesOf = (ids) => [...ids].map((id) => ({ id, result: id === id.toLowerCase() ? {} : null }));

test('matches that started out of order are counted only once all that were scheduled before them are seen', () => {
  const [tournament, programme] = [{ matches: matchesOf('abcd'), played: 4 }, matchesOf('acbdE')];
  const counts = (revealed) => programme.map(({ id }) => seenCount(tournament, programme, { match: id, revealed }));
  expect([counts(false), counts(true)]).toEqual([
    [0, 1, 1, 3, 4],
    [1, 1, 3, 4, 4],
  ]);
  expect(seenCount(tournament, programme, { match: undefined, revealed: false })).toBe(0);
});

test('a tournament too long to list is counted back from its end', () => {
  const count = (revealed) => seenCount({ matches: [], played: 20_000 }, matchesOf('abCd'), { match: 'b', revealed });
  expect([count(false), count(true)]).toEqual([19_998, 19_999]);
});
