// A bot is built with no network, so the packages that it imports travel with it, wherever they were installed.
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { hasLeftOutName } from './belongings.ts';
import { type Found, filesInFolder, readPackageJson } from './folder-files.ts';
import { importsIn, isJavaScript, textOf } from './imports.ts';
import { dependenciesIn, providedPackages } from './packages.ts';
import { folderOf, stepsTo } from './paths.ts';
import { follow, type Reach } from './reach.ts';

const packageName = /^(@\w[\w.-]*\/)?\w[\w.-]*(?=\/|$)/;

/** What these import is for the author's own machine. */
const tooling = /\.(test|spec|config|d)\.\w+$|(^|\/)(tests?|__tests__|node_modules)\//;

/** The real folder of the package that Node would find from this folder. */
function installed(name: string, from: string): string | undefined {
  const found = follow(join(from, 'node_modules', name));
  if (found?.stat.isDirectory()) return found.real;
  return dirname(from) === from ? undefined : installed(name, dirname(from));
}

/** Adds the packages that a bot's node_modules lacks: those from a folder above it, and those that pnpm keeps apart. */
export function withPackages(given: readonly Found[], reach: Reach): Found[] {
  const found = [...given];
  /** The real folder of each package, by its folder in the bot. */
  const placed = new Map(
    given
      .filter(({ file }) => /(^|\/)node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/.test(file.path))
      .map(({ file, real }) => [folderOf(file.path), dirname(real)]),
  );

  /** `user` is the folder in the bot of what needs it, and `from` is where that really is. */
  function bring(specifier: string, user: string, from: string): void {
    const [name] = packageName.exec(specifier) ?? [];
    if (name === undefined || isBuiltin(specifier) || providedPackages.includes(name)) return;
    const real = installed(name, from);
    if (real === undefined || !reach.allows(real)) return;
    const [top, own] = [`node_modules/${name}/`, `${user}node_modules/${name}/`];
    const seen = [top, ...stepsTo(user).map((step) => `${step}/${top}`)].findLast((place) => placed.has(place));
    const place = seen === undefined ? top : own;
    if (placed.get(seen ?? top) === real || placed.has(place)) return;
    placed.set(place, real);
    if (found.some(({ file }) => file.path.startsWith(place))) return;
    const belongs = (path: string): boolean => !hasLeftOutName(path) && path !== `${place}node_modules`;
    found.push(...filesInFolder(real, place, reach, belongs));
  }

  for (const { file, real } of given.filter(({ file }) => isJavaScript(file.path) && !tooling.test(file.path))) {
    const specifiers = new Set(importsIn(textOf(file)).map(({ specifier }) => specifier));
    for (const specifier of specifiers) bring(specifier, folderOf(file.path), dirname(real));
  }
  for (const [place, real] of placed) {
    const needs = dependenciesIn(readPackageJson(join(real, 'package.json')), ['dependencies', 'optionalDependencies']);
    for (const name of needs) bring(name, place, real);
  }
  return found;
}
