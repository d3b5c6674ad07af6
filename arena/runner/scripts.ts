import { createRequire } from 'node:module';
import { delimiter, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../installation.ts';

export type Language = 'node' | 'python';

/** The paths of what Node loads before a bot. */
export interface Loaders {
  preload: string;
  tsx(): string;
}

export const ownLoaders: Loaders = {
  preload: packagePath('dist/arena/runner/preload.js'),
  tsx: () => createRequire(import.meta.url).resolve('tsx/esm'),
};

/** How to run a file that needs no build; undefined if it is of no kind that we know. */
export function scriptCommand(
  file: string,
  loaders: Loaders = ownLoaders,
): { command: string[]; language: Language } | undefined {
  const preload = ['--import', pathToFileURL(loaders.preload).href];
  const extension = extname(file).toLowerCase();
  if (extension === '.py') return { command: ['python3', '-u', file], language: 'python' };
  if (/^\.[cm]?js$/.test(extension)) return { command: [process.execPath, ...preload, file], language: 'node' };
  if (!/^\.m?ts$/.test(extension)) return undefined;
  const tsx = pathToFileURL(loaders.tsx()).href;
  return { command: [process.execPath, ...preload, '--import', tsx, file], language: 'node' };
}

/** Lets any Python that a bot starts import the SDK, with nothing installed. A copy beside the bot comes first. */
export function pythonPath(): string {
  return [process.env.PYTHONPATH, packagePath('sdk/python')].filter(Boolean).join(delimiter);
}
