import { availableParallelism } from 'node:os';
import type { Game } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { plural } from '../../protocol/text.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { type Report, type SelfPlay, selfPlay, type Watcher } from '../balance/self-play.ts';
import { type Observer, observing } from '../balance/tables.ts';
import type { Example } from '../balance/tally.ts';
import { HouseThreads } from '../balance/threads.ts';
import { loadGame } from '../game-folders/load.ts';
import { sourceOf } from '../game-folders/source.ts';
import { newId } from '../match/ids.ts';
import { type Entrant, resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import { defaultJobs } from '../runner/jobs.ts';
import { Runner } from '../runner/runner.ts';
import { balanceTables } from './balance-tables.ts';
import { exitCodes, stopSignal } from './exit.ts';
import { clockOf, type PlayFlags, startupOf } from './flags.ts';
import { gameArgument } from './known-games.ts';
import { progressBar } from './progress.ts';
import { settingPairs } from './setting-pairs.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';

interface BalanceFlags extends Omit<PlayFlags, 'db'> {
  matches: number;
  seats?: number;
  jobs?: number;
}

function allHouse(bots: readonly Entrant[]): boolean {
  return bots.every(({ kind }) => kind === 'house');
}

function planOf(game: Game, given: string[], flags: BalanceFlags): SelfPlay<Entrant> {
  const names = given.length > 0 ? given : [houseBots(game.id).has('starter') ? 'starter' : 'random'];
  const { matches, seats = names.length > 1 ? names.length : game.seats.min, seed = newId() } = flags;
  const settings = resolveSettings(game, flags.set ?? {}, seats);
  const bots = withDistinctNames(names.map((bot) => resolveEntrant(bot, game.id)));
  const { jobs = allHouse(bots) ? availableParallelism() : defaultJobs(seats) } = flags;
  return { game, settings, clock: clockOf(flags), seats, bots, matches, seed, jobs };
}

/** House bots share a thread with their referee. Where any bot is a user's, all are started as `match` starts them. */
function play(plan: SelfPlay<Entrant>, startupMs: number | null, watcher: Watcher): Promise<Report> {
  const [{ game }, { signal }] = [plan, watcher];
  if (allHouse(plan.bots)) {
    const threads = new HouseThreads(signal);
    const observe: Observer<Entrant> = (bots, terms) => threads.play({ game: sourceOf(game), bots, terms });
    return selfPlay(plan, observe, watcher).finally(() => threads.close());
  }
  const runner = new Runner({ game, startupMs, signal, tell });
  const observe = observing<Entrant>(game, (bots, terms, log) => runner.play(bots, terms, log));
  return selfPlay(plan, observe, watcher).finally(() => runner.close());
}

function matchCommand({ game, settings, bots }: SelfPlay<Entrant>, example: Example): string {
  const sources = example.bots.map((name) => bots.find((bot) => bot.name === name)?.source ?? name);
  const sets = settingPairs(game, settings).flatMap((pair) => ['--set', pair]);
  return commandLine(['match', gameArgument(game), ...sources, ...sets, '--seed', example.seed, '--open']);
}

export async function balance(gameId: string, bots: string[], flags: BalanceFlags): Promise<void> {
  const plan = planOf(await loadGame(gameId), bots, flags);
  const [signal, bar] = [stopSignal(), progressBar()];
  bar.start(plan.matches, 0);
  const report = await play(plan, startupOf(flags), { signal, onMatch: () => bar.increment() }).finally(() =>
    bar.stop(),
  );

  if (flags.json) sayJson(report);
  else if (report.matches > 0) say(balanceTables(plan.game, report, (example) => matchCommand(plan, example)));

  const [first] = report.aborted;
  if (first) {
    tell(`\nLeft out: ${plural(report.aborted.length, 'aborted match', 'aborted matches')}. The first: ${first.fault}`);
    tell(`  ${matchCommand(plan, first)}`);
    process.exitCode = exitCodes.failed;
  }
  if (signal.aborted) {
    tell(`\nStopped after ${report.matches} of ${plural(plan.matches, 'match', 'matches')}.`);
    process.exitCode = exitCodes.interrupted;
  }
}
