import { limits } from '../../protocol/limits.ts';
import type { GameSource } from '../game-folders/source.ts';
import { attentiveTime } from '../match/time.ts';
import { BotProcess } from './bot-process.ts';
import type { Entrant } from './entrants.ts';
import type { Launcher } from './launch.ts';

export interface PoolOptions {
  game: GameSource;
  /** How long a bot may take to start, off the clock; null for no limit. */
  startupMs: number | null;
  signal?: AbortSignal;
  /** Remembers no hangs. */
  lasting?: boolean;
}

/** How long a bot has after `end` to `join` again, before a new process takes its place. */
const rejoinMs = 1000;

/** A bot that hangs at start-up this many times in a row is not waited for again. */
export const hangLimit = 2;

/** No process starts while this many are on their way out, so bots that are slow to exit cannot pile up. */
const leavingLimit = 4;

/** Bot processes, kept warm from one match to the next. */
export class Pool {
  readonly #options: PoolOptions;
  readonly #time = attentiveTime();
  readonly #processes = new Set<BotProcess>();
  /** Least recently used first. `unheard` is what a process printed before it had a match to print in. */
  readonly #warm: { bot: BotProcess; unheard: string }[] = [];
  readonly #leaving = new Set<Promise<void>>();
  readonly #hangs = new Map<Entrant, number>();

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /** Whether a process of this bot is waiting for a match. */
  isWarm(entrant: Entrant): boolean {
    return this.#warm.some(({ bot }) => bot.entrant === entrant);
  }

  /** A process that has joined or has failed to; undefined if the bot is not worth starting. */
  async take(entrant: Entrant, print: (text: string) => void, launcher?: Launcher): Promise<BotProcess | undefined> {
    const { game, startupMs, signal, lasting } = this.#options;
    const index = this.#warm.findIndex(({ bot }) => bot.entrant === entrant);
    const [warm] = index < 0 ? [] : this.#warm.splice(index, 1);
    if (warm && !(await warm.bot.ready(this.#time, rejoinMs))) {
      warm.bot.print = print;
      print(warm.unheard);
      return warm.bot;
    }
    if (warm) this.retire(warm.bot);

    while (this.#leaving.size >= leavingLimit) await Promise.race(this.#leaving);
    const hangs = this.#hangs.get(entrant) ?? 0;
    if (hangs >= hangLimit || signal?.aborted) return undefined;
    const bot = new BotProcess(entrant, game, print, launcher);
    this.#processes.add(bot);
    const failure = await bot.ready(this.#time, startupMs);
    if (!lasting) this.#hangs.set(entrant, failure?.cause === 'timeout' ? hangs + 1 : 0);
    return bot;
  }

  /** Takes a process back for a later match. The one that has waited longest may have to go. */
  keep(bot: BotProcess, unheard = ''): void {
    this.#warm.push({ bot, unheard });
    for (const oldest of this.#warm.splice(0, this.#warm.length - limits.warmBots)) this.dismiss(oldest.bot);
  }

  /** Ends a process, once it has finished what it does after a match. */
  dismiss(bot: BotProcess): void {
    this.retire(bot, bot.ready(this.#time, rejoinMs));
  }

  /** Ends a process, at once or after what it should be left to finish. */
  retire(bot: BotProcess, after?: Promise<unknown>): void {
    const left = (after ? after.then(() => bot.stop()) : bot.stop()).then(() => {
      this.#processes.delete(bot);
      this.#leaving.delete(left);
    });
    this.#leaving.add(left);
  }

  retireAll(): void {
    for (const bot of this.#processes) this.retire(bot);
  }

  /** Lets warm bots finish what they do after a match, then ends every process. */
  async close(): Promise<void> {
    await Promise.all([...this.#leaving, ...this.#warm.splice(0).map(({ bot }) => bot.ready(this.#time, rejoinMs))]);
    await Promise.all([...this.#processes].map((bot) => bot.stop()));
  }
}
