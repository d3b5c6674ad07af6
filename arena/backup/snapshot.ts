import { chmodSync, constants, copyFileSync, existsSync, rmSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { messageOf } from '../../protocol/refusal.ts';
import { codeOf } from '../store/errors.ts';
import { abandonMatches } from '../store/owners.ts';

/** Between two steps a signal is heard. */
const pagesAStep = 2000;
/** A copy leaves this much of its disk free, or its own size if that is less, since a server may be writing there. */
const spareBytes = 256 * 2 ** 20;

const mebibytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20).toLocaleString('en')} MiB`;

function checkRoom(target: string, bytes: number): void {
  const { bavail, bsize, blocks } = statfsSync(dirname(target));
  const [free, needed] = [bavail * bsize, bytes + Math.min(bytes, spareBytes)];
  // Some network and FUSE file systems give no sizes at all.
  if (blocks === 0 || free >= needed) return;
  throw new Error(
    `the disk is too full: it has ${mebibytes(free)} free, and ${mebibytes(needed)} are needed; free some space`,
  );
}

/**
 * Copies a database that nobody has open as the plain file that it then is. SQLite would leave its companions beside
 * it. False if that cannot be done, or if somebody wrote meanwhile.
 */
function copyAtRest(source: string, target: string): boolean {
  const before = statSync(source, { bigint: true });
  if (existsSync(`${source}-wal`)) return false;
  checkRoom(target, Number(before.size));
  copyFileSync(source, target, constants.COPYFILE_FICLONE);
  if (!existsSync(`${source}-wal`) && statSync(source, { bigint: true }).mtimeNs === before.mtimeNs) return true;
  rmSync(target);
  return false;
}

async function copyInUse(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const db = new Sqlite(source, { readonly: true });
  try {
    // The read pins one moment. Without it SQLite starts again at each write, and under constant writes never ends.
    db.exec('BEGIN; SELECT 1 FROM sqlite_schema');
    const read = (pragma: string): number => Number(db.pragma(pragma, { simple: true }));
    checkRoom(target, read('page_count') * read('page_size'));
    await db.backup(target, {
      progress() {
        signal?.throwIfAborted();
        return pagesAStep;
      },
    });
  } catch (error) {
    // The driver drops the part of the code that says it was a write which failed.
    throw codeOf(error) === 'SQLITE_IOERR' ? new Sqlite.SqliteError(messageOf(error), 'SQLITE_IOERR_WRITE') : error;
  } finally {
    db.close();
  }
}

/**
 * Leaves what was under way as if its process had died. That process may well live on, or be on another machine, and a
 * server on the copy would wait for it for ever.
 */
function disown(copy: Database): void {
  // A database from before matches could be resumed is copied as it is, without that column.
  const resumes = copy.prepare("SELECT 1 FROM pragma_table_info('matches') WHERE name = 'seating'").get();
  copy.exec(`BEGIN;
    ${abandonMatches} ${resumes ? 'AND seating IS NULL' : ''};
    UPDATE matches SET owner = NULL WHERE status = 'running';
    UPDATE tournaments SET status = 'interrupted', owner = NULL WHERE status = 'running';
    COMMIT`);
}

/**
 * Writes a database, as it is at one moment, to a new file that stands alone and that only its owner can read. It holds
 * up no writer. It is not for a process that has the source open, which would lose its locks.
 */
export async function snapshot(source: string, target: string, signal?: AbortSignal): Promise<void> {
  if (!copyAtRest(source, target)) await copyInUse(source, target, signal);
  chmodSync(target, 0o600);
  const copy = new Sqlite(target);
  try {
    copy.pragma('journal_mode = DELETE');
    disown(copy);
  } finally {
    copy.close();
  }
}
