import type { Game } from '../../games/kit/game.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { stackOf } from '../../sdk/stack.ts';
import { loadGame } from '../game-folders/load.ts';
import { newSecret } from '../match/ids.ts';
import type { Ending } from '../match/referee.ts';
import { type Entrant, resolveEntrant } from '../runner/entrants.ts';
import { Runner } from '../runner/runner.ts';
import { isStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { Echo } from './echo.ts';
import { exitCodes, stopSignal } from './exit.ts';
import { clockOf, type PlayFlags, startupOf } from './flags.ts';
import { type SandboxFlags, sandboxOf } from './sandbox-flags.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';
import { lastWords, seatLabel, verdict } from './verdict.ts';
import { withStore } from './with-store.ts';

interface MatchFlags extends PlayFlags, SandboxFlags {
  quiet?: boolean;
  open?: boolean;
}

function explainForfeits(
  store: Store,
  summary: Summary,
  game: Game,
  echoes: Echo[],
  print: (text: string) => void,
): void {
  for (const { seat, detail } of summary.forfeits) {
    if (!summary.result?.reason.includes(detail)) print(`Forfeit: ${printableLine(detail)}`);
    const words = echoes[seat]?.whole ? '' : lastWords(store.matches.gamelog(summary.id), seat);
    if (words !== '') print(`The last output of ${seatLabel(summary, seat, game)}:\n${words}`);
  }
}

/** For each bot of the user's that went wrong in play, the command that takes it there again. */
function rerunHints({ id, forfeits }: Summary, entrants: Entrant[], db: string): string[] {
  return forfeits.flatMap(({ seat, cause, unstarted }) => {
    const { kind, source = '' } = entrants[seat] ?? {};
    if (kind === 'house' || cause === 'resign' || unstarted) return [];
    // Without a debugger, a rerun says where a bot that hangs is.
    const flags = ['--seat', `${seat}`, ...(cause === 'crash' ? ['--debug'] : [])];
    return `Debug:  ${commandLine(['rerun', id, source, ...flags], db)}`;
  });
}

export async function match(gameId: string, bots: string[], flags: MatchFlags): Promise<void> {
  const game = await loadGame(gameId);
  const settings = resolveSettings(game, flags.set ?? {}, bots.length);
  const entrants = bots.map((bot) => resolveEntrant(bot, game.id));
  const sandbox = await sandboxOf(flags);
  const { seed = newSecret() } = flags;
  const plan = { settings, clock: clockOf(flags), seeds: matchSeeds(seed, bots.length) };
  const twins = new Set(entrants.map(({ name }) => name)).size < entrants.length;
  const label = (name: string, seat: number): string => (twins ? seatLabel({ players: entrants }, seat, game) : name);
  const echoes = flags.quiet ? [] : entrants.map(({ name }, seat) => new Echo(label(name, seat)));
  const print = flags.json ? tell : say;

  await withStore(flags.db, { create: true }, async (store) => {
    store.gameFolders.remember(game);
    const signal = stopSignal();
    const runner = new Runner({
      game,
      startupMs: startupOf(flags),
      signal,
      tell,
      sandbox,
      hidden: [flags.db],
      hostsHouseBots: true,
    });
    let ending: Ending | undefined;
    try {
      ending = await runner.play(entrants, plan, store.writer.newLog(), (seat, text) => echoes[seat]?.print(text));
    } catch (error) {
      if (error !== signal.reason) throw error;
    } finally {
      await runner.close();
      for (const echo of echoes) echo.flush();
    }
    if (!ending?.summary.result) process.exitCode = signal.aborted ? exitCodes.interrupted : exitCodes.failed;
    if (!ending) return tell('Stopped before the match began.');

    const { summary, error } = ending;
    if (isStoreError(error)) {
      tell('The match could not be stored, so it has no result.');
      throw error;
    }
    if (error instanceof Error) tell(stackOf(error));
    print(
      `${entrants.map((_, seat) => seatLabel(summary, seat, game)).join(' vs ')}, ${plural(summary.turns, 'turn')}`,
    );
    print(verdict(summary, game));
    explainForfeits(store, summary, game, echoes, print);
    print(`Seed:   ${printableLine(seed)}\nReplay: ${commandLine(['replay', summary.id], flags.db)}`);
    // A rerun has no sandbox, so it is not suggested for a bot that needed one.
    for (const line of sandbox ? [] : rerunHints(summary, entrants, flags.db)) print(line);
    if (flags.json) sayJson(summary);
    if (flags.open && !signal.aborted)
      await (await import('./replay.ts')).showPage(store, `/matches/${summary.id}`, { open: true }, print);
  });
}
