import { join } from 'node:path';
import type { Game } from '../../games/kit/game.ts';
import { packagePath } from '../installation.ts';

/** A game that was loaded from a folder says which, by its absolute path. */
export type LoadedGame = Game & { folder?: string };

/** All that another process or thread needs to load a game. */
export type GameSource = Pick<LoadedGame, 'id' | 'folder'>;

export function sourceOf({ id, folder }: GameSource): GameSource {
  return { id, folder };
}

export function ruleBookOf({ id, folder }: GameSource): string {
  return join(folder ?? packagePath('games', id), 'README.md');
}
