import type { Database } from 'better-sqlite3';
import { isUnwritable } from './errors.ts';

export interface GameFolder {
  id: string;
  version: number;
  folder: string;
}

type AnyGame = Omit<GameFolder, 'folder'> & { folder?: string };

/** Where each added game was last played from. It names paths, so no route gives it out. */
export class GameFolderTable {
  readonly #db: Database;
  readonly #unstored: GameFolder[] = [];

  constructor(db: Database) {
    this.#db = db;
  }

  /** Does nothing for a bundled game, which has no folder. */
  remember({ id, version, folder }: AnyGame): void {
    if (folder === undefined) return;
    this.#db.prepare('REPLACE INTO game_folders (id, version, folder) VALUES (?, ?, ?)').run(id, version, folder);
  }

  /** The same, but where the database cannot be written only this process remembers. */
  rememberIfAble({ id, version, folder }: AnyGame): void {
    try {
      this.remember({ id, version, folder });
    } catch (error) {
      if (folder === undefined || !isUnwritable(error)) throw error;
      this.#unstored.unshift({ id, version, folder });
    }
  }

  /** Of one game or of all, the most recently used first. */
  list(id?: string): GameFolder[] {
    const query = 'SELECT id, version, folder FROM game_folders WHERE id = coalesce(?, id) ORDER BY rowid DESC';
    const stored = this.#db.prepare<[string | null], GameFolder>(query).all(id ?? null);
    return [...this.#unstored.filter((game) => id === undefined || game.id === id), ...stored];
  }
}
