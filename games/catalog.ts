import { Refusal, unknownName } from '../protocol/refusal.ts';
import type { Game } from './kit/game.ts';
import { game as volcanoes } from './volcanoes/game.ts';

export const bundledGames: readonly Game[] = [volcanoes];

export function findGame(id: string, games: readonly Game[] = bundledGames): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  throw new Refusal(
    unknownName(
      'game',
      id,
      games.map((known) => known.id),
    ),
    'unknown-game',
  );
}
