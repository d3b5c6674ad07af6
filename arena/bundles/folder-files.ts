import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { readUserFile } from '../records/user-file.ts';
import type { Listing } from './belongings.ts';
import type { BotFile } from './bundle.ts';
import { shown } from './paths.ts';
import { follow, type Reach, unreadable } from './reach.ts';

/** A file of a bot, and where it really is. Its imports start from there. */
export interface Found {
  file: BotFile;
  real: string;
}

export function entriesOf(folder: string, name: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** A package.json is read only for the names of packages, wherever it is. */
export function readPackageJson(path: string): Buffer | undefined {
  const { stat } = follow(path) ?? {};
  return stat?.isFile() && stat.size <= limits.manifestBytes ? readUserFile(path, limits.manifestBytes) : undefined;
}

export function listingOf(folder: string): Listing {
  const namesIn = (inner: string): string[] =>
    follow(join(folder, inner))?.stat.isDirectory()
      ? entriesOf(join(folder, inner), inner).map(({ name }) => name)
      : [];
  return {
    has: (file) => existsSync(join(folder, file)),
    read: (file) => readPackageJson(join(folder, file)),
    packages: namesIn('node_modules').flatMap((name) =>
      name.startsWith('@') ? namesIn(`node_modules/${name}`).map((inner) => `${name}/${inner}`) : [name],
    ),
  };
}

/** The files in a real folder, at paths that start with `prefix`. A link gives copies of what it leads to. */
export function filesInFolder(top: string, prefix: string, reach: Reach, belongs: (path: string) => boolean): Found[] {
  const found: Found[] = [];
  function visit(folder: string, start: string, above: readonly string[]): void {
    reach.count(start);
    for (const entry of entriesOf(folder, start || '.')) {
      const [path, place] = [start + entry.name, join(folder, entry.name)];
      if (!belongs(path)) continue;
      const target = entry.isSymbolicLink() ? follow(place) : { real: place, stat: entry };
      if (entry.isSymbolicLink() && !(target && reach.allows(target.real))) {
        const why = 'is a link to nothing that can be part of the bot';
        throw new Refusal(`${shown(path)} ${why}; put plain files in its place, or remove it`);
      }
      if (target?.stat.isFile()) found.push({ file: reach.read(target.real, path), real: target.real });
      if (!target?.stat.isDirectory()) continue;
      if (above.includes(target.real)) throw new Refusal(`${shown(path)} leads round in a circle of links; remove it`);
      visit(target.real, `${path}/`, [...above, target.real]);
    }
  }
  visit(top, prefix, [top]);
  return found;
}
