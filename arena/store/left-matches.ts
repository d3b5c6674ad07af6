import type { Database } from 'better-sqlite3';
import type { Checkpoint } from '../match/checkpoint.ts';
import type { Commits } from './commits.ts';
import type { Seating } from './match-rows.ts';
import { owner, whereIs } from './owners.ts';

export interface Claim {
  seq: number;
  seating: Seating;
  checkpoints: Checkpoint[];
}

const resumable = `status = 'running' AND seating IS NOT NULL`;

const isGone = (other: string | null): boolean => other === null || whereIs(other) === 'gone';

/** The matches that can be resumed, and whose server has stopped or died. */
export class LeftMatchTable {
  readonly #db: Database;
  readonly #commits: Commits;

  constructor(db: Database, commits: Commits) {
    this.#db = db;
    this.#commits = commits;
  }

  ids(): string[] {
    const owners = this.#db
      .prepare<[string], string | null>(`SELECT DISTINCT owner FROM matches WHERE ${resumable} AND owner IS NOT ?`)
      .pluck()
      .all(owner);
    const owned = this.#db.prepare<[string | null], string>(`SELECT id FROM matches WHERE ${resumable} AND owner IS ?`);
    return owners.filter(isGone).flatMap((gone) => owned.pluck().all(gone));
  }

  /** Makes the match this process's. Undefined if it is not left, as when another server was first. */
  claim(id: string): Claim | undefined {
    const row = this.#db
      .prepare<[string], { seq: number; owner: string | null; seating: string }>(
        `SELECT seq, owner, seating FROM matches WHERE id = ? AND ${resumable}`,
      )
      .get(id);
    if (!row || !isGone(row.owner)) return undefined;
    const take = this.#db.prepare(`UPDATE matches SET owner = ? WHERE seq = ? AND ${resumable} AND owner IS ?`);
    if (this.#commits.briefly(() => take.run(owner, row.seq, row.owner)).changes === 0) return undefined;
    const parts = this.#db
      .prepare<[number], string>('SELECT data FROM checkpoints WHERE match = ? ORDER BY part')
      .pluck()
      .all(row.seq);
    return { seq: row.seq, seating: JSON.parse(row.seating), checkpoints: parts.map((part) => JSON.parse(part)) };
  }

  /** Commits all that waits, and leaves these matches to the next server. */
  release(ids: readonly string[]): void {
    const leave = this.#db.prepare(`UPDATE matches SET owner = NULL WHERE id = ? AND ${resumable}`);
    this.#commits.now(() => {
      for (const id of ids) leave.run(id);
    });
  }
}
