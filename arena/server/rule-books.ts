import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, extname, join, posix, sep } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { type LoadedGame, ruleBookOf } from '../game-folders/source.ts';

const front = 'README.md';

const types: Record<string, string> = {
  '.md': 'text/markdown; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};

const isPage = (file: string): boolean => extname(file).toLowerCase() === '.md';

/** The files that a page links to or shows, from the game's folder. */
function linksOf(page: string, markdown: Buffer | undefined): string[] {
  const links = String(markdown ?? '').matchAll(/\][(:] {0,4}(?:<([^<>#?\n]{1,256})|([^\s()<#?]{1,256}))/g);
  return [...links].flatMap(([, bracketed, bare]) => {
    try {
      return posix.join(posix.dirname(page), decodeURIComponent(bracketed ?? bare ?? ''));
    } catch {
      return [];
    }
  });
}

/** undefined unless it is a file inside the folder, once symbolic links are followed. */
async function readInside(folder: string, file: string): Promise<Buffer | undefined> {
  const [root, path] = await Promise.all([folder, join(folder, file)].map((one) => realpath(one).catch(() => '')));
  if (!root || !path?.startsWith(root + sep)) return undefined;
  const [stats, most] = [await stat(path), isPage(file) ? limits.ruleBookPageBytes : limits.ruleBookPictureBytes];
  if (stats.size > most) throw new Refusal(`${quote(file)} is larger than ${most / 2 ** 20} MiB`);
  return stats.isFile() ? readFile(path) : undefined;
}

async function belongs(folder: string, file: string): Promise<boolean> {
  if (file === front) return true;
  const linked = new Set(linksOf(front, await readInside(folder, front)));
  if (linked.has(file)) return true;
  for (const page of [...linked].filter(isPage)) {
    if (linksOf(page, await readInside(folder, page).catch(() => undefined)).includes(file)) return true;
  }
  return false;
}

/**
 * A game's README, or a page or picture in its folder that the README leads to in one or two links. The author chooses
 * what is public by linking to it, so a caller cannot name any other file.
 */
export async function ruleBookFile(game: LoadedGame, file = front): Promise<{ type: string; bytes: Buffer }> {
  const [folder, type] = [dirname(ruleBookOf(game)), types[extname(file).toLowerCase()]];
  const bytes = type && (await belongs(folder, file)) ? await readInside(folder, file) : undefined;
  if (type && bytes) return { type, bytes };
  const lack =
    file === front ? `${game.title} has no ${front}` : `the rule book of ${game.title} has no ${quote(file)}`;
  throw new Refusal(lack, 'not-found');
}
