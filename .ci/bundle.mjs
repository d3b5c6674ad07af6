// Turns the compiled command line into one script with V8's code cache, which arena/cli/bundled.ts runs.
// It comes after tsc, whose own main.js does the same work and starts more slowly.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const dist = resolve('dist');
const main = resolve('dist/arena/cli/main.js');

/** The packages that every match loads. The others stay where npm put them, since some look for files there. */
const inlined = /^(@exodus\/bytes|@noble\/\w+|@sinclair\/typebox|ajv|commander|fastest-levenshtein)(\/|$)/;

/**
 * @param {string} path within dist
 * @returns {string}
 */
const urlOf = (path) => pathToFileURL(resolve(dist, path)).href;

/** @type {typeof import('../arena/cli/bundled.ts')} */
const { bundleFile, cacheFile } = await import(urlOf('arena/cli/bundled.js'));
/** @type {typeof import('../arena/runner/house-hash.ts')} */
const { houseHash } = await import(urlOf('arena/runner/house-hash.js'));

/**
 * A script has no `import.meta` and no `import()`, so each module is told its own place, and is lent the loader's.
 * @param {string} path
 * @returns {string}
 */
function asScript(path) {
  const place = relative(dist, path).replaceAll(sep, '/');
  if (place === 'arena/runner/house-hash.js') {
    return `export const houseHash = (searches) => (searches ? '${houseHash(true)}' : '${houseHash(false)}');`;
  }
  return readFileSync(path, 'utf8')
    .replace(/^#!.*/, '')
    .replaceAll('import.meta.url', `(distUrl + ${JSON.stringify(place)})`)
    .replace(/\bimport\((?!['"])/g, 'importModule(');
}

/** @type {import('esbuild').Plugin} */
const ours = {
  name: 'matchyard',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer, resolveDir }) => {
      if (!importer.startsWith(dist + sep) || inlined.test(path)) return undefined;
      // In a file that esbuild finds itself, it takes a default import for the whole of what `require` gives. That is
      // wrong for a package that is an ES module, such as open.
      return path.startsWith('.') ? { path: resolve(resolveDir, path) } : { path, external: true };
    });
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) =>
      path.startsWith(dist + sep) ? { contents: asScript(path) } : undefined,
    );
  },
};

const { outputFiles } = await build({
  entryPoints: [main],
  bundle: true,
  write: false,
  platform: 'node',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  banner: { js: "(function (require, importModule, distUrl) { 'use strict';" },
  footer: { js: '})' },
  logOverride: { 'empty-import-meta': 'error' },
  plugins: [ours],
});

// As ASCII it takes half the memory, and needs no decoding. esbuild escapes all but comments and patterns.
const script = (outputFiles[0]?.text ?? '').replace(
  /[\u0080-\uffff]/g,
  (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
rmSync(cacheFile, { force: true });
writeFileSync(bundleFile, script);
writeFileSync(main, "#!/usr/bin/env node\nimport { runBundle } from './bundled.js';\n\nrunBundle();\n");

// V8 compiles a function when it is first called, so the cache is taken after a match. If that fails, as where SQLite
// is not built yet, the cache is only smaller.
const rehearsal = `import { writeFileSync } from 'node:fs';
import { cacheFile, runBundle } from ${JSON.stringify(urlOf('arena/cli/bundled.js'))};
const script = runBundle();
process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));`;
const match = ['match', 'volcanoes', 'starter', 'random', '--seed', '1', '--db', ':memory:'];
spawnSync(process.execPath, ['--input-type=module', '--eval', rehearsal, ...match], { stdio: ['ignore', 'ignore', 2] });
