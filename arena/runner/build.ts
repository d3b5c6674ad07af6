import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Entrant } from './entrants.ts';
import { fingerprint } from './fingerprint.ts';
import { launch } from './launch.ts';
import { drain } from './lines.ts';

/** Why a bot was not built. `what` follows its name in a sentence. */
export interface BuildFailure {
  what: string;
  /** The start of what the build printed, since a compiler's first error is the one to read. */
  output: string;
}

export interface BuildOptions {
  signal?: AbortSignal;
  limitMs?: number;
  /** Told of each build that runs. */
  tell?(line: string): void;
}

/** Hidden, so that what a build leaves there is no part of the bot's hash. */
const buildFolder = '.build';
const stampFile = join(buildFolder, 'matchyard.json');

async function run(command: string[], cwd: string, signal: AbortSignal): Promise<BuildFailure | undefined> {
  const [{ child, end }, program] = [launch({ command, cwd }), basename(command[0] ?? '')];
  let output = '';
  child.stdin?.end();
  for (const stream of [child.stdout, child.stderr]) {
    if (stream)
      drain(stream, (text) => (output += text.slice(0, Math.max(0, limits.buildOutputChars - output.length))));
  }
  const closed = once(child, 'close').catch(() => {});
  try {
    const [code, killer] = await once(child, 'exit', { signal });
    // A daemon that the build left behind may hold its pipes open.
    await Promise.race([closed, sleep(250)]);
    if (code === 0) return undefined;
    return { what: `${program} ${killer ? `was killed by ${killer}` : `exited with code ${code}`}`, output };
  } catch (error) {
    if (signal.aborted) return { what: `${program} was stopped`, output };
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { what: missing ? `there is no program ${quote(command[0])}` : messageOf(error), output };
  } finally {
    await end();
    for (const stream of child.stdio ?? []) stream?.destroy();
  }
}

async function runAll(steps: string[][], cwd: string, options: BuildOptions): Promise<BuildFailure | undefined> {
  const { signal, limitMs = limits.buildMs } = options;
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, limitMs);
  signal?.addEventListener('abort', abort);
  try {
    for (const step of steps) {
      const failure = await run(step, cwd, stop.signal);
      const late = stop.signal.aborted && !signal?.aborted;
      if (failure) return late ? { ...failure, what: `it took more than ${limitMs / 1000} s` } : failure;
    }
    return undefined;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** What a build starts from. A folder that was copied from another kind of machine is built again. */
const sourceFor = (hash: string): string => `${hash} ${process.platform} ${process.arch}`;

function stampOf(folder: string, hash: string): { source: string; made: string[] } {
  const made = readdirSync(join(folder, buildFolder), { recursive: true, encoding: 'utf8' });
  return { source: sourceFor(hash), made: made.map((path) => join(buildFolder, path)) };
}

function isFresh(folder: string, hash: string, outputs: readonly string[]): boolean {
  try {
    const { source, made } = JSON.parse(readFileSync(join(folder, stampFile), 'utf8'));
    return source === sourceFor(hash) && [...made, ...outputs].every((path) => existsSync(join(folder, path)));
  } catch {
    return false;
  }
}

async function build({ name, cwd = '', hash, manifest }: Entrant, options: BuildOptions): ReturnType<typeof runAll> {
  if (!manifest?.build.length || isFresh(cwd, hash, manifest.outputs)) return undefined;
  options.tell?.(`Building ${name}`);
  mkdirSync(join(cwd, buildFolder), { recursive: true });
  rmSync(join(cwd, stampFile), { force: true });
  const failure = await runAll(manifest.build, cwd, options);
  if (failure) return failure;
  mkdirSync(join(cwd, buildFolder), { recursive: true });
  if (fingerprint(cwd, manifest.outputs) === hash)
    writeFileSync(join(cwd, stampFile), JSON.stringify(stampOf(cwd, hash)));
  else
    options.tell?.(`note: the files of ${name} changed during its build; list what it writes as "outputs" in bot.json`);
  return undefined;
}

/** Runs each folder's build step once, and not at all if its files are as they were at the last build. */
export class Builder {
  readonly #options: BuildOptions;
  readonly #builds = new Map<string, Promise<BuildFailure | undefined>>();

  constructor(options: BuildOptions) {
    this.#options = options;
  }

  async build(entrant: Entrant): Promise<BuildFailure | undefined> {
    const { cwd = '', manifest } = entrant;
    if (!manifest) return undefined;
    if (!this.#builds.has(cwd)) {
      const built = build(entrant, this.#options).catch((error) => ({ what: messageOf(error), output: '' }));
      this.#builds.set(cwd, built);
    }
    const failure = await this.#builds.get(cwd);
    return failure && { ...failure, what: `did not build: ${failure.what}` };
  }
}
