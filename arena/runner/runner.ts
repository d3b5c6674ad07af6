import { setMaxListeners } from 'node:events';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchLog } from '../match/log.ts';
import { type Ending, Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';
import type { Stage } from '../sandbox/stage.ts';
import type { BotProcess } from './bot-process.ts';
import { Builder } from './build.ts';
import { type BuildFailure, type BuildOptions, type Built, failureOf } from './built.ts';
import { type Entrant, hasChanged } from './entrants.ts';
import type { Launcher } from './launch.ts';
import type { BuildReport, MatchRunner, MatchTerms, NonStarter } from './match-runner.ts';
import { hangLimit, Pool, type PoolOptions } from './pool.ts';

export interface RunnerOptions extends PoolOptions, BuildOptions {
  game: LoadedGame;
  /**
   * Seats a bundled game's `random` and starters in this process, as the server does. That suits a single match, which
   * takes less time than starting them. Many matches are better spread over the cores.
   */
  hostsHouseBots?: boolean;
  /** Builds and runs every bot but the house's in a sandbox, and in a fresh process for each match. */
  sandbox?: SandboxLimits;
  /** Files that a sandbox must not show, wherever they lie. Those that the command line names need not be listed. */
  hidden?: readonly string[];
  /**
   * For a runner that lasts for days, and sees thousands of bots come and go. Each match has fresh processes, and
   * nothing that a bot did in an earlier one is held against it.
   */
  lasting?: boolean;
}

/** What came of starting a bot. It has none of these if it was not worth starting. */
interface Start {
  bot?: BotProcess;
  unbuilt?: BuildFailure;
  /** What went wrong on our side. */
  fault?: string;
}

/** Plays matches between bots that it starts as processes. Its signal aborts those under way. */
export class Runner implements MatchRunner {
  readonly #options: RunnerOptions & { signal: AbortSignal };
  readonly #outerSignal: AbortSignal | undefined;
  /** Fires at the caller's signal, and at `close`. */
  readonly #stop = new AbortController();
  readonly #time = attentiveTime();
  readonly #pool: Pool;
  readonly #builder: Builder;
  #stage: Promise<Stage> | undefined;
  readonly #referees = new Set<Referee>();
  /** Processes that are known to run the files that their hash was taken from. */
  readonly #vetted = new WeakSet<BotProcess>();

  constructor(options: RunnerOptions) {
    [this.#options, this.#outerSignal] = [{ ...options, signal: this.#stop.signal }, options.signal];
    // Each build under way listens.
    setMaxListeners(0, this.#stop.signal);
    this.#pool = new Pool(this.#options);
    this.#builder = new Builder(this.#options);
    if (options.signal?.aborted) this.#onSignal();
    else options.signal?.addEventListener('abort', this.#onSignal);
  }

  /** Whether a match could take this bot without starting a process. */
  isWarm(entrant: Entrant): boolean {
    return this.#pool.isWarm(entrant);
  }

  async build(entrant: Entrant): Promise<BuildReport> {
    this.#stop.signal.throwIfAborted();
    return this.#onceBuilt(entrant, async (built) => ({ failure: failureOf(built)?.what, log: built.log }));
  }

  /** Builds and starts a bot, to see that it joins. Unless the runner is lasting, one that does is kept for a match. */
  async tryOut(entrant: Entrant): Promise<NonStarter | undefined> {
    if (entrant.barred || this.#hosted(entrant)) return undefined;
    let output = '';
    const { bot, unbuilt } = await this.#start(entrant, (text) => {
      output = (output + text).slice(-limits.outputCharsPerTurn);
    });
    if (unbuilt) return { name: entrant.name, ...unbuilt, unbuilt: true };
    if (!bot) return undefined;
    const { failure } = bot;
    this.#vetted.add(bot);
    if (failure || this.#options.lasting) this.#pool.retire(bot);
    else this.#pool.keep(bot, output);
    const blamed = failure && !failure.ours && !this.#stop.signal.aborted;
    return blamed ? { name: entrant.name, what: failure.what, output } : undefined;
  }

  /** `entrants` is by seat. `echo` hears what the bots print, uncut. Rejects only if stopped before the start. */
  async play(
    entrants: readonly Entrant[],
    plan: MatchTerms,
    log: MatchLog,
    echo?: (seat: Seat, text: string) => void,
  ): Promise<Ending> {
    const { game, signal } = this.#options;
    const players = entrants.map(({ name, hash }) => ({ name, hash }));
    const referee = new Referee({ ...plan, game, players }, this.#time, log);
    const hosted = entrants.map((entrant) => this.#hosted(entrant));
    const starts = await Promise.all(
      entrants.map(async (entrant, seat): Promise<Start> => {
        if (hosted[seat] || entrant.barred) return {};
        function print(text: string): void {
          referee.print(seat, text);
          echo?.(seat, text);
        }
        const start = await this.#start(entrant, print);
        if (start.unbuilt) print(start.unbuilt.output);
        return start;
      }),
    );
    signal.throwIfAborted();

    const [obstacle] = starts.flatMap(({ bot, fault }) => fault ?? (bot && this.#obstacleOf(bot)) ?? []);
    for (const [seat, { bot, unbuilt }] of obstacle ? [] : starts.entries()) {
      const [hooks, barred] = [hosted[seat], entrants[seat]?.barred];
      if (barred) referee.forfeit(seat, 'resign', barred);
      else if (hooks) seatHouseBot(referee, seat, hooks);
      else if (bot) bot.sit(referee, seat);
      else if (unbuilt) referee.forfeit(seat, 'crash', unbuilt.what);
      else referee.forfeit(seat, 'timeout', `was not started, having hung at start-up ${hangLimit} times in a row`);
    }
    this.#referees.add(referee);
    referee.start();
    if (obstacle) referee.abort(obstacle);
    const ending = await referee.ended;
    this.#referees.delete(referee);

    for (const [seat, { bot }] of starts.entries()) {
      if (!bot) continue;
      const broken = ending.summary.forfeits.some((forfeit) => forfeit.seat === seat && forfeit.cause !== 'resign');
      if (broken || bot.failure || !this.#vetted.has(bot)) this.#pool.retire(bot);
      else if (this.#options.lasting || this.#isConfined(bot.entrant)) this.#pool.dismiss(bot);
      else this.#pool.keep(bot);
    }
    return ending;
  }

  /** Stops what is under way, ends every process, and removes the copies that were made for the sandbox. */
  async close(): Promise<void> {
    this.#outerSignal?.removeEventListener('abort', this.#onSignal);
    this.#halt(new Error('the runner was closed'));
    await Promise.all([this.#pool.close(), this.#builder.settled()]);
    await (await this.#stage)?.close();
  }

  #halt(reason: unknown): void {
    this.#stop.abort(reason);
    for (const referee of this.#referees) referee.abort('the arena was stopped');
  }

  readonly #onSignal = (): void => {
    this.#halt(this.#outerSignal?.reason);
    this.#pool.retireAll();
  };

  #hosted({ kind, source }: Entrant): Hooks | undefined {
    const { game, hostsHouseBots } = this.#options;
    return hostsHouseBots && kind === 'house' && !game.folder ? houseBots(game.id).get(source) : undefined;
  }

  #isConfined({ kind }: Entrant): boolean {
    return this.#options.sandbox !== undefined && kind !== 'house';
  }

  /** A bot for the sandbox comes with its own way to be launched, which is good until `use` has settled. */
  async #onceBuilt<T>(entrant: Entrant, use: (built: Built, launcher?: Launcher) => Promise<T>): Promise<T> {
    const { sandbox } = this.#options;
    if (!sandbox || !this.#isConfined(entrant)) return use(await this.#builder.outcome(entrant));
    this.#stage ??= import('../sandbox/stage.ts').then(({ Stage }) => new Stage({ ...this.#options, sandbox }));
    return (await this.#stage).use(entrant, use);
  }

  async #start(entrant: Entrant, print: (text: string) => void): Promise<Start> {
    try {
      return await this.#onceBuilt(entrant, async (built, launcher): Promise<Start> => {
        const unbuilt = failureOf(built);
        return unbuilt ? { unbuilt } : { bot: await this.#pool.take(entrant, print, launcher) };
      });
    } catch (error) {
      return { fault: `the arena could not prepare ${entrant.name}: ${messageOf(error)}` };
    }
  }

  /** Why a match with this process would be no fair test of its bot. */
  #obstacleOf(bot: BotProcess): string | undefined {
    const { entrant, fault } = bot;
    if (fault) return fault;
    // A folder is not read again: it may be large, and its bot may write there.
    if (!this.#vetted.has(bot) && entrant.kind === 'file' && hasChanged(entrant, this.#options.game.id)) {
      return `the files of ${entrant.name} changed during play`;
    }
    this.#vetted.add(bot);
    return undefined;
  }
}
