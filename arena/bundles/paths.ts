import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printableLine, wellFormed } from '../../protocol/text.ts';

/** The longest name that the common file systems take. */
const nameBytes = 255;

/** A path for a message. A long one loses its middle, since its end is what tells it from others. */
export function shown(path: string): string {
  return `"${printableLine(wellFormed(path.length > 100 ? `${path.slice(0, 30)}…${path.slice(-69)}` : path))}"`;
}

export function tooLarge(message: string): Refusal {
  return new Refusal(message, 'too-large');
}

/** Such as "64 MiB" or "1.5 KiB". */
export function sizeText(bytes: number): string {
  const [unit, name] = bytes >= 2 ** 20 ? [2 ** 20, 'MiB'] : bytes >= 1024 ? [1024, 'KiB'] : [1, 'bytes'];
  return `${Number((bytes / unit).toFixed(1))} ${name}`;
}

/** The folder that a path is in, with its last slash; '' at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** `a`, `a/b` and `a/b/c` for the last of these. */
export function stepsTo(path: string): string[] {
  return [...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)), path];
}

/**
 * The path that a name in an archive stands for; '' for the top folder. Backslashes part folders, as PowerShell writes
 * them, and accents are composed, as they are in source code and are not in a Mac's file names.
 */
export function pathOfEntry(name: string): string {
  const advice = "make the archive from inside the bot's folder";
  if (/^([/\\]|(\.[/\\])*[a-z]:)/i.test(name)) throw new Refusal(`${shown(name)} is an absolute path; ${advice}`);
  if (name.length > limits.uploadPathLength) throw tooLong(name);
  const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  if (parts.includes('..')) throw new Refusal(`${shown(name)} has ".." in its path; ${advice}`);
  // Wrapping folders come on top of what a bot may have.
  if (parts.length > 2 * limits.uploadDepth) throw tooDeep(name);
  return wellFormed(parts.join('/')).normalize('NFC');
}

function tooLong(path: string): Refusal {
  return tooLarge(`the path ${shown(path)} has more than ${limits.uploadPathLength} characters; shorten it`);
}

function tooDeep(path: string): Refusal {
  return tooLarge(`${shown(path)} is more than ${limits.uploadDepth} folders deep; move it up`);
}

function checkPath(path: string): void {
  if (path.length > limits.uploadPathLength) throw tooLong(path);
  const parts = path.split('/');
  if (/^[a-z]:/i.test(path) || parts.some((part) => /^\.{0,2}$/.test(part))) {
    throw new Refusal(`${shown(path)} is not a path inside the bot's folder; rename it`);
  }
  if (/[\p{Cc}\p{Cs}\\]/u.test(path)) {
    throw new Refusal(`${shown(path)} has a backslash or a control character in its name; rename it`);
  }
  if (parts.length > limits.uploadDepth + 1) throw tooDeep(path);
  if (parts.some((part) => Buffer.byteLength(part) > nameBytes)) {
    throw tooLarge(`${shown(path)} has a name of more than ${nameBytes} bytes; shorten it`);
  }
}

/** Refuses unless these can all be files of one folder, and none can be anywhere else. */
export function checkPaths(paths: readonly string[]): void {
  const files = new Set<string>();
  for (const path of paths) {
    checkPath(path);
    if (files.has(path)) throw new Refusal(`${shown(path)} is there twice; make a new archive, with one of them`);
    files.add(path);
  }
  const folders = new Set<string>();
  for (const path of paths) {
    for (let folder = folderOf(path); folder !== '' && !folders.has(folder); folder = folderOf(folder.slice(0, -1))) {
      const file = folder.slice(0, -1);
      if (files.has(file)) throw new Refusal(`${shown(file)} is both a file and a folder; rename one of them`);
      // An empty file costs nothing to send, and each folder above it takes a block of the disk.
      if (folders.add(folder).size > limits.botFiles) {
        throw tooLarge(`the bot has more than ${limits.botFiles} folders, such as ${shown(file)}; use fewer`);
      }
    }
  }
}
