import { closeSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { isFile, writeUserFile } from '../records/user-file.ts';

const sqliteHeader = 'SQLite format 3';

function isSqlite(path: string): boolean {
  const [head, fd] = [Buffer.alloc(sqliteHeader.length), openSync(path, 'r')];
  readSync(fd, head);
  closeSync(fd);
  return head.toString('latin1') === sqliteHeader;
}

/** Refuses, before any work is done, an output file that cannot be written or whose loss would hurt. */
export function checkOutput(flag: string, path: string, db: string): void {
  if (/\.(xlsx?|ods)$/i.test(path)) throw new Refusal(`${flag} writes text, not a workbook; name a .csv file`);
  if (/\.([cm]?[jt]s|py)$|(^|[/\\])bot\.json$/i.test(path)) {
    throw new Refusal(`${flag} takes the file to write, and ${path} looks like a bot`);
  }
  const ours = ['', '-wal', '-shm'].some((suffix) => resolve(path) === resolve(db + suffix));
  if (!ours) writeUserFile(path, '', 'a');
  if (ours || (isFile(path) && isSqlite(path))) {
    throw new Refusal(`${flag} would overwrite the database ${path}`);
  }
}
