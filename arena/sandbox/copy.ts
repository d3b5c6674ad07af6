// A private copy of a bot that was named by its path. The sandbox is shown the copy, and never the user's own folder.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { collectBot } from '../bundles/collect.ts';
import type { Entrant } from '../runner/entrants.ts';
import { blockBytes, onDisk } from './harvest.ts';
import { isWithin, realPath } from './paths.ts';

export function pathOf({ base, source }: Entrant): string {
  return resolve(base, source);
}

/** A database or another bot that lies in this bot's own folder is no part of it, unless bot.json names it. */
function strangersIn(entrant: Entrant, others: readonly string[], gameFolder: string | undefined): string[] {
  const home = realPath(pathOf(entrant));
  if (!home || !entrant.manifest) return [];
  const { command, build } = entrant.manifest;
  const own = [...[command, ...build].flat().map((word) => resolve(home, word)), home, gameFolder ?? home];
  return others
    .flatMap((path) => realPath(path) ?? [])
    .filter((path) => isWithin(path, home) && !own.some((kept) => isWithin(kept, path)))
    .flatMap((path) => ['', '-wal', '-shm'].map((ending) => path.slice(home.length + 1) + ending));
}

/** Writes a bot's files into a new folder, readable by any user whatever the umask, and gives the room that they take. */
export function copyBot(
  entrant: Entrant,
  to: string,
  others: readonly string[],
  gameFolder: string | undefined,
): number {
  const strangers = strangersIn(entrant, others, gameFolder);
  const files = collectBot(pathOf(entrant), gameFolder ? [gameFolder] : []).filter(
    ({ path }) => !strangers.some((stranger) => isWithin(path, stranger)),
  );
  for (const { path, bytes, executable } of files) {
    const file = join(to, path);
    mkdirSync(dirname(file), { recursive: true });
    for (let folder = dirname(file); isWithin(folder, to); folder = dirname(folder)) chmodSync(folder, 0o755);
    writeFileSync(file, bytes, { flag: 'wx' });
    chmodSync(file, executable ? 0o755 : 0o644);
  }
  return files.reduce((total, { bytes }) => total + onDisk(bytes.length) + blockBytes, 0);
}
