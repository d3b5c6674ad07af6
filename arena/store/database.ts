import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Refusal } from '../../protocol/refusal.ts';
import { codeOf, damaged, explainStoreError, isUnwritable, StoreFailure } from './errors.ts';
import { type Identity, identify } from './header.ts';
import { migrations } from './migrations.ts';
import { hasCompanions, privateCopy } from './private-copy.ts';

export const inMemory = ':memory:';

export interface Access {
  create: boolean;
  /** The caller can do without writing, so a database that is read-only, locked or on a full disk will do. */
  reading?: boolean;
}

/** Writes that are due whenever a database is opened. */
type Upkeep = (db: Database) => void;

/** "MYRD", in the file's header. */
export const applicationId = 0x4d595244;

/** How long to wait for another process's write lock. A reader has a way round it. */
const patienceMs = { writing: 5000, reading: 1000 };

/** This process's latest connection to each file. */
const connections = new Map<string, Database>();

const chooseAnother = 'name another file with --db';

/** Refuses a database that is not ours to touch. */
function checkIdentity({ application, version, blank }: Identity): void {
  const unclaimed = blank && application === 0 && version === 0;
  if (!unclaimed && application !== applicationId) throw new Refusal(`it belongs to another program; ${chooseAnother}`);
  if (version > migrations.length) throw new Refusal('it was written by a newer Matchyard; upgrade to open it');
}

function checkFile(file: string): void {
  const stat = statSync(file);
  if (!stat.isFile()) throw new Refusal(`it is ${stat.isDirectory() ? 'a folder' : 'not a file'}; ${chooseAnother}`);
  if (connections.get(file)?.open) return;
  if (!allows(file, constants.R_OK)) throw new Error('you may not read it; check its permissions');
  const identity = identify(file);
  if (identity === 'not-sqlite') throw new Refusal(`the file is not a database; ${chooseAnother}`);
  if (identity === 'cut-short') throw new Error(damaged);
  checkIdentity(identity);
}

function allows(file: string, mode: number): boolean {
  try {
    accessSync(file, mode);
    return true;
  } catch {
    return false;
  }
}

/** How many migrations the database has had. */
function versionOf(db: Database): number {
  const read = (pragma: string): number => Number(db.pragma(pragma, { simple: true }));
  return db.transaction(() => {
    const version = read('user_version');
    const blank = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    checkIdentity({ application: read('application_id'), version, blank });
    return version;
  })();
}

function migrate(db: Database): void {
  db.transaction(() => {
    // Read under the write lock: another process may have been migrating too.
    const due = migrations.slice(versionOf(db));
    if (due.length === 0) return;
    for (const migration of due) db.exec(migration);
    db.pragma(`application_id = ${applicationId}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

/** When two processes switch a new file to WAL at once, SQLite fails one of them without waiting. */
function useWal(db: Database, deadline: number): void {
  for (;;) {
    try {
      db.pragma('journal_mode = WAL');
      // In WAL mode this survives a crash of the process. A power cut may lose the last commits, but damages nothing.
      db.pragma('synchronous = NORMAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Closes the connection if it cannot be set up. */
function setUp(db: Database, work: (db: Database) => void): Database {
  try {
    work(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function openInPlace(file: string, { reading }: Access, upkeep: Upkeep): Database {
  // SQLite would open a read-only file, and leave companions beside it that lock its owner out.
  if (existsSync(file) && !(reading && hasCompanions(file))) accessSync(file, constants.W_OK);
  const timeout = patienceMs[reading ? 'reading' : 'writing'];
  return setUp(new Sqlite(file, { timeout }), (db) => {
    const upToDate = versionOf(db) === migrations.length;
    useWal(db, performance.now() + timeout);
    // A writer takes the lock even with nothing to migrate, to learn that it cannot before any match is played.
    if (!upToDate || !reading) migrate(db);
    upkeep(db);
    db.pragma(`busy_timeout = ${patienceMs.writing}`);
    if (file !== inMemory) connections.set(file, db);
  });
}

/** Later writes are refused, since they would be lost with the copy. */
function openCopy(file: string, upkeep: Upkeep): Database {
  return setUp(privateCopy(file), (db) => {
    migrate(db);
    upkeep(db);
    db.pragma('query_only = ON');
  });
}

/** For a disk with no room for a copy, nor for the index that connections share. A lone one keeps that in memory. */
function openAlone(file: string): Database {
  accessSync(file, constants.W_OK);
  return setUp(new Sqlite(file, { timeout: patienceMs.reading }), (db) => {
    if (!hasCompanions(file) || statSync(`${file}-shm`).size < 32_768) db.pragma('locking_mode = EXCLUSIVE');
    if (versionOf(db) < migrations.length) throw new Error('it must be brought up to date first');
  });
}

function openUnwritable(file: string, upkeep: Upkeep): Database {
  try {
    return openCopy(file, upkeep);
  } catch (error) {
    if (!isUnwritable(error) || codeOf(error).startsWith('SQLITE_BUSY')) throw error;
    try {
      return openAlone(file);
    } catch {
      const why = explainStoreError(error);
      throw new Error(
        `it cannot be written, and a copy to read from could not be made in the temporary folder: ${why}`,
      );
    }
  }
}

function open(file: string, access: Access, upkeep: Upkeep): Database {
  if (file === inMemory) return openInPlace(file, access, upkeep);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    accessSync(dirname(file), constants.W_OK);
    return openInPlace(resolve(file), access, upkeep);
  }
  // SQLite keeps a database's companions beside the real file, and not beside a link to it.
  const real = realpathSync(file);
  checkFile(real);
  try {
    return openInPlace(real, access, upkeep);
  } catch (error) {
    if (!access.reading || !isUnwritable(error)) throw error;
    return openUnwritable(real, upkeep);
  }
}

/** Opens a database and brings it up to date. The wrong file is a `Refusal`, and any other fault a `StoreFailure`. */
export function openDatabase(file: string, access: Access, upkeep: Upkeep): Database {
  if (file.trim() === '') throw new Refusal('--db needs the name of a file');
  if (!access.create && !existsSync(file)) {
    throw new Refusal(`there is no database at ${file}; play a match first, or name one with --db`, 'not-found');
  }
  try {
    return open(file, access, upkeep);
  } catch (error) {
    const message = `cannot use ${file} as the database: ${explainStoreError(error)}`;
    throw error instanceof Refusal ? new Refusal(message) : new StoreFailure(message, { cause: error });
  }
}
