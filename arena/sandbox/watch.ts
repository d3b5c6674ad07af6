import { closeSync, constants, openSync, statfsSync } from 'node:fs';
import { limits } from '../../protocol/limits.ts';
import { MiB } from './confinement.ts';
import type { SandboxLimits } from './limits.ts';
import { glance, memoryOf, sharedMaps, type Usage } from './usage.ts';

const glanceMs = 50;
/** Shared maps are looked for at every so many glances, and at each while memory is shared or seems short. */
const glancesPerSearch = 10;

type Limit = 'processes' | 'memory' | 'scratch';

/** How Node, Python, Java, C++ and the shell tell that they were refused something. The first that fits counts. */
const refusals: [Limit, RegExp][] = [
  ['processes', /can't start new thread$|unable to create native thread|Cannot fork$|spawn\w* .*EAGAIN$/m],
  ['processes', /[:\]] +Resource temporarily unavailable$/m],
  ['memory', /heap out of memory$|^[\w.]*MemoryError\b|java\.lang\.OutOfMemoryError|: +std::bad_alloc$/m],
  ['memory', /Array buffer allocation failed$|[:\]] Cannot allocate memory$/m],
  ['scratch', /[:\]] No space left on device|ENOSPC: /],
];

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

  /** The limit that a program ran into, going by the sandbox as it is now, or else by the words that it failed with. */
  limitBehind(words: string): string | undefined {
    if (this.#fds.size === 0) return undefined;
    const lastWords = words.slice(-limits.lastOutputChars);
    const [refused] = refusals.find(([, pattern]) => pattern.test(lastWords)) ?? [];
    return this.#look() ?? (refused && this.#sentence(refused));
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

  #sentence(limit: Limit): string {
    const { memoryMiB, processes, scratchMiB } = this.#limits;
    const amounts = {
      memory: `${memoryMiB} MiB of memory`,
      processes: `${processes} processes and threads`,
      scratch: `${scratchMiB} MiB of scratch space`,
    };
    return `used more than its ${amounts[limit]}`;
  }

  #overfull(): string | undefined {
    let [bytes, files] = [-this.#startBytes, 0];
    for (const folder of this.#scratches) {
      const stats = statfsSync(this.reach(folder));
      bytes += (stats.blocks - stats.bfree) * stats.bsize;
      files += stats.files - stats.ffree;
    }
    if (bytes > this.#limits.scratchMiB * MiB) return this.#sentence('scratch');
    // An empty file takes no room, but does take the kernel's memory.
    return files > limits.sandboxFiles ? `used more than its ${limits.sandboxFiles} files of scratch space` : undefined;
  }

  /** What a glance shows. Memory that only may be past the limit is weighed meanwhile. */
  #look(): string | undefined {
    const processes = glance(this.reach('/proc'));
    const sum = (part: (usage: Usage) => number): number => processes.reduce((all, usage) => all + part(usage), 0);
    const limit = this.#limits.memoryMiB * MiB;
    if (sum(({ threads }) => threads) - 1 > this.#limits.processes) return this.#sentence('processes');
    if (processes.some(({ ownBytes }) => ownBytes > limit)) return this.#sentence('memory');

    const shares = this.#maps.size > 0 || sum(({ sharedBytes }) => sharedBytes) > MiB;
    const suspect = shares || this.#wasOver || sum(({ ownBytes }) => ownBytes) > limit;
    if (this.#timer && (suspect || ++this.#glances % glancesPerSearch === 0)) {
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
