import type { Database } from 'better-sqlite3';

export interface GameFolder {
  id: string;
  version: number;
  folder: string;
}

/** Where each added game was last played from. It names paths, so no route gives it out. */
export class GameFolderTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Does nothing for a bundled game, which has no folder. */
  remember({ id, version, folder }: Omit<GameFolder, 'folder'> & { folder?: string }): void {
    if (folder === undefined) return;
    this.#db.prepare('REPLACE INTO game_folders (id, version, folder) VALUES (?, ?, ?)').run(id, version, folder);
  }

  /** Of one game or of all, the most recently used first. */
  list(id?: string): GameFolder[] {
    const query = 'SELECT id, version, folder FROM game_folders WHERE id = coalesce(?, id) ORDER BY rowid DESC';
    return this.#db.prepare<[string | null], GameFolder>(query).all(id ?? null);
  }
}
