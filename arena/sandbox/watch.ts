import { closeSync, constants, openSync, statfsSync } from 'node:fs';
import { MiB } from './confinement.ts';
import type { SandboxLimits } from './limits.ts';
import { glance, memoryOf, sharedMaps, type Usage } from './usage.ts';

const glanceMs = 50;
/** Shared maps are looked for at every so many glances, and at once when memory seems short. */
const glancesPerSearch = 10;

/** An empty file takes no room, but does take the kernel's memory. */
export const scratchFiles = 50_000;

/** How a runtime's last words tell that the kernel, or a limit that it was given, refused it memory or a thread. */
const refusals = {
  memory: /heap out of memory|\bMemoryError\b|OutOfMemoryError|std::bad_alloc|allocation failed|Cannot allocate memory/,
  processes: /can't start new thread|unable to create native thread|[Cc]annot fork|spawn.* EAGAIN|fork.*unavailable/,
};

/** Holds a sandbox to its limits. Each sentence that it gives follows a bot's name. */
export class Watch {
  readonly #limits: SandboxLimits;
  readonly #report: (overstep: string) => void;
  /** Open folders of the sandbox. They stay readable after its last process is gone. */
  readonly #fds = new Map<string, number>();
  readonly #scratches: readonly string[];
  readonly #startBytes: number;
  #timer: NodeJS.Timeout | undefined;
  #glances = 0;
  #maps: ReadonlyMap<string, number> = new Map();
  #weighing: Promise<void> | undefined;
  #wasOver = false;

  /** `pid` is of the sandbox's first process. `startBytes` of its scratch space are the bot's own files. */
  constructor(
    {
      pid,
      limits,
      scratches,
      startBytes,
    }: { pid: number; limits: SandboxLimits; scratches: string[]; startBytes: number },
    report: (overstep: string) => void,
  ) {
    [this.#limits, this.#scratches, this.#startBytes, this.#report] = [limits, scratches, startBytes, report];
    try {
      for (const folder of ['/proc', ...scratches]) {
        this.#fds.set(folder, openSync(`/proc/${pid}/root${folder}`, constants.O_RDONLY | constants.O_DIRECTORY));
      }
    } catch (error) {
      void this.close();
      throw error;
    }
    this.#timer = setInterval(() => this.#tell(this.#look()), glanceMs).unref();
  }

  /** The path by which the arena reaches a writable folder of the sandbox, until `close`. */
  reach(folder: string): string {
    return `/proc/self/fd/${this.#fds.get(folder)}`;
  }

  /** The limit that a sandbox which has ended ran into, if any. `lastWords` are those of a program that failed. */
  postMortem(lastWords: string): string | undefined {
    if (this.#fds.size === 0) return undefined;
    const refused = (['processes', 'memory'] as const).find((limit) => refusals[limit].test(lastWords));
    return this.#overfull() ?? (refused && this.#sentence(refused));
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async close(): Promise<void> {
    this.stop();
    // A number that is closed may be given to another folder.
    await this.#weighing;
    for (const fd of this.#fds.values()) closeSync(fd);
    this.#fds.clear();
  }

  #sentence(limit: 'memory' | 'processes'): string {
    const { memoryMiB, processes } = this.#limits;
    return `used more than its ${limit === 'memory' ? `${memoryMiB} MiB of memory` : `${processes} processes and threads`}`;
  }

  #overfull(): string | undefined {
    let [bytes, files] = [-this.#startBytes, 0];
    for (const folder of this.#scratches) {
      const stats = statfsSync(this.reach(folder));
      bytes += (stats.blocks - stats.bfree) * stats.bsize;
      files += stats.files - stats.ffree;
    }
    const { scratchMiB } = this.#limits;
    if (bytes > scratchMiB * MiB) return `used more than its ${scratchMiB} MiB of scratch space`;
    return files > scratchFiles ? `used more than its ${scratchFiles} files of scratch space` : undefined;
  }

  /** What a glance shows. Memory that only may be past the limit is weighed meanwhile. */
  #look(): string | undefined {
    const processes = glance(this.reach('/proc'));
    const sum = (part: (usage: Usage) => number): number => processes.reduce((all, usage) => all + part(usage), 0);
    const limit = this.#limits.memoryMiB * MiB;
    if (sum(({ threads }) => threads) > this.#limits.processes) return this.#sentence('processes');
    if (processes.some(({ ownBytes }) => ownBytes > limit)) return this.#sentence('memory');

    const suspect = this.#wasOver || sum(({ ownBytes, sharedBytes }) => ownBytes + sharedBytes) > limit;
    if (suspect || ++this.#glances % glancesPerSearch === 0) {
      this.#weighing ??= this.#weigh(processes, limit).finally(() => {
        this.#weighing = undefined;
      });
    }
    return this.#overfull();
  }

  async #weigh(processes: readonly Usage[], limit: number): Promise<void> {
    this.#maps = await sharedMaps(processes, this.#maps);
    const over = (await memoryOf(processes, this.#maps, limit)) > limit;
    // Once is no proof: a child that has yet to start its program may have all of its parent's memory as its own.
    if (over && this.#wasOver) this.#tell(this.#sentence('memory'));
    this.#wasOver = over;
  }

  #tell(overstep: string | undefined): void {
    if (overstep === undefined || !this.#timer) return;
    this.stop();
    this.#report(overstep);
  }
}
