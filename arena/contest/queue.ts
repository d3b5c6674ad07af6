import { type Work, workKinds } from '../../protocol/contest.ts';

type Kind = Work['kind'];

interface Item extends Work {
  signal: AbortSignal | undefined;
  start(): Promise<unknown>;
  reject(reason: unknown): void;
}

export interface QueueOptions {
  /** How much may be under way now. */
  capacity(): number;
  /** Asks for matches of the ladder, when there is room for one and none waits. It must not throw. */
  refill(): void;
}

/** Capacity changes, and rests end, without a word. */
const lookMs = 250;

const byKind = <T>(make: () => T): Record<Kind, T> =>
  Object.fromEntries(workKinds.map((kind) => [kind, make()])) as Record<Kind, T>;

/**
 * Decides what a contest plays next. Trials go first, since a person waits for each. Challenges and the ladder take
 * turns, so that neither can starve the other. It holds nothing that the database does not.
 */
export class WorkQueue {
  /** Since the server started. */
  readonly done = byKind(() => 0);
  readonly #options: QueueOptions;
  readonly #waiting = byKind((): Item[] => []);
  readonly #playing = new Map<Item, Promise<unknown>>();
  #timer: NodeJS.Timeout | undefined;
  #laddersTurn = false;
  #stopped: { reason: unknown } | undefined;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  get playing(): Work[] {
    return [...this.#playing.keys()];
  }

  /** Most urgent first. */
  get waiting(): Work[] {
    return workKinds.flatMap((kind) => this.#waiting[kind]);
  }

  start(): void {
    this.#timer = setInterval(() => this.#pump(), lookMs);
  }

  /** Runs `work` when its turn comes. Until then it can be withdrawn by its signal. */
  run<T>(kind: Kind, teams: string[], work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.#stopped) return Promise.reject(this.#stopped.reason);
    return new Promise((resolve, reject) => {
      const start = (): Promise<unknown> => work().then(resolve, reject);
      this.#waiting[kind].push({
        kind,
        teams,
        state: 'waiting',
        since: new Date().toISOString(),
        signal,
        start,
        reject,
      });
      setImmediate(() => this.#pump());
    });
  }

  /** Rejects all that was queued with this signal and has not started. */
  withdraw(signal: AbortSignal): void {
    for (const kind of workKinds) {
      for (const item of this.#waiting[kind]) if (item.signal === signal) item.reject(signal.reason);
      this.#waiting[kind] = this.#waiting[kind].filter((item) => item.signal !== signal);
    }
  }

  /** Rejects what waits, and waits for what plays. */
  async stop(reason: unknown): Promise<void> {
    this.#stopped = { reason };
    clearInterval(this.#timer);
    for (const { reject } of workKinds.flatMap((kind) => this.#waiting[kind].splice(0))) reject(reason);
    await Promise.all(this.#playing.values());
  }

  #pump(): void {
    while (this.#timer && !this.#stopped && this.#playing.size < this.#options.capacity()) {
      const item = this.#next();
      if (!item) return;
      Object.assign(item, { state: 'playing', since: new Date().toISOString() });
      const ended = item.start().then(() => {
        this.#playing.delete(item);
        this.done[item.kind]++;
        // Not at once: whoever waited for this may have more, and more urgent, to add.
        setImmediate(() => this.#pump());
      });
      this.#playing.set(item, ended);
    }
  }

  #next(): Item | undefined {
    const sharing: Kind[] = this.#laddersTurn ? ['ladder', 'challenge'] : ['challenge', 'ladder'];
    for (const kind of ['trial', 'again', 'final', ...sharing] as const) {
      if (kind === 'ladder' && this.#waiting.ladder.length === 0) this.#options.refill();
      const item = this.#waiting[kind].shift();
      if (item && sharing.includes(kind)) this.#laddersTurn = kind === 'challenge';
      if (item) return item;
    }
    return undefined;
  }
}
