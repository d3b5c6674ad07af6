import { join } from 'node:path';
import type { Game } from '../../games/kit/game.ts';
import { packagePath } from '../installation.ts';

/** A game from a folder has that folder's absolute path, and the URL of the module that it was bundled into. */
export type LoadedGame = Game & { folder?: string; module?: string };

/** All that another process or thread needs to load a game. */
export type GameSource = Pick<LoadedGame, 'id' | 'module'>;

export function sourceOf({ id, module }: GameSource): GameSource {
  return { id, module };
}

export async function importGame(module: string): Promise<Game> {
  // So that stacks name the game's own files and lines.
  process.setSourceMapsEnabled(true);
  return (await import(module)).game;
}

export function ruleBookOf({ id, folder }: LoadedGame): string {
  return join(folder ?? packagePath('games', id), 'README.md');
}
