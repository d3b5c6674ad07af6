// What a sandbox is shown of this machine, at the paths that it has here: programs and libraries, and nobody's data.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, foldersIn, isWithin, realPath } from './paths.ts';

export interface Toolchains {
  /** Files and folders, each of which exists. */
  paths: string[];
  /** The folders of a sandbox's PATH. */
  programs: string[];
}

export const systemPrograms: readonly string[] = ['/usr/local/bin', '/usr/bin', '/bin'];

/** Names further folders to show, such as those of a compiler in /opt. */
const extraVariable = 'MATCHYARD_SANDBOX_PATHS';

const parts = ['bin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'];

function system(): Toolchains {
  const settings = readdirSync('/etc').filter((name) => /^(alternatives|ld\.so\..*|java.*|python3.*)$/.test(name));
  const folders = ['/', '/usr', '/usr/local'].flatMap((prefix) => parts.map((part) => join(prefix, part)));
  const paths = [...folders.filter((path) => path !== '/share'), ...settings.map((name) => join('/etc', name))];
  return { paths, programs: [...systemPrograms] };
}

/** The Node that runs the arena. One from conda or Homebrew keeps libraries beside it. */
function node(): Toolchains {
  const lib = join(process.execPath, '../../lib');
  const shared =
    existsSync(join(lib, '../conda-meta')) ||
    (existsSync(lib) && readdirSync(lib).some((name) => name.startsWith('libnode.')));
  return { paths: [process.execPath, ...(shared ? [lib] : [])], programs: [dirname(process.execPath)] };
}

/** `python3` may be a shim or a virtual environment, so it is asked where it really is. */
async function python(): Promise<Toolchains | undefined> {
  const question = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep="\\n", end="")';
  const asked = await promisify(execFile)('python3', ['-I', '-c', question], { timeout: 60_000 }).catch(() => {});
  const [program, ...prefixes] = asked?.stdout.split('\n') ?? [];
  if (!program) return undefined;
  const homes = prefixes.flatMap((prefix) => [prefix, realPath(prefix) ?? prefix]);
  const paths = homes.flatMap((prefix) => ['bin', 'lib', 'lib64', 'pyvenv.cfg'].map((part) => join(prefix, part)));
  return { paths, programs: [dirname(program)] };
}

function java(): Toolchains | undefined {
  const found = findProgram('javac') ?? findProgram('java');
  const home = found && join(realPath(found) ?? found, '../..');
  if (!home || !existsSync(join(home, 'lib/modules'))) return undefined;
  return { paths: ['bin', 'lib', 'conf', 'release'].map((part) => join(home, part)), programs: [join(home, 'bin')] };
}

function extra(): Toolchains {
  const paths = foldersIn(extraVariable).map((path) => join(path, '.'));
  return { paths, programs: foldersIn('PATH').filter((folder) => paths.some((path) => isWithin(folder, path))) };
}

export async function findToolchains(): Promise<Toolchains> {
  const all = [extra(), await python(), node(), java(), system()].filter((found) => found !== undefined);
  const paths = [...new Set(all.flatMap(({ paths }) => paths))].filter((path) => existsSync(path));
  const own = all.flatMap(({ programs }) => programs).filter((folder) => !systemPrograms.includes(folder));
  return { paths, programs: [...new Set([...own, ...systemPrograms])] };
}
