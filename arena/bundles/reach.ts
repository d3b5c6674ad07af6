import { closeSync, constants, fstatSync, openSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { hasLeftOutName } from './belongings.ts';
import type { BotFile } from './bundle.ts';
import { shown, sizeText, tooLarge } from './paths.ts';

/** The path from a folder to something in it, with forward slashes; undefined for what is not in it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path).replaceAll(sep, '/');
  return inner === '..' || inner.startsWith('../') || isAbsolute(inner) ? undefined : inner;
}

/** Where a path ends up, past every link. Undefined if nothing is there. */
export function follow(path: string): { real: string; stat: Stats } | undefined {
  try {
    const real = realpathSync(path);
    return { real, stat: statSync(real) };
  } catch {
    return undefined;
  }
}

export function unreadable(name: string, error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  return new Refusal(`cannot read ${shown(name)}: ${code === 'EACCES' ? 'permission is denied' : code}`);
}

/** What may be read for a bot, and how much of it. */
export class Reach {
  readonly #folders: string[];
  readonly #anywhere: boolean;
  #files = 0;
  #bytes = 0;

  /** `home` is the real path of the bot's own folder. */
  constructor(home: string, others: readonly string[] | 'anywhere') {
    this.#anywhere = others === 'anywhere';
    this.#folders = [home, ...(others === 'anywhere' ? [] : others.flatMap((folder) => follow(folder)?.real ?? []))];
  }

  /** Whether a real path may be brought in. A link or an import is no way round the names that are left out. */
  allows(real: string): boolean {
    const open = (path: string | undefined): boolean =>
      path !== undefined && !hasLeftOutName(path.replace(/(^|\/)node_modules\/\.pnpm\//, '$1node_modules/'));
    if (this.#folders.some((folder) => open(pathWithin(folder, real)))) return true;
    // The folders that lead to the bot itself may have any name.
    return (
      this.#anywhere &&
      open(
        relative(this.#folders[0] ?? '', real)
          .replaceAll(sep, '/')
          .replace(/^(\.\.(\/|$))+/, ''),
      )
    );
  }

  /** Whether a real path is in reach by the caller's word, and not only for lying beside the bot. */
  vouchesFor(real: string): boolean {
    return this.#anywhere || this.#folders.slice(1).some((folder) => pathWithin(folder, real) !== undefined);
  }

  /** Counts a file or a folder, since links can make a small tree endless. */
  count(path: string, bytes = 0): void {
    this.#bytes += bytes;
    if (++this.#files > 2 * limits.botFiles) throw tooLarge(`the bot has more than ${limits.botFiles} files`);
    if (this.#bytes > limits.botBytes) {
      throw tooLarge(`the bot's files are larger than ${sizeText(limits.botBytes)}, with ${shown(path)}`);
    }
  }

  /** Reads the plain file at a real path, to be the bot's file at `path`. */
  read(real: string, path: string): BotFile {
    let fd: number | undefined;
    try {
      fd = openSync(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      const stat = fstatSync(fd);
      if (!stat.isFile()) throw new Refusal(`${shown(path)} is not a plain file`);
      this.count(path, stat.size);
      return { path: path.normalize('NFC'), bytes: readFileSync(fd), executable: (stat.mode & 0o100) !== 0 };
    } catch (error) {
      throw error instanceof Refusal ? error : unreadable(path, error);
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }
}
