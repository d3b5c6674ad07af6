import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Gamelog } from '../../protocol/gamelog.ts';
import type { Tournament } from '../../protocol/tournament.ts';

/** Holds a folder for each release, with what that release stored and exported. */
export const setsFolder = fileURLToPath(new URL('../fixtures/releases', import.meta.url));

export const databaseFiles = ['matchyard.db', 'matchyard.db-wal'];

/** What a release said of its own database, besides the gamelog of each game, which has a file of its own. */
export interface Answers {
  gamelogs: Gamelog[];
  tournaments: Tournament[];
  /** CSV, by tournament. */
  standings: Record<string, string>;
  /** By path. */
  api: Record<string, unknown>;
  /** The match between remote bots that was under way when the server was killed. */
  unfinished: { id: string; tickets: string[]; turns: number };
}

export const contestFiles = { file: 'cup.yaml', database: 'cup.db', answers: 'answers-of-contest.json' };

export interface ContestAnswers {
  /** By path, as the organiser got them. */
  api: Record<string, Record<string, unknown>>;
  tokens: Record<'organiser' | 'team' | 'revoked', string>;
}

/**
 * Flags for Node that give a command a made-up host name. A database names the host of each running match, and only a
 * process on that host can tell that the match was left behind.
 */
export const onFixtureHost = [
  '--import',
  `data:text/javascript,${encodeURIComponent(
    `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
     os.hostname = () => 'fixture-host'; syncBuiltinESMExports();`,
  )}`,
];

export function filesOf(set: string): string[] {
  const folder = join(setsFolder, set);
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

export function unpacked(set: string, name: string): Buffer {
  return gunzipSync(readFileSync(join(setsFolder, set, `${name}.gz`)));
}

export function hashOf(set: string): string {
  const hash = createHash('sha256');
  for (const name of filesOf(set)) hash.update(name).update(readFileSync(join(setsFolder, set, name)));
  return hash.digest('hex');
}
