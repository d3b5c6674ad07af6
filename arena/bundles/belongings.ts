// What is part of a bot. An archive and a folder on disk are seen alike, so that both give the same hash.
import { posix } from 'node:path';
import type { Manifest } from '../runner/manifest.ts';
import { packagesNotNeeded } from './packages.ts';
import { stepsTo } from './paths.ts';

/** The folder of a bot, by paths from its top. */
export interface Listing {
  has(file: string): boolean;
  /** Of a package.json. Undefined if there is none. */
  read(file: string): Uint8Array | undefined;
  /** The names of the packages in its node_modules. */
  packages: readonly string[];
}

const clutter = /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|Icon\r|pax_global_header)$)|:Zone\.Identifier$/i;
const database = /\.db(-wal|-shm|-journal)?$/i;
const secret = /\.(env|token)$|(^|[-_. ])tokens?( ?\(\d+\))?\.(txt|csv)$|^id_(rsa|ecdsa|ed25519)$/i;

/** Whether a file or folder is hidden, a system's clutter, a database or a secret, going by its name alone. */
function isLeftOut(name: string): boolean {
  return clutter.test(name) || database.test(name) || secret.test(name);
}

/** Whether a file is left out that its owner may count on, unlike a hidden one. */
export function isWithheld(name: string): boolean {
  return isLeftOut(name) && !clutter.test(name);
}

/** Whether any name along a path is left out. A package's own files are no secrets, whatever they are called. */
export function hasLeftOutName(path: string): boolean {
  const names = path.split('/');
  const packages = names.indexOf('node_modules');
  return names.some((name, at) => (packages >= 0 && at > packages ? clutter.test(name) : isLeftOut(name)));
}

/** Not the whole folder, since `python -m venv .` makes one of the bot's own. */
const ofVirtualenv =
  /(?<=^|\/)(pyvenv\.cfg|bin|Scripts|lib64|[iI]nclude|share|lib\/(python|pypy)[\d.]*t?|Lib\/site-packages)(?=\/|$)/g;

export function isInVirtualenv(path: string, has: Listing['has']): boolean {
  return [...path.matchAll(ofVirtualenv)].some(({ index }) => has(`${path.slice(0, index)}pyvenv.cfg`));
}

/** Tells whether a file or a folder is part of the bot. */
export function belongsIn(listing: Listing, manifest: Manifest | undefined): (path: string) => boolean {
  const stale = manifest?.build.length ? manifest.outputs : [];
  const skipped = new Set([
    ...stale.map((output) => posix.normalize(output.replaceAll('\\', '/')).replace(/\/$/, '')),
    ...packagesNotNeeded(listing).map((name) => `node_modules/${name}`),
  ]);
  skipped.delete('bot.json');
  return (path) =>
    !hasLeftOutName(path) &&
    !/(^|\/)node_modules\/matchyard(\/|$)/.test(path) &&
    !isInVirtualenv(path, listing.has) &&
    !stepsTo(path).some((step) => skipped.has(step));
}
