import { accessSync, constants, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { isFile } from '../records/user-file.ts';

/** Whether a path is this folder, or lies in it. Both are absolute. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** The path with no links in it; undefined if nothing is there. */
export function realPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

/** The absolute folders in a variable such as PATH. */
export function foldersIn(variable: string): string[] {
  return (process.env[variable] ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

export function findProgram(name: string, folders: readonly string[] = foldersIn('PATH')): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isProgram);
}
