import { closeSync, fsyncSync, mkdtempSync, openSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../protocol/refusal.ts';
import { codeOf, explainStoreError, StoreFailure } from '../store/errors.ts';
import { checkReplaceable, checkSource, destinationOf } from './files.ts';
import { snapshot } from './snapshot.ts';

export interface Backup {
  /** An absolute path. */
  file: string;
  bytes: number;
  matches: number;
  /** The moment that it holds: ISO 8601, in UTC. */
  takenAt: string;
}

/** Reads all of a copy, and says how many matches it has. */
function check(file: string): number {
  const db = new Sqlite(file, { readonly: true });
  try {
    const verdict = String(db.pragma('integrity_check(1)', { simple: true }));
    if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
    return Number(db.prepare('SELECT count(*) FROM matches').pluck().get());
  } finally {
    db.close();
  }
}

function sync(path: string, flags: 'r' | 'r+'): void {
  const fd = openSync(path, flags);
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

async function write(source: string, file: string, signal?: AbortSignal): Promise<number> {
  // Beside its place, so that a rename takes it there. Only its owner can enter the folder.
  const folder = mkdtempSync(join(dirname(file), '.matchyard-backup-'));
  try {
    const copy = join(folder, 'copy.db');
    await snapshot(source, copy, signal);
    const matches = check(copy);
    sync(copy, 'r+');
    checkReplaceable(file, source);
    renameSync(copy, file);
    if (process.platform !== 'win32') sync(dirname(file), 'r');
    return matches;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Copies a database, which other processes may be writing, to a file or to a dated name in a folder. The file is either
 * whole and checked, or as it was before.
 */
export async function backUp(db: string, to: string, signal?: AbortSignal): Promise<Backup> {
  try {
    checkSource(db);
    const [source, now] = [realpathSync(db), new Date()];
    const file = destinationOf(to, source, now);
    checkReplaceable(file, source);
    const matches = await write(source, file, signal);
    return { file, bytes: statSync(file).size, matches, takenAt: now.toISOString() };
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
    const why = /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))
      ? 'the database is damaged, so no backup was written; keep those that you have'
      : explainStoreError(error);
    throw new StoreFailure(`cannot back up ${db} to ${to}: ${why}`, { cause: error });
  }
}
