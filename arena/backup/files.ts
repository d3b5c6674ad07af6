// Which files a backup may be taken from, and which it may replace.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { applicationId } from '../store/database.ts';
import { codeOf } from '../store/errors.ts';
import { identify } from '../store/header.ts';
import { migrations } from '../store/migrations.ts';

const companions = ['-wal', '-shm', '-journal'];

function problemWith(db: string): string | undefined {
  if (!statSync(db).isFile()) return 'it is not a file; name the database with --db';
  try {
    accessSync(db, constants.R_OK);
  } catch {
    return 'you may not read it; run the backup as the user that runs the server';
  }
  const identity = identify(realpathSync(db));
  if (identity === 'cut-short') return 'it is damaged';
  if (identity === 'not-sqlite' || identity.application !== applicationId) {
    return 'it is not a Matchyard database; name one with --db';
  }
  return identity.version > migrations.length ? 'it was written by a newer Matchyard; upgrade to copy it' : undefined;
}

export function checkSource(db: string): void {
  if (!existsSync(db)) throw new Refusal(`there is no database at ${db}; name one with --db`, 'not-found');
  const problem = problemWith(db);
  if (problem) throw new Refusal(`cannot back up ${db}: ${problem}`);
}

/** The file that `to` means, with links followed and its folder made. In a folder, names sort by their time. */
export function destinationOf(to: string, source: string, now: Date): string {
  const isFolder = /[/\\]$/.test(to) || (existsSync(to) && statSync(to).isDirectory());
  const time = now.toISOString().replace(/:|\.\d+/g, '');
  const file = resolve(isFolder ? join(to, `${parse(source).name}-${time}.db`) : to);
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    if (/^(ENOTDIR|EEXIST)/.test(codeOf(error)))
      throw new Refusal(`cannot write ${to}: a folder in its path is a file`);
    throw error;
  }
  return existsSync(file) ? realpathSync(file) : join(realpathSync(dirname(file)), basename(file));
}

/** Matchyard puts each database that it opens in WAL mode, and a backup is not in it. The header's byte 18 tells. */
function wasOpened(file: string): boolean {
  const [mode, fd] = [Buffer.alloc(1), openSync(file, 'r')];
  try {
    readSync(fd, mode, { position: 18 });
    return mode[0] === 2;
  } finally {
    closeSync(fd);
  }
}

function objectionTo(file: string, source: string): string | undefined {
  if (file === source) return 'is the database itself';
  const owner = companions.map((end) => (file.endsWith(end) ? file.slice(0, -end.length) : '')).find(existsSync);
  if (owner) return `is a name that SQLite needs for ${owner}`;
  // SQLite would take such a file for the backup's own, and write its pages into the backup.
  const companion = companions.map((end) => file + end).find(existsSync);
  if (companion) return `has ${basename(companion)} beside it, so a database is or was in use there`;
  if (!existsSync(file)) return undefined;
  const stat = statSync(file);
  if (stat.isFile() && stat.size === 0) return undefined;
  const identity = stat.isFile() ? identify(file) : 'not-sqlite';
  if (typeof identity === 'string' || identity.application !== applicationId) return 'exists, and is not a backup';
  return wasOpened(file) ? 'is a database that has been used, and may hold matches of its own' : undefined;
}

/** Only an earlier backup, or an empty file, may be replaced. */
export function checkReplaceable(file: string, source: string): void {
  const objection = objectionTo(file, source);
  if (objection) throw new Refusal(`${file} ${objection}; give the backup another name`);
}
