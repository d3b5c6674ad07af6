// The files that a sandbox sees, as arguments of bubblewrap.
import { lstatSync, readlinkSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { packagePath } from '../installation.ts';
import { findLibrary } from './library.ts';
import { isWithin, realPath } from './paths.ts';
import { findToolchains, type Toolchains } from './toolchains.ts';

export interface Machine extends Toolchains {
  library: Map<string, string>;
}

let machine: Promise<Machine> | undefined;

export function thisMachine(): Promise<Machine> {
  machine ??= findToolchains().then((toolchains) => ({ ...toolchains, library: findLibrary() }));
  return machine;
}

/** The real paths that the arena's own command line names: its database, its contest file, the bots. */
export function namedPaths(): string[] {
  const words = process.argv.slice(2).flatMap((word) => [word, word.slice(word.indexOf('=') + 1)]);
  return words.flatMap((word) => (word && realPath(word)) || []);
}

interface Mount {
  at: string;
  args: string[];
}

const show = (from: string, at: string): Mount => ({ at, args: ['--ro-bind', from, at] });

/** Covers what is private, wherever it lies within a folder that is shown. A file takes its folder with it. */
function covers(shown: readonly Mount[], hidden: readonly string[]): Mount[] {
  const secrets = [process.cwd(), homedir(), tmpdir(), packagePath(), ...namedPaths(), ...hidden];
  const real = [...new Set(secrets.flatMap((path) => realPath(path) ?? []))];
  const found = shown.flatMap(({ at, args: [, from = ''] }) => {
    const root = realPath(from) ?? from;
    const inside = (path: string): string => at + path.slice(root.length);
    return real
      .filter((path) => path !== root && isWithin(path, root))
      .flatMap((path): Mount[] => {
        const folder = statSync(path).isDirectory() ? path : dirname(path);
        if (folder !== root) return [{ at: inside(folder), args: ['--tmpfs', inside(folder)] }];
        // With SQLite's own files beside it.
        const files = ['', '-wal', '-shm'].flatMap((ending) => realPath(path + ending) ?? []);
        return files.map((file) => show('/dev/null', inside(file)));
      });
  });
  const distinct = [...new Map(found.map((mount) => [mount.at, mount])).values()];
  return distinct.filter(({ at }) => !distinct.some((other) => other.at !== at && isWithin(at, other.at)));
}

/** A link such as /bin stays a link, if it leads to something else that is shown. */
function mountOf(path: string, paths: readonly string[]): Mount {
  const target = lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  const stays = target !== undefined && paths.includes(resolve(dirname(path), target));
  return stays ? { at: path, args: ['--symlink', target, path] } : show(path, path);
}

/** There is no /dev/shm of its own, so that one cap holds for all that a bot writes. */
const devices = [
  ...['null', 'zero', 'full', 'random', 'urandom'].flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
  ...['stdin', 'stdout', 'stderr'].flatMap((name, fd) => ['--symlink', `/proc/self/fd/${fd}`, `/dev/${name}`]),
  ...['--symlink', '/proc/self/fd', '/dev/fd', '--symlink', '/tmp', '/dev/shm'],
];

function ancestors(path: string): string[] {
  const parent = dirname(path);
  return parent === '/' ? [] : [...ancestors(parent), parent];
}

/**
 * Mounts all that every sandbox has. It comes after a sandbox's own mounts, since a toolchain may lie in /tmp, and leaves
 * nothing writable but those.
 */
export function viewOf({ paths, library }: Machine, hidden: readonly string[]): string[] {
  const inAny = (path: string, folders: readonly string[]): boolean =>
    folders.some((folder) => folder !== path && isWithin(path, folder));
  const shown = [
    ...paths.filter((path) => !inAny(path, paths)).map((path) => mountOf(path, paths)),
    ...[...library].map(([at, from]) => show(from, at)),
  ];
  const covered = covers(
    shown.filter(({ args }) => args[0] === '--ro-bind'),
    hidden,
  );
  const emptied = covered.filter(({ args }) => args[0] === '--tmpfs').map(({ at }) => at);
  const uncovered = paths.filter((path) => inAny(path, emptied)).map((path) => show(path, path));
  // Left to itself, bubblewrap makes a mount's parents private to root.
  const mount = (mounts: readonly Mount[]): string[] => [
    ...[...new Set(mounts.flatMap(({ at }) => ancestors(at)))].flatMap((folder) => ['--dir', folder]),
    ...mounts.flatMap(({ args }) => args),
  ];
  return [
    ...mount(shown),
    ...covered.flatMap(({ args }) => args),
    ...mount(uncovered),
    ...['--dir', '/dev', ...devices, '--proc', '/proc'],
    ...[...emptied, '/'].flatMap((folder) => ['--remount-ro', folder]),
  ];
}
