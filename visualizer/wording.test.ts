import { expect, test } from 'vitest';
import { bundledGames, findGame } from '../games/catalog.ts';
import { resolveSettings } from '../games/kit/settings.ts';
import { ago, duration, reasonOf, variantOf, verdict } from './wording.ts';

const players = ['ann', 'bo', 'c\u202ey'].map((name) => ({ name }));

test.each([
  ['finished', [2, 1, 3], 'bo won'],
  ['finished', [1, 1, 3], 'ann and bo won'],
  ['finished', [1, 1, 1], 'Draw'],
  ['finished', [2, 2, 1], 'c\\u202ey won'],
  ['running', undefined, 'In play'],
  ['aborted', undefined, 'Aborted'],
])('a %s match with ranks %j is "%s"', (status, ranks, words) => {
  expect(verdict({ status, players, result: ranks ? { ranks } : null })).toBe(words);
});

test('a duration rounds up into the next unit', () => {
  const spans = [0, 0.34, 12.4, 999.6, 59_990, 152_276];
  expect(spans.map(duration)).toEqual(['0 ms', '0.3 ms', '12 ms', '1.0 s', '1 min 0 s', '2 min 32 s']);
});

test("a start is never in the future, even if the arena's clock is ahead", () => {
  const start = '2025-03-01T12:00:00Z';
  const words = [-5, 0, 59, 125].map((minutes) => ago(start, Date.parse(start) + minutes * 60_000));
  expect(words).toEqual(['just now', 'just now', '59 min ago', '2 h ago']);
});

test.each(bundledGames)('$id at its defaults, or under a preset, is named as no more than that', (game) => {
  const named = (given) => variantOf({ game: game.id, settings: resolveSettings(game, given, 2) });
  expect(named({})).toBe('');
  for (const preset of Object.keys(game.presets ?? {}).slice(1)) expect(named({ preset })).toBe(preset);
});

test('a game is named with the settings that were changed', () => {
  const settings = resolveSettings(findGame('snow-fight'), { preset: 'v01', range: 3, consequenceCards: true }, 2);
  expect(variantOf({ game: 'snow-fight', settings })).toBe('v01, range=3, consequenceCards');
  expect(variantOf({ game: 'chess', settings: { clock: 1 } })).toBe('');
});

test('a reason tells of a forfeit that did not end the match', () => {
  const forfeits = [{ seat: 1, cause: 'crash', detail: 'bo threw an error' }];
  const told = (reason) => reasonOf({ players, forfeits, result: { reason } });
  expect(told('ann scored twice')).toBe('ann scored twice; bo forfeited');
  expect(told('crash: bo threw an error')).toBe('crash: bo threw an error');
});
