// What a sandbox is shown of Matchyard. It lies in /node_modules wherever it is on this machine, so a bot finds it as it
// would any package, and nothing else of a checkout or of the project that installed it comes along.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { packagePath } from '../installation.ts';
import { type Loaders, ownLoaders } from '../runner/scripts.ts';

export const libraryFolder = '/node_modules/matchyard';

const ownParts = [
  'package.json',
  'dist/sdk',
  'dist/games',
  'dist/protocol',
  'dist/arena/runner',
  'sdk/python/matchyard',
];

/** What those parts import, and what runs TypeScript. */
const packages = ['@noble/ciphers', '@noble/hashes', '@sinclair/typebox', 'ajv', 'fastest-levenshtein', 'ws', 'tsx'];

function folderOf(name: string, importer: string): string | undefined {
  const places = createRequire(join(importer, 'package.json')).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find((path) => existsSync(join(path, 'package.json')));
  return folder && realpathSync(folder);
}

export const libraryLoaders: Loaders = {
  preload: join(libraryFolder, relative(packagePath(), ownLoaders.preload)),
  tsx: () => join('/node_modules/tsx', relative(folderOf('tsx', packagePath()) ?? '', ownLoaders.tsx())),
};

/** Each path in a sandbox, with the path here that it shows. */
export function findLibrary(): Map<string, string> {
  const shown = new Map(ownParts.map((part) => [join(libraryFolder, part), packagePath(part)]));
  function add(name: string, importer: string): void {
    const [inside, folder] = [join('/node_modules', name), folderOf(name, importer)];
    if (!folder || shown.has(inside)) return;
    shown.set(inside, folder);
    const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const other of Object.keys({ ...dependencies, ...optionalDependencies })) add(other, folder);
  }
  for (const name of packages) add(name, packagePath());
  return shown;
}
