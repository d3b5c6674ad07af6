import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';

/** Whether SQLite's own files are beside a database, as while it is in use or after a crash. */
export function hasCompanions(file: string): boolean {
  return existsSync(`${file}-wal`) && existsSync(`${file}-shm`);
}

function copy(file: string, target: string): void {
  if (hasCompanions(file)) {
    // Another process may be writing, so SQLite takes the snapshot.
    const source = new Sqlite(file, { readonly: true });
    try {
      source.prepare('VACUUM INTO ?').run(target);
    } finally {
      source.close();
    }
    return;
  }
  for (const suffix of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
    copyFileSync(file + suffix, target + suffix);
    chmodSync(target + suffix, 0o600);
  }
}

/** A database as it is now, in a temporary file. That is unlinked at once, so it goes however the process ends. */
export function privateCopy(file: string): Database {
  const folder = mkdtempSync(join(tmpdir(), 'matchyard-copy-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  let db: Database | undefined;
  try {
    copy(file, join(folder, 'copy.db'));
    db = new Sqlite(join(folder, 'copy.db'));
    db.pragma('journal_mode = MEMORY');
    return db;
  } catch (error) {
    db?.close();
    throw error;
  } finally {
    // Windows keeps a file for as long as it is open.
    if (process.platform === 'win32') process.once('exit', remove);
    else remove();
  }
}
