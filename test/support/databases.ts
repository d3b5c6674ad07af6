import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { migrations } from '../../arena/store/migrations.ts';
import { openStore } from '../../arena/store/store.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { cliPath, type Finished, type Running, start } from './cli.ts';
import { needs } from './programs.ts';
import { recordedMatch } from './recorded.ts';
import { scratch } from './scratch.ts';

export const earlier: Gamelog = recordedMatch('volcanoes.json');

/** Gives a folder a `matchyard.db` that holds the `earlier` match. */
export function withEarlierMatch(folder: string = scratch()): string {
  const store = openStore(join(folder, 'matchyard.db'));
  store.writer.insert([earlier]);
  store.close();
  return folder;
}

export function inDatabase<T>(folder: string, work: (db: Database) => T): T {
  const db = new Sqlite(join(folder, 'matchyard.db'));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Gives a folder a database that has had only the first migration. */
export function withOldestSchema(folder: string = scratch()): string {
  mkdirSync(folder, { recursive: true });
  const marks = 'PRAGMA user_version = 1; PRAGMA application_id = 0x4d595244';
  inDatabase(folder, (db) => db.exec(`PRAGMA journal_mode = WAL; ${migrations[0]}; ${marks}`));
  return folder;
}

/** Adds a match with no turns, in the columns that every schema has. */
export function addBareMatch(folder: string, id: string, status: string, owner: string | null = null): void {
  const insert = `INSERT INTO matches (id, status, owner, game, game_version, started_at, players, settings, clock, result,
                                       forfeits, seeds, first_view)
                  VALUES (?, ?, ?, 'volcanoes', 1, '', '[{"name": "ann"}]', '{}', '{}', 'null', '[]', 'null', 'null')`;
  inDatabase(folder, (db) => db.prepare(insert).run(id, status, owner));
}

export function finishedIds(folder: string): string[] {
  const query = "SELECT id FROM matches WHERE status = 'finished' ORDER BY seq";
  return inDatabase(folder, (db) => db.prepare<[], string>(query).pluck().all());
}

/** SQLite finds nothing wrong, and the `earlier` match is as it was. */
export function expectWhole(folder: string): void {
  expect(inDatabase(folder, (db) => db.pragma('integrity_check', { simple: true }))).toBe('ok');
  const store = openStore(join(folder, 'matchyard.db'));
  const log = store.matches.gamelog(earlier.id);
  store.close();
  expect(log).toEqual(earlier);
}

/** The hash of each file in a folder, by name. */
export function hashesIn(folder: string): Record<string, string> {
  const hashOf = (name: string): string =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  const entries = readdirSync(folder, { withFileTypes: true });
  return Object.fromEntries(entries.map((entry) => [entry.name, entry.isFile() ? hashOf(entry.name) : 'folder']));
}

/** The command ended with this code and error, no result and no stack. */
export function expectFailure({ code, stdout, stderr }: Finished, exitCode: number, message: string | RegExp): void {
  expect(stderr.trimEnd().split('\n').at(-1)).toMatch(message);
  expect(stderr).not.toMatch(/\n +at /);
  expect({ code, stdout }).toEqual({ code: exitCode, stdout: '' });
}

/** Takes the write lock, as a database browser with unsaved changes does. The function that it returns lets go. */
export function lock(folder: string): () => void {
  const db = new Sqlite(join(folder, 'matchyard.db'), { timeout: 30_000 }).exec('BEGIN IMMEDIATE');
  onTestFinished(() => void db.close());
  return () => void db.close();
}

/** Starts a command that file permissions bind, as they do not bind root. */
export function startUnprivileged(context: TestContext, cwd: string, args: string[], env = process.env): Running {
  if (process.getuid?.() !== 0) return start(process.execPath, [cliPath, ...args], cwd, env);
  needs('setpriv', context);
  return start('setpriv', ['--bounding-set=-all', '--inh-caps=-all', process.execPath, cliPath, ...args], cwd, env);
}

/** A file system of its own. Few machines let a test mount one, so this skips even in CI. */
export function smallDisk({ skip }: TestContext, size: string): { folder: string; remount(options: string): void } {
  const folder = scratch();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${size}`, 'tmpfs', folder]).status !== 0) {
    skip('mounting a tmpfs is not permitted');
  }
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  return {
    folder,
    remount: (options) => expect(spawnSync('mount', ['-o', `remount,${options}`, folder]).status).toBe(0),
  };
}
