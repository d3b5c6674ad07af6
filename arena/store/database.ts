import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { migrations } from './migrations.ts';

export const inMemory = ':memory:';

/** "MYRD", in the file's header. */
const applicationId = 0x4d595244;

/** How many migrations the database has had. Refuses one that is not ours to touch. */
function versionOf(db: Database): number {
  const version = Number(db.pragma('user_version', { simple: true }));
  const empty = version === 0 && db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!empty && db.pragma('application_id', { simple: true }) !== applicationId) {
    throw new Error('it belongs to another program');
  }
  if (version > migrations.length) throw new Error('it was written by a newer Matchyard; upgrade to open it');
  return version;
}

function migrate(db: Database): void {
  const upToDate = db.transaction(() => versionOf(db) === migrations.length)();
  db.pragma('journal_mode = WAL');
  // In WAL mode this survives a crash of the process. A power cut may lose the last commits, but damages nothing.
  db.pragma('synchronous = NORMAL');
  if (upToDate) return;
  db.transaction(() => {
    // Read again under the write lock: another process may have been migrating too.
    for (const migration of migrations.slice(versionOf(db))) db.exec(migration);
    db.pragma(`application_id = ${applicationId}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

export function openDatabase(file: string, { create }: { create: boolean }): Database {
  if (!create && !existsSync(file)) {
    throw new Refusal(`there is no database at ${file}; play a match first, or name one with --db`, 'not-found');
  }
  let db: Database | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    db = new Sqlite(file);
    migrate(db);
    return db;
  } catch (error) {
    db?.close();
    throw new Refusal(`cannot use ${file} as the database: ${messageOf(error)}`);
  }
}
