import { createRequire } from 'node:module';
import { delimiter, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../installation.ts';

export type Language = 'node' | 'python';

/** How to run a file that needs no build; undefined if it is of no kind that we know. */
export function scriptCommand(file: string): { command: string[]; language: Language } | undefined {
  const preload = ['--import', pathToFileURL(packagePath('dist/arena/runner/preload.js')).href];
  const extension = extname(file).toLowerCase();
  if (extension === '.py') return { command: ['python3', '-u', file], language: 'python' };
  if (/^\.[cm]?js$/.test(extension)) return { command: [process.execPath, ...preload, file], language: 'node' };
  if (!/^\.m?ts$/.test(extension)) return undefined;
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm')).href;
  return { command: [process.execPath, ...preload, '--import', tsx, file], language: 'node' };
}

/** Lets any Python that a bot starts import the SDK, with nothing installed. A copy beside the bot comes first. */
export function pythonPath(): string {
  return [process.env.PYTHONPATH, packagePath('sdk/python')].filter(Boolean).join(delimiter);
}
