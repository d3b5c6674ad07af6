import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import {
  type BuildFailure,
  BuildLog,
  type BuildOptions,
  type Built,
  buildFolder,
  deservesAnotherTry,
  failureOf,
  rememberedBuilds,
  tooLate,
  withinTime,
} from './built.ts';
import type { Entrant } from './entrants.ts';
import { fingerprint } from './fingerprint.ts';
import { describeEnd, isShortage, launch } from './launch.ts';
import { drain } from './lines.ts';

const stampFile = join(buildFolder, 'matchyard.json');

/** Gives why a step failed, if it did. */
async function run(command: string[], cwd: string, log: BuildLog, signal: AbortSignal): Promise<string | undefined> {
  const [{ child, end }, program] = [launch({ command, cwd }), basename(command[0] ?? '')];
  child.stdin?.end();
  for (const stream of [child.stdout, child.stderr]) if (stream) drain(stream, (text) => log.add(text));
  const closed = once(child, 'close').catch(() => {});
  try {
    const [code, killer] = await once(child, 'exit', { signal });
    // A daemon that the build left behind may hold its pipes open.
    await Promise.race([closed, sleep(250)]);
    return code === 0 ? undefined : `${program} ${describeEnd(code, killer)}`;
  } catch (error) {
    if (isShortage(error)) throw error;
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return missing ? `there is no program ${quote(command[0])}` : messageOf(error);
  } finally {
    await end();
    for (const stream of child.stdio ?? []) stream?.destroy();
  }
}

function runAll(steps: string[][], cwd: string, options: BuildOptions): Promise<Built> {
  return withinTime(options, async (stop, limitMs) => {
    const log = new BuildLog();
    for (const step of steps) {
      const failure = await run(step, cwd, log, stop);
      if (failure) return stop.aborted ? tooLate(limitMs, log.text) : { failure, log: log.text };
    }
    return { log: log.text };
  });
}

/** What a build starts from. A folder that was copied from another kind of machine is built again. */
const sourceFor = (hash: string): string => `${hash} ${process.platform} ${process.arch}`;

function stampOf(folder: string, hash: string, log: string): { source: string; made: string[]; log: string } {
  const made = readdirSync(join(folder, buildFolder), { recursive: true, encoding: 'utf8' });
  return { source: sourceFor(hash), made: made.map((path) => join(buildFolder, path)), log };
}

/** The last build, if the folder is as that left it. */
function freshBuild(folder: string, hash: string, outputs: readonly string[]): Built | undefined {
  try {
    const { source, made, log = '' } = JSON.parse(readFileSync(join(folder, stampFile), 'utf8'));
    const fresh = source === sourceFor(hash) && [...made, ...outputs].every((path) => existsSync(join(folder, path)));
    return fresh ? { log: String(log) } : undefined;
  } catch {
    return undefined;
  }
}

async function build({ name, cwd = '', hash, manifest, bundle }: Entrant, options: BuildOptions): Promise<Built> {
  const { build: steps = [], outputs = [] } = manifest ?? {};
  const fresh = freshBuild(cwd, hash, outputs);
  if (fresh) return fresh;
  options.tell?.(`Building ${name}`);
  mkdirSync(join(cwd, buildFolder), { recursive: true });
  rmSync(join(cwd, stampFile), { force: true });
  const built = await runAll(steps, cwd, options);
  if (built.failure) return built;
  mkdirSync(join(cwd, buildFolder), { recursive: true });
  // Nobody edits an upload, and its hash is of another kind.
  if (bundle || fingerprint(cwd, outputs) === hash)
    writeFileSync(join(cwd, stampFile), JSON.stringify(stampOf(cwd, hash, built.log)));
  else
    options.tell?.(`note: the files of ${name} changed during its build; list what it writes as "outputs" in bot.json`);
  return built;
}

interface Attempt {
  hash: string;
  outcome: Promise<Built>;
  built?: Built;
}

/** Runs each folder's build step once, and not at all if its files are as they were at the last build. */
export class Builder {
  readonly #options: BuildOptions;
  /** By folder, with the one that was asked for longest ago first. */
  readonly #attempts = new Map<string, Attempt>();

  constructor(options: BuildOptions) {
    this.#options = options;
  }

  /** Rejects for a fault that is not the bot's, and then tries anew when asked again. */
  async outcome(entrant: Entrant): Promise<Built> {
    const { cwd = '', hash, manifest } = entrant;
    if (!manifest?.build.length) return { log: '' };
    const known = this.#attempts.get(cwd);
    const stale = this.#options.lasting && known?.built && (known.hash !== hash || deservesAnotherTry(known.built));
    const attempt = known && !stale ? known : this.#attempt(entrant);
    this.#attempts.delete(cwd);
    this.#attempts.set(cwd, attempt);
    for (const [folder, { built }] of this.#attempts) {
      if (this.#attempts.size <= rememberedBuilds) break;
      if (built) this.#attempts.delete(folder);
    }
    return attempt.outcome;
  }

  /** Why the bot cannot be started, whoever's fault that is. */
  async build(entrant: Entrant): Promise<BuildFailure | undefined> {
    return failureOf(await this.outcome(entrant).catch((error) => ({ failure: messageOf(error), log: '' })));
  }

  /** Waits for the builds under way. */
  async settled(): Promise<void> {
    await Promise.allSettled([...this.#attempts.values()].map(({ outcome }) => outcome));
  }

  #attempt(entrant: Entrant): Attempt {
    const outcome = build(entrant, this.#options).catch((error): Built => {
      if (!this.#options.signal?.aborted && !isShortage(error)) return { failure: messageOf(error), log: '' };
      this.#attempts.delete(entrant.cwd ?? '');
      throw error;
    });
    const attempt: Attempt = { hash: entrant.hash, outcome: outcome.then((built) => (attempt.built = built)) };
    return attempt;
  }
}
