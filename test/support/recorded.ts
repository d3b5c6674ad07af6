import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { parseGamelog } from '../../protocol/parse.ts';

const folder = new URL('../fixtures/recorded/', import.meta.url);

/** A recorded match, by the name of its file. */
export function recordedMatch(name: string): Gamelog {
  const bytes = readFileSync(new URL(name, folder));
  return parseGamelog(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes));
}

/** A match of each game under each preset, and one in fog. */
export function recordedMatches(): { name: string; log: Gamelog }[] {
  return readdirSync(folder).map((name) => ({ name, log: recordedMatch(name) }));
}
