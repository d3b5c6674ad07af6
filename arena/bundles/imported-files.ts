import { dirname, posix, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import type { Found } from './folder-files.ts';
import { importsIn, isJavaScript, isRelative, meaningsOf, pythonMeanings, textOf } from './imports.ts';
import { folderOf, shown } from './paths.ts';
import { follow, pathWithin, type Reach } from './reach.ts';

/** Where a file goes in the bot. `../game/rules.ts` becomes `_imported/1/game/rules.ts`, which tells nothing of this machine. */
function placeOf(home: string, real: string): string {
  const parts = relative(home, real).split(sep);
  const ups = parts.lastIndexOf('..') + 1;
  return (ups === 0 ? parts : ['_imported', ups, ...parts.slice(ups)]).join('/').normalize('NFC');
}

function specifierFor(from: string, to: string): string {
  const path = posix.relative(`/${folderOf(from)}`, `/${to}`);
  return (path.startsWith('../') ? path : `./${path}`).replace(/['"`$\\]/g, '\\$&');
}

/** Adds to a bot's files those that its scripts import by a relative path, and points the imports at them. */
export function withImports(given: readonly Found[], home: string, reach: Reach, loneFile: boolean): Found[] {
  const byPath = new Map(given.map((found) => [found.file.path, found]));
  const atHome = given.filter(({ file, real }) => placeOf(home, real) === file.path);
  const pathByReal = new Map([...given, ...atHome].map(({ file, real }) => [real, file.path]));

  function bring(real: string, path: string): string {
    if (byPath.has(path)) throw new Refusal(`${shown(path)} is in the way of a file that the bot imports; rename it`);
    byPath.set(path, { real, file: reach.read(real, path) });
    pathByReal.set(real, path);
    return path;
  }

  /** The specifier that finds the same file once the bot has moved. What cannot be brought is left to fail there. */
  function moved(specifier: string, { file, real }: Found): string | undefined {
    const target = meaningsOf(resolve(dirname(real), specifier))
      .map(follow)
      .find((it) => it?.stat.isFile())?.real;
    if (target === undefined) return undefined;
    const isCode = isJavaScript(target) || (/\.json$/i.test(target) && reach.vouchesFor(target));
    const comes = isCode && reach.allows(target) && placeOf(home, target) !== 'bot.json';
    const path = pathByReal.get(target) ?? (comes ? bring(target, placeOf(home, target)) : undefined);
    if (path === undefined) return undefined;
    const found = meaningsOf(posix.join(folderOf(file.path), specifier)).find((meaning) => byPath.has(meaning));
    return found === path ? undefined : specifierFor(file.path, path);
  }

  function followScript(found: Found): void {
    const source = textOf(found.file);
    let [text, done] = ['', 0];
    for (const { specifier, start, end } of importsIn(source)) {
      const now = isRelative(specifier) ? moved(specifier, found) : undefined;
      if (now !== undefined) [text, done] = [text + source.slice(done, start) + now, end];
    }
    if (done > 0) found.file = { ...found.file, bytes: Buffer.from(text + source.slice(done)) };
  }

  function followPython({ file }: Found): void {
    for (const meaning of new Set(pythonMeanings(textOf(file), resolve(home, file.path), home))) {
      const [path, target] = [pathWithin(home, meaning)?.normalize('NFC'), follow(meaning)];
      if (path === undefined || byPath.has(path) || !target?.stat.isFile()) continue;
      if (/\.py$/i.test(target.real) && reach.allows(target.real)) bring(target.real, path);
    }
  }

  for (const found of byPath.values()) {
    const { path } = found.file;
    if (/(^|\/)node_modules\//.test(path)) continue;
    if (isJavaScript(path)) followScript(found);
    else if (loneFile && /\.py$/i.test(path)) followPython(found);
  }
  return [...byPath.values()];
}
