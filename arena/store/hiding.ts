import type { Database } from 'better-sqlite3';
import { list, tally } from './browsing-migration.ts';

/** A condition on `matches`. */
export const isHidden = `coalesce(tournament IN (SELECT id FROM tournaments WHERE hidden), 0)`;

export const countOfHidden = `SELECT count(*) FROM matches
  WHERE tournament IN (SELECT id FROM tournaments WHERE hidden) AND +game = played_games.id`;

/** Puts the matches of a hidden tournament in the lists and the bots' records. It must run in a transaction. */
export function reveal(db: Database, id: string): void {
  if (db.prepare('UPDATE tournaments SET hidden = 0 WHERE id = ? AND hidden').run(id).changes === 0) return;
  const statements = (list('= :seq') + tally('= :seq')).split(';').filter((text) => text.trim() !== '');
  const prepared = statements.map((text) => db.prepare(text));
  for (const seq of db.prepare('SELECT seq FROM matches WHERE tournament = ?').pluck().all(id)) {
    for (const statement of prepared) statement.run({ seq });
  }
}
