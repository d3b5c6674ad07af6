import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const manifest = createRequire(import.meta.url).resolve('matchyard/package.json');

export const version: string = JSON.parse(readFileSync(manifest, 'utf8')).version;

/** The path of a file of this package, whether we run from source or from the build. */
export function packagePath(...parts: string[]): string {
  return join(dirname(manifest), ...parts);
}
