import type { Game } from '../../games/kit/game.ts';
import type { Seat } from '../../protocol/values.ts';
import type { MatchLog, MatchPlan } from '../match/log.ts';
import { type Ending, Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import { BotProcess } from './bot-process.ts';
import type { Entrant } from './entrants.ts';

export interface RunnerOptions {
  game: Game;
  /** How long a bot may take to start, off the clock; null for no limit. */
  startupMs: number | null;
  /** Aborts the matches under way. */
  signal?: AbortSignal;
}

/** How long a bot has after `end` to `join` again, before a new process takes its place. */
const rejoinMs = 1000;

/** The most processes kept warm besides those that are playing. */
const warmLimit = 16;

/** A bot that hangs at start-up this many times in a row is not waited for again. */
const hangLimit = 2;

/** Plays matches between bots that it starts as processes, and keeps them warm from one match to the next. */
export class Runner {
  readonly #options: RunnerOptions;
  readonly #time = attentiveTime();
  readonly #processes = new Set<BotProcess>();
  readonly #referees = new Set<Referee>();
  /** Least recently used first. */
  readonly #warm: BotProcess[] = [];
  readonly #hangs = new Map<Entrant, number>();

  constructor(options: RunnerOptions) {
    this.#options = options;
    options.signal?.addEventListener('abort', () => {
      for (const referee of this.#referees) referee.abort('the arena was stopped');
      for (const bot of this.#processes) this.#retire(bot);
    });
  }

  /** `entrants` is by seat. `echo` hears what the bots print, uncut. Rejects only if stopped before the start. */
  async play(
    entrants: readonly Entrant[],
    plan: Omit<MatchPlan, 'game' | 'players'>,
    log: MatchLog,
    echo?: (seat: Seat, text: string) => void,
  ): Promise<Ending> {
    const { game, signal } = this.#options;
    const players = entrants.map(({ name, hash }) => ({ name, hash }));
    const referee = new Referee({ ...plan, game, players }, this.#time, log);
    const bots = await Promise.all(
      entrants.map((entrant, seat) =>
        this.#take(entrant, (text) => {
          referee.print(seat, text);
          echo?.(seat, text);
        }),
      ),
    );
    signal?.throwIfAborted();

    for (const [seat, bot] of bots.entries()) {
      if (bot) bot.sit(referee, seat);
      else referee.forfeit(seat, 'timeout', `was not started, having hung at start-up ${hangLimit} times in a row`);
    }
    this.#referees.add(referee);
    referee.start();
    const ending = await referee.ended;
    this.#referees.delete(referee);

    for (const [seat, bot] of bots.entries()) {
      const broken = ending.summary.forfeits.some((forfeit) => forfeit.seat === seat && forfeit.cause !== 'resign');
      if (bot && broken) this.#retire(bot);
      else if (bot) this.#warm.push(bot);
    }
    for (const bot of this.#warm.splice(0, this.#warm.length - warmLimit)) this.#dismiss(bot);
    return ending;
  }

  /** Lets warm bots finish what they do after a match, then ends every process. */
  async close(): Promise<void> {
    await Promise.all(this.#warm.splice(0).map((bot) => bot.ready(this.#time, rejoinMs)));
    await Promise.all([...this.#processes].map((bot) => bot.stop()));
  }

  /** A process that has joined or has failed to; undefined if the bot is not worth starting. */
  async #take(entrant: Entrant, print: (text: string) => void): Promise<BotProcess | undefined> {
    const { game, startupMs, signal } = this.#options;
    const index = this.#warm.findIndex((bot) => bot.entrant === entrant);
    const [warm] = index < 0 ? [] : this.#warm.splice(index, 1);
    if (warm && !(await warm.ready(this.#time, rejoinMs))) {
      warm.print = print;
      return warm;
    }
    if (warm) this.#retire(warm);

    const hangs = this.#hangs.get(entrant) ?? 0;
    if (hangs >= hangLimit || signal?.aborted) return undefined;
    const bot = new BotProcess(entrant, game.id, print);
    this.#processes.add(bot);
    const failure = await bot.ready(this.#time, startupMs);
    this.#hangs.set(entrant, failure?.cause === 'timeout' ? hangs + 1 : 0);
    return bot;
  }

  #dismiss(bot: BotProcess): void {
    void bot.ready(this.#time, rejoinMs).then(() => this.#retire(bot));
  }

  #retire(bot: BotProcess): void {
    void bot.stop().then(() => this.#processes.delete(bot));
  }
}
