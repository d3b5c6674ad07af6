// Installs and builds whatever is missing or stale, and is quick and silent when nothing is.
// It is JavaScript because it runs before TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// An installed package comes built, and has no sources. npm still prepares it when a bot's folder links to it.
if (!existsSync('tsconfig.json')) process.exit(0);

const sources = [
  '.ci/bundle.mjs',
  'protocol',
  'games',
  'sdk',
  'arena',
  'visualizer',
  'tsconfig.json',
  'package-lock.json',
];
const built = join('dist', '.built');

/**
 * @param {string} path
 * @returns {number} when it, or anything in it that is compiled, last changed; 0 if it is missing
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || /\.test\.ts$|^sdk.(python|templates)$/.test(path)) return 0;
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/**
 * Runs a Node script. What it prints goes to stderr, because npm may be about to print JSON on stdout.
 * @param {string[]} args
 * @returns {void}
 */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// As `prepare` this runs inside an install, so it must not start another unless there is none at all (`npm pack`).
const installed = changedAt('node_modules/.package-lock.json');
const preparing = process.env.npm_lifecycle_event === 'prepare';
if (preparing ? !existsSync('node_modules/typescript') : installed < changedAt('package-lock.json')) {
  console.error('Installing dependencies. This takes a few minutes where SQLite has to be compiled.');
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('run this through npm: npm run build');
  node(npm, 'ci', '--include=dev', '--global=false', '--dry-run=false', '--no-audit', '--no-fund');
}

if (changedAt(built) < Math.max(...sources.map(changedAt))) {
  console.error('Building Matchyard.');
  rmSync('dist', { recursive: true, force: true });
  node('node_modules/typescript/bin/tsc');
  node('.ci/bundle.mjs');
  node('node_modules/typescript/bin/tsc', '-p', 'games/kit/board');
  for (const root of ['visualizer', 'visualizer/share']) {
    node('node_modules/vite/bin/vite.js', 'build', root, '--logLevel', 'warn');
  }
  chmodSync('dist/arena/cli/main.js', 0o755);
  writeFileSync(built, '');
}
