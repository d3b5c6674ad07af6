import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Plugin } from 'esbuild';
import { Refusal } from '../../protocol/refusal.ts';
import { mistakeAt } from '../../sdk/stack.ts';
import { packagePath } from '../installation.ts';

/** Gives a game this very Matchyard, so that its folder needs nothing installed and may be anywhere. */
function ownPackages(shared: boolean): Plugin {
  return {
    name: 'matchyard',
    setup(bundler) {
      bundler.onResolve({ filter: /^matchyard\// }, ({ path }) => {
        try {
          const file = createRequire(import.meta.url).resolve(path);
          return shared ? { path: pathToFileURL(file).href, external: true } : { path: file };
        } catch {
          return { errors: [{ text: `there is no ${path}; a game imports matchyard/kit and matchyard/board` }] };
        }
      });
      bundler.onResolve({ filter: /^preact(\/|$)/ }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : bundler.resolve(path, { kind, resolveDir: packagePath(), pluginData: true }),
      );
    },
  };
}

function explain({ errors: [first] }: BuildFailure, folder: string, brief: boolean): string {
  const [text = 'it does not compile', at] = [first?.text, first?.location];
  if (!at || at.file === '<stdin>') return text;
  if (brief) return `${at.file}:${at.line}: ${text}`;
  return mistakeAt(text, { path: resolve(folder, at.file), line: at.line, column: at.column + 1 });
}

const forArena: BuildOptions = { platform: 'node', sourcemap: 'inline', sourcesContent: false };
const forPage: BuildOptions = {
  platform: 'browser',
  minify: true,
  loader: { '.png': 'dataurl', '.jpg': 'dataurl', '.svg': 'dataurl', '.webp': 'dataurl' },
};

/** One ES module, and the CSS that it imports, from some lines that import a folder's files. It runs none of them. */
export async function bundle(
  folder: string,
  entry: string,
  use: 'arena' | 'page',
): Promise<{ js: string; css: string }> {
  const { outputFiles = [] } = await build({
    ...(use === 'arena' ? { ...forArena, sourceRoot: `${pathToFileURL(folder).href}/` } : forPage),
    stdin: { contents: entry, resolveDir: folder },
    absWorkingDir: folder,
    outfile: 'bundle.js',
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    logLevel: 'silent',
    tsconfigRaw: {},
    jsx: 'automatic',
    jsxImportSource: 'preact',
    plugins: [ownPackages(use === 'arena')],
  }).catch((error: unknown) => {
    const compiled = error instanceof Error && 'errors' in error;
    throw compiled ? new Refusal(explain(error as BuildFailure, folder, use === 'page')) : error;
  });
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return { js: textOf('.js'), css: textOf('.css') };
}
