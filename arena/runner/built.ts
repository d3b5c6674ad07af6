import { limits } from '../../protocol/limits.ts';

/** How a build went, in a sandbox or not. */
export interface Built {
  /** Why it failed, to follow "did not build: ". */
  failure?: string;
  /** The start of what it printed, since a compiler's first error is the one to read. */
  log: string;
  /** When it ran out of time, if it did. */
  lateAt?: number;
}

/** Why a bot was not built. `what` follows its name in a sentence. */
export interface BuildFailure {
  what: string;
  /** As much of the log as suits a terminal. */
  output: string;
}

export interface BuildOptions {
  signal?: AbortSignal;
  limitMs?: number;
  /** Told of each build that runs. */
  tell?(line: string): void;
  lasting?: boolean;
}

/** Hidden, so that what a build leaves there is no part of the bot's hash. */
export const buildFolder = '.build';

/** A lasting runner remembers so many builds. */
export const rememberedBuilds = 2000;

const cutMark = '\n[matchyard] the rest of the log is cut\n';
const lateMemoryMs = 10 * 60 * 1000;

export class BuildLog {
  #text = '';

  add(text: string): void {
    this.#text += text.slice(0, limits.buildLogChars + 1 - this.#text.length);
  }

  get text(): string {
    if (this.#text.length <= limits.buildLogChars) return this.#text;
    return this.#text.slice(0, limits.buildLogChars - cutMark.length).replace(/[\ud800-\udbff]$/, '') + cutMark;
  }
}

export function tooLate(limitMs: number, log: string): Built {
  return { failure: `it took more than ${limitMs / 1000} s`, log, lateAt: performance.now() };
}

/** A build may have been late only because the machine was busy, and a lasting runner does not hold that for ever. */
export function deservesAnotherTry(built: Built | undefined): boolean {
  return built?.lateAt !== undefined && performance.now() - built.lateAt > lateMemoryMs;
}

export function failureOf({ failure, log }: Built): BuildFailure | undefined {
  if (failure === undefined) return undefined;
  return { what: `did not build: ${failure}`, output: log.slice(0, limits.buildOutputChars) };
}

/** Gives `work` a signal that fires when the build is stopped or its time is up. It rejects if the build was stopped. */
export async function withinTime<T>(
  { signal, limitMs = limits.buildMs }: BuildOptions,
  work: (stop: AbortSignal, limitMs: number) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, limitMs);
  signal?.addEventListener('abort', abort);
  try {
    return await work(stop.signal, limitMs);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    signal?.throwIfAborted();
  }
}
