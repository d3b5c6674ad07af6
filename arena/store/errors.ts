import { messageOf } from '../../protocol/refusal.ts';

/** Such as a full disk or a locked file. It goes by the name, so that asking loads no SQLite. */
export function isStoreError(error: unknown): boolean {
  return error instanceof Error && error.name === 'SqliteError';
}

/** A fault of the database that ends a command. Its message names the file, and is shown without a stack. */
export class StoreFailure extends Error {
  override readonly name = 'StoreFailure';
}

/** SQLite's code or the system's, or ''. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Whether a fault keeps a database from being written, and may leave it fit to read. */
export function isUnwritable(error: unknown): boolean {
  return /^(SQLITE_(FULL|BUSY|READONLY|CANTOPEN|IOERR)|ENOSPC|EDQUOT|EFBIG|EROFS|EACCES|EPERM)/.test(codeOf(error));
}

export const damaged = 'it is damaged; restore it from a backup';

/** By SQLite's code or the system's. The first that fits counts. */
const explanations: readonly (readonly [codes: RegExp, explanation: string])[] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full; free some space'],
  // SQLite reports a quota, a limit on file size, and a disk that fills as its index grows, as mere failures to write.
  [
    /^(SQLITE_IOERR_(WRITE|SHMSIZE|TRUNCATE|FSYNC)|EFBIG)/,
    'the disk is full, over its quota or failing; free some space, or check the disk',
  ],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'another program has it locked; close that program, or let it finish'],
  [/^SQLITE_READONLY_DBMOVED/, 'it was moved or deleted while in use; put it back'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'it is read-only; allow writing to it and to its folder'],
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/, damaged],
  [/^SQLITE_CANTOPEN/, 'it cannot be opened; check its permissions, and that the disk has space'],
  [/^(ENOTDIR|EEXIST)/, 'a folder in its path is a file; name another with --db'],
  [/^(SQLITE_IOERR|EIO)/, 'the disk reported an error; check the disk'],
];

/** The cause and the remedy, as a phrase that follows the name of the database. */
export function explainStoreError(error: unknown): string {
  return explanations.find(([codes]) => codes.test(codeOf(error)))?.[1] ?? messageOf(error);
}
