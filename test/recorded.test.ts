import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { verifyGamelog } from '../games/kit/playback.ts';
import { parseGamelog } from '../protocol/parse.ts';
import { auction } from './fixtures/auction.ts';

// If one of these fails, the same seed now gives another match: undo the change, or raise the game's version.
test.each([...bundledGames, auction])('the recorded match of $id verifies', (game) => {
  const log = parseGamelog(readFileSync(new URL(`fixtures/recorded/${game.id}.json`, import.meta.url), 'utf8'));
  expect(log).toMatchObject({ game: game.id, gameVersion: game.version, status: 'finished' });
  verifyGamelog(game, log);
});
