import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { isFile } from '../records/user-file.ts';

const relativeImport = /\b(?:from|import|require)\s*\(?\s*['"](\.{1,2}\/[^'"\n]+)['"]/g;
const pythonImport = /(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|[^#;\n]+)/gm;

function scriptImports(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(relativeImport)].flatMap(([, specifier = '']) => {
    const path = resolve(dirname(file), specifier);
    return (
      [
        path,
        path.replace(/js$/, 'ts'),
        `${path}.ts`,
        `${path}.js`,
        join(path, 'index.ts'),
        join(path, 'index.js'),
      ].find(isFile) ?? []
    );
  });
}

/** Python looks for a module beside the file that it ran, or with leading dots, beside the one that imports it. */
function pythonImports(file: string, root: string): string[] {
  const source = readFileSync(file, 'utf8').replace(/\\\r?\n/g, ' ');
  return [...source.matchAll(pythonImport)].flatMap(([, from = '', names = '']) => {
    const dots = from.length - from.replace(/^\.+/, '').length;
    const base = dots === 0 ? root : resolve(file, '../'.repeat(dots));
    return (names.match(/[\w.]+/g) ?? ['']).flatMap((name) => {
      const parts = `${from}.${name}`.split('.').filter((part) => part !== '' && part.length <= 200);
      const modules = parts.slice(0, 10).map((_, depth) => join(base, ...parts.slice(0, depth + 1)));
      return modules.flatMap((path) => [`${path}.py`, join(path, '__init__.py')]).filter(isFile);
    });
  });
}

/** A file, and those of the bot's own that it imports. */
function withImports(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    if (/\.[cm]?[jt]s$/.test(file)) for (const found of scriptImports(file)) files.add(found);
    if (file.endsWith('.py')) for (const found of pythonImports(file, dirname(entry))) files.add(found);
  }
  return [...files];
}

/** The files in a folder, but for hidden ones, dependencies, caches, our own databases and the paths in `skipped`. */
function inFolder(folder: string, skipped: string[], files: string[] = []): string[] {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (/^(\.|node_modules$|__pycache__$)|\.db(-wal|-shm)?$/.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (skipped.includes(path)) continue;
    if (entry.isDirectory()) inFolder(path, skipped, files);
    else if (isFile(path)) files.push(path);
    if (files.length > limits.botFiles) throw new Refusal(`the bot has more than ${limits.botFiles} files`);
  }
  return files;
}

/** SHA-256 of a bot's code. It does not depend on where the bot is kept, nor on what its build writes to `outputs`. */
export function fingerprint(path: string, outputs: readonly string[] = []): string {
  const skipped = outputs.map((output) => resolve(path, output));
  const [root, files] = isFile(path) ? [dirname(path), withImports(path)] : [path, inFolder(path, skipped)];
  if (files.reduce((total, file) => total + statSync(file).size, 0) > limits.botBytes) {
    throw new Refusal(`the bot's files are larger than ${limits.botBytes / 2 ** 20} MiB`);
  }
  const hash = createHash('sha256');
  for (const file of files.sort()) {
    const content = readFileSync(file);
    hash.update(`${file === path ? '' : relative(root, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
