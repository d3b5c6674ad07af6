import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { type PrivateFolder, privateFolder } from '../bundles/private-folder.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { type BuildOptions, type Built, deservesAnotherTry, rememberedBuilds } from '../runner/built.ts';
import type { Entrant } from '../runner/entrants.ts';
import { type Launched, type Launcher, removeIfKilled } from '../runner/launch.ts';
import { type Manifest, readManifest } from '../runner/manifest.ts';
import { BotSandbox } from './bot-launch.ts';
import { buildInSandbox } from './build.ts';
import { copyBot, pathOf } from './copy.ts';
import type { SandboxLimits } from './limits.ts';
import { type Machine, namedPaths, thisMachine } from './view.ts';

export interface StageOptions extends BuildOptions {
  game: LoadedGame;
  sandbox: SandboxLimits;
  hidden?: readonly string[];
  /** Past this much on disk, a lasting runner removes the copies that were used longest ago. */
  keptBytes?: number;
}

const usualKeptBytes = 4 * 2 ** 30;

/** Well within what the kernel and bubblewrap take, so that a bot.json cannot make its sandbox fail. */
const [mostWords, mostWordBytes] = [4000, 64 * 1024];

/** A bot as a sandbox is given it. */
interface Prepared extends Built {
  folder: string;
  command: string[];
  bytes?: number;
}

interface Copy {
  /** Where the user keeps the bot, which no sandbox may see. */
  origin?: string;
  /** Its own folder on the stage. */
  place?: string;
  outcome: Promise<Prepared>;
  prepared?: Prepared;
  /** Those that wait for it or run from it. */
  users: number;
}

function checkLength({ command, build }: Manifest): void {
  const words = [command, ...build].flat();
  if (words.length <= mostWords && Buffer.byteLength(words.join(' ')) <= mostWordBytes) return;
  throw new Refusal(`the commands in bot.json have more than ${mostWords} words or ${mostWordBytes / 1024} KiB`);
}

/** Keeps the private copies that sandboxes run from, each made and built once. */
export class Stage {
  readonly #options: StageOptions;
  /** With the one that was used longest ago first. */
  readonly #copies = new Map<string, Copy>();
  readonly #removals = new Set<Promise<void>>();
  #folder: PrivateFolder | undefined;

  constructor(options: StageOptions) {
    this.#options = options;
  }

  /** The launcher is good until `work` has settled. Rejects for a fault that is not the bot's. */
  async use<T>(entrant: Entrant, work: (built: Built, launcher: Launcher) => Promise<T>): Promise<T> {
    this.#options.signal?.throwIfAborted();
    const copy = this.#copyOf(entrant);
    copy.users++;
    try {
      const [prepared, machine] = await Promise.all([copy.outcome, thisMachine()]);
      return await work(prepared, (env) => this.#launch(copy, prepared, machine, env));
    } finally {
      this.#release(copy);
    }
  }

  /** Waits for the builds under way, which the signal stops, and removes every copy. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.#copies.values()].map(({ outcome }) => outcome));
    await Promise.all(this.#removals);
    this.#copies.clear();
    this.#folder?.remove();
  }

  #hidden(): string[] {
    return [...(this.#options.hidden ?? []), ...[...this.#copies.values()].flatMap(({ origin }) => origin ?? [])];
  }

  #launch(copy: Copy, { folder, command }: Prepared, machine: Machine, env: Record<string, string>): Launched {
    const guard = new BotSandbox(folder, command, {
      machine,
      env,
      limits: this.#options.sandbox,
      hidden: this.#hidden(),
    });
    copy.users++;
    return { child: guard.child, guard, end: () => guard.end().finally(() => this.#release(copy)) };
  }

  #copyOf(entrant: Entrant): Copy {
    const { bundle, manifest, hash, cwd } = entrant;
    const origin = bundle ? undefined : pathOf(entrant);
    // An upload with no build runs from where it is, and that may be somewhere else the next time.
    const key = bundle && manifest?.build.length ? bundle.hash : `${hash} ${origin ?? cwd}`;
    const known = this.#copies.get(key);
    if (known?.prepared && this.#isSpoilt(known.prepared)) this.#drop(key, known);
    const copy = this.#copies.get(key) ?? this.#begin(key, entrant, origin);
    this.#copies.delete(key);
    this.#copies.set(key, copy);
    return copy;
  }

  /** Systems clear old files out of their temporary folders. */
  #isSpoilt(prepared: Prepared): boolean {
    if (prepared.failure === undefined) return !existsSync(prepared.folder);
    return this.#options.lasting === true && deservesAnotherTry(prepared);
  }

  #begin(key: string, entrant: Entrant, origin: string | undefined): Copy {
    const outcome = thisMachine()
      .then((machine) => this.#prepare(copy, entrant, machine))
      .catch((error): Prepared => {
        if (error instanceof Refusal) return { failure: error.message, log: '', folder: '', command: [] };
        this.#drop(key, copy);
        throw error;
      })
      .then((prepared) => {
        if (prepared.failure !== undefined) this.#remove(copy);
        copy.prepared = prepared;
        return prepared;
      });
    const copy: Copy = { origin, outcome, users: 0 };
    return copy;
  }

  async #prepare(copy: Copy, entrant: Entrant, machine: Machine): Promise<Prepared> {
    const { game, sandbox, signal, tell } = this.#options;
    signal?.throwIfAborted();
    const inPlace = async (name: string): Promise<string> => {
      copy.place ??= await mkdtemp(join(this.#ownFolder(), 'b'));
      return join(copy.place, name);
    };
    const source = entrant.bundle ? (entrant.cwd ?? '') : await inPlace('source');
    const bytes = entrant.bundle ? 0 : copyBot(entrant, source, [...this.#hidden(), ...namedPaths()], game.folder);
    const manifest = (entrant.bundle && entrant.manifest) || readManifest(join(source, 'bot.json'));
    checkLength(manifest);
    const { command, build: steps } = manifest;
    if (steps.length === 0) return { log: '', folder: source, command, bytes };

    tell?.(`Building ${entrant.name}`);
    const target = await inPlace('built');
    const job = { steps, source, target, machine, limits: sandbox, hidden: this.#hidden() };
    const built = await buildInSandbox(job, this.#options);
    if (!entrant.bundle) await rm(source, { recursive: true });
    return { ...built, folder: target, command };
  }

  #ownFolder(): string {
    if (this.#folder && existsSync(this.#folder.path)) return this.#folder.path;
    this.#folder?.remove();
    const { path, remove } = privateFolder();
    const callOff = removeIfKilled(path);
    this.#folder = {
      path,
      remove(): void {
        remove();
        callOff();
      },
    };
    return path;
  }

  #release(released: Copy): void {
    released.users--;
    const { lasting, keptBytes = usualKeptBytes } = this.#options;
    if (!lasting) return;
    let bytes = 0;
    for (const { prepared } of this.#copies.values()) bytes += prepared?.bytes ?? 0;
    for (const [key, copy] of this.#copies) {
      if (bytes <= keptBytes && this.#copies.size <= rememberedBuilds) return;
      if (copy.users > 0 || copy === released) continue;
      bytes -= copy.prepared?.bytes ?? 0;
      this.#drop(key, copy);
    }
  }

  #drop(key: string, copy: Copy): void {
    this.#copies.delete(key);
    this.#remove(copy);
  }

  /** What cannot be removed now goes with the whole folder. */
  #remove({ place }: Copy): void {
    if (place === undefined) return;
    const removal = rm(place, { recursive: true, force: true })
      .catch(() => {})
      .finally(() => this.#removals.delete(removal));
    this.#removals.add(removal);
  }
}
