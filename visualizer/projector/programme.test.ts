import { expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { after, before, latest, numberOf, type Programme, refreshed } from './programme.ts';

const statuses = { f: 'finished', r: 'running', a: 'aborted' };

/** Oldest first, a letter for each. A match's id is its place. */
const matchesOf = (letters) => [...letters].map((letter, index) => ({ id: `${index}`, status: statuses[letter] }));

async function read(known, letters) {
  const [matches, asked] = [matchesOf(letters), []];
  const programme = await refreshed(known, async (count) => {
    asked.push(count);
    return { items: matches.slice(-count).reverse(), next: matches.length > count ? 'more' : null };
  });
  return { programme, matches, asked };
}

test('a refresh reaches back to the oldest match that was in play, and otherwise asks for little', async () => {
  const first = await read(undefined, `${'f'.repeat(500)}rff`);
  const second = await read(first.programme, 'f'.repeat(550));
  expect([second.programme.matches, second.asked]).toEqual([second.matches, [16, 64]]);
  const third = await read(second.programme, `${'f'.repeat(550)}r`);
  expect([third.programme.matches, third.asked]).toEqual([third.matches, [16]]);
});

test('of a tournament past the limit it holds the latest, which keep their numbers', async () => {
  let known: Programme | undefined;
  for (const played of [limits.projectorMatches, 2005, 2006, 9000]) {
    const { programme, matches } = await read(known, 'f'.repeat(played));
    expect(programme.matches).toEqual(matches.slice(-limits.projectorMatches));
    expect(numberOf(programme, `${played - 1}`, played)).toBe(played);
    known = programme;
  }
});

test('aborted matches are passed over, and not counted', () => {
  const matches = matchesOf('afafa');
  expect([undefined, '1', '2', '3'].map((id) => after(matches, id)?.id)).toEqual(['1', '3', '3', undefined]);
  expect(['1', '3'].map((id) => before(matches, id)?.id)).toEqual([undefined, '1']);
  expect(numberOf({ matches, isCut: false }, '3', 2)).toBe(2);
});

test('keeping up takes the matches in play, then the latest, and none twice', () => {
  const picked = (shown) => latest(matchesOf('frfrfa'), new Set(shown))?.id;
  expect(['', '3', '31', '314'].map(picked)).toEqual(['3', '1', '4', undefined]);
});
