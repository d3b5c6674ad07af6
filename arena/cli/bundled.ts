// Node loads hundreds of small modules slowly, and keeps nothing of what it compiled. So the build makes the command
// line one script, and stores V8's compiled code beside it. See .ci/bundle.mjs.
import { createRequire } from 'node:module';
import type { Script } from 'node:vm';

// An `import` of a built-in module would also load all that it exports lazily.
const require = createRequire(import.meta.url);
const fs: typeof import('node:fs') = require('node:fs');
const vm: typeof import('node:vm') = require('node:vm');

export const bundleFile: URL = new URL('bundle.js', import.meta.url);

/** Compiled code suits only the Node that made it. Any other compiles the script at each start. */
export const cacheFile: URL = new URL(
  `bundle-${process.version}-${process.platform}-${process.arch}.cache`,
  bundleFile,
);

/** Starts the command line. */
export function runBundle(): Script {
  const script = new vm.Script(fs.readFileSync(bundleFile, 'latin1'), {
    // The cache keeps this name for stacks, so it must stay true when the package is moved.
    filename: 'matchyard/dist/arena/cli/bundle.js',
    cachedData: fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined,
  });
  script.runInThisContext()(require, (url: string) => import(url), new URL('../../', import.meta.url).href);
  return script;
}
