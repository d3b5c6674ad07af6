import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { packagePath } from '../installation.ts';
import { writeUserFile } from '../records/user-file.ts';

/** Texts, by their paths in a new folder. */
export type Files = Record<string, string>;

/** The files in a folder of this package, at any depth. */
export function filesIn(folder: string, wanted: (path: string) => boolean = () => true): Files {
  const paths = readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => !/(^|\/)(\.|__pycache__)/.test(path) && wanted(path))
      .filter((path) => statSync(packagePath(folder, path)).isFile())
      .map((path) => [path, readFileSync(packagePath(folder, path), 'utf8')]),
  );
}

/** The real path of a folder to fill, which is made if need be. Nothing of the user's is ever overwritten. */
export function claimFolder(path: string): string {
  if (existsSync(path)) {
    if (!statSync(path).isDirectory()) throw new Refusal(`${path} is a file; name a new folder`);
    const held = readdirSync(path).find((name) => !['.git', '.DS_Store'].includes(name));
    if (held !== undefined) throw new Refusal(`${path} is not empty (it has ${held}); name a new folder`);
  }
  try {
    mkdirSync(path, { recursive: true });
    return realpathSync(path);
  } catch (error) {
    throw new Refusal(`cannot make ${path}: ${messageOf(error)}`);
  }
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) writeUserFile(join(folder, path), text);
}

/** A path from a folder, as an import, a link in Markdown or package.json writes it. */
export function pathFrom(folder: string, to: string): string {
  const path = relative(folder, to).replaceAll(sep, '/');
  return path.startsWith('../') ? path : `./${path}`;
}

function folderOf(name: string): string {
  return name === 'matchyard' ? packagePath() : dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

const compilerOptions = {
  strict: true,
  module: 'nodenext',
  noEmit: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  types: ['node'],
};

/** What makes a folder a TypeScript project. Matchyard is on no registry, so it is named by its path. */
export function projectFiles(folder: string, more: { packages?: string[]; compilerOptions?: object } = {}): Files {
  const versionOf = (name: string): string =>
    JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8')).version;
  const others = ['@types/node', 'tsx', ...(more.packages ?? [])].map((name) => [name, `^${versionOf(name)}`]);
  const devDependencies = { matchyard: `file:${pathFrom(folder, packagePath())}`, ...Object.fromEntries(others) };
  return {
    'package.json': `${JSON.stringify({ private: true, type: 'module', devDependencies }, null, 2)}\n`,
    'tsconfig.json': `${JSON.stringify({ compilerOptions: { ...compilerOptions, ...more.compilerOptions } }, null, 2).replace(/\[\s+("node")\s+\]/, '[$1]')}\n`,
  };
}

/** Links what `npm install` would fetch, so that an editor and npx work at once. Gives the reason if it cannot. */
export function linkPackages(folder: string, packages: readonly string[] = []): string | undefined {
  const programs = {
    '.bin/matchyard': packagePath('dist/arena/cli/main.js'),
    '.bin/tsx': join(folderOf('tsx'), 'dist/cli.mjs'),
  };
  const links = [
    ...['matchyard', '@types/node', 'tsx', ...packages].map((name) => [name, folderOf(name)] as const),
    ...(process.platform === 'win32' ? [] : Object.entries(programs)),
  ];
  try {
    for (const [name, target] of links) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      // What npm has installed is left alone. A link is absolute, so that the folder can be moved on this machine.
      const there = lstatSync(link, { throwIfNoEntry: false });
      if (there && !there.isSymbolicLink()) continue;
      if (there) unlinkSync(link);
      symlinkSync(target, link, 'junction');
    }
    return undefined;
  } catch (error) {
    return `could not link Matchyard into it (${messageOf(error)}); for editor completion, run "npm install" there`;
  }
}
