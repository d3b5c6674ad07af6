import type { Summary } from '../protocol/gamelog.ts';
import { Refusal, unknownName } from '../protocol/refusal.ts';
import { game as ascension } from './ascension/game.ts';
import { game as kingOfTheHill } from './king-of-the-hill/game.ts';
import type { Game } from './kit/game.ts';
import { game as snowFight } from './snow-fight/game.ts';
import { game as volcanoes } from './volcanoes/game.ts';
import { game as winter } from './winter/game.ts';

export const bundledGames: readonly Game[] = [volcanoes, kingOfTheHill, snowFight, winter, ascension];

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

/** The game that a match was played by, if we have it in that very version. */
export function gameOf(match: Summary, games: readonly Game[] = bundledGames): Game | undefined {
  return games.find(({ id, version }) => id === match.game && version === match.gameVersion);
}
