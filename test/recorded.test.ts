import { expect, test } from 'vitest';
import { bundledGames, findGame } from '../games/catalog.ts';
import { verifyGamelog } from '../games/kit/playback.ts';
import { auction } from './fixtures/auction.ts';
import { recordedMatches } from './support/recorded.ts';

const games = [...bundledGames, auction];
const recorded = recordedMatches();

// If one of these fails, the same seed now gives another match: undo the change, or raise the game's version.
test.each(recorded)('$name verifies', ({ log }) => {
  const game = findGame(log.game, games);
  expect(log).toMatchObject({ gameVersion: game.version, status: 'finished' });
  verifyGamelog(game, log);
});

test.each(games)('$id has a recorded match under each preset', ({ id, presets = { none: {} } }) => {
  const covered = recorded.flatMap(({ log }) => (log.game === id ? (log.settings.preset ?? 'none') : []));
  expect(new Set(covered)).toEqual(new Set(Object.keys(presets)));
});
