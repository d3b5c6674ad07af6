import { limits } from '../../protocol/limits.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchLog } from '../match/log.ts';
import { type Ending, Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';
import type { BotProcess } from './bot-process.ts';
import { Builder, type BuildOptions } from './build.ts';
import { type Entrant, hasChanged } from './entrants.ts';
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
  /**
   * For a runner that lasts for days, and sees thousands of bots come and go. Each match has fresh processes, and
   * nothing that a bot did in an earlier one is held against it.
   */
  lasting?: boolean;
}

/** Plays matches between bots that it starts as processes. Its signal aborts those under way. */
export class Runner implements MatchRunner {
  readonly #options: RunnerOptions;
  readonly #time = attentiveTime();
  readonly #pool: Pool;
  readonly #builder: Builder;
  readonly #referees = new Set<Referee>();
  /** Processes that are known to run the files that their hash was taken from. */
  readonly #vetted = new WeakSet<BotProcess>();

  constructor(options: RunnerOptions) {
    this.#options = options;
    this.#pool = new Pool(options);
    this.#builder = new Builder(options);
    options.signal?.addEventListener('abort', () => {
      for (const referee of this.#referees) referee.abort('the arena was stopped');
      this.#pool.retireAll();
    });
  }

  /** Whether a match could take this bot without starting a process. */
  isWarm(entrant: Entrant): boolean {
    return this.#pool.isWarm(entrant);
  }

  async build(entrant: Entrant): Promise<BuildReport> {
    const unbuilt = await this.#builder.build(entrant);
    return { failure: unbuilt?.what, log: unbuilt?.output ?? '' };
  }

  /** Builds and starts a bot, to see that it joins. One that does is kept for its first match. */
  async tryOut(entrant: Entrant): Promise<NonStarter | undefined> {
    const unbuilt = await this.#builder.build(entrant);
    if (unbuilt) return { name: entrant.name, ...unbuilt, unbuilt: true };
    let output = '';
    const bot = await this.#pool.take(entrant, (text) => {
      output = (output + text).slice(-limits.outputCharsPerTurn);
    });
    if (!bot) return undefined;
    const { failure } = bot;
    this.#vetted.add(bot);
    if (failure) this.#pool.retire(bot);
    else this.#pool.keep(bot, output);
    const blamed = failure && !failure.ours && !this.#options.signal?.aborted;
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
    const bots = await Promise.all(
      entrants.map(async (entrant, seat) => {
        if (entrant.barred) referee.forfeit(seat, 'resign', entrant.barred);
        if (hosted[seat] || entrant.barred) return undefined;
        function print(text: string): void {
          referee.print(seat, text);
          echo?.(seat, text);
        }
        const unbuilt = await this.#builder.build(entrant);
        if (!unbuilt) return this.#pool.take(entrant, print);
        print(unbuilt.output);
        referee.forfeit(seat, 'crash', unbuilt.what);
        return undefined;
      }),
    );
    signal?.throwIfAborted();

    const [obstacle] = bots.flatMap((bot) => (bot && this.#obstacleOf(bot)) ?? []);
    for (const [seat, bot] of obstacle ? [] : bots.entries()) {
      const hooks = hosted[seat];
      if (hooks) seatHouseBot(referee, seat, hooks);
      else if (bot) bot.sit(referee, seat);
      else referee.forfeit(seat, 'timeout', `was not started, having hung at start-up ${hangLimit} times in a row`);
    }
    this.#referees.add(referee);
    referee.start();
    if (obstacle) referee.abort(obstacle);
    const ending = await referee.ended;
    this.#referees.delete(referee);

    for (const [seat, bot] of bots.entries()) {
      const broken = ending.summary.forfeits.some((forfeit) => forfeit.seat === seat && forfeit.cause !== 'resign');
      if (bot && (broken || bot.failure || !this.#vetted.has(bot))) this.#pool.retire(bot);
      else if (bot) this.#pool.keep(bot);
    }
    return ending;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #hosted({ kind, source }: Entrant): Hooks | undefined {
    const { game, hostsHouseBots } = this.#options;
    return hostsHouseBots && kind === 'house' && !game.folder ? houseBots(game.id).get(source) : undefined;
  }

  /** Why a match with this process would be no fair test of its bot. */
  #obstacleOf(bot: BotProcess): string | undefined {
    const { entrant, failure } = bot;
    if (failure?.ours) return `the machine is short of room: ${entrant.name} ${failure.what}`;
    // A folder is not read again: it may be large, and its bot may write there.
    if (!this.#vetted.has(bot) && entrant.kind === 'file' && hasChanged(entrant, this.#options.game.id)) {
      return `the files of ${entrant.name} changed during play`;
    }
    this.#vetted.add(bot);
    return undefined;
  }
}
