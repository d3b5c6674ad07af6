import { gameOf } from '../../games/catalog.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { printableLine, printableOutput } from '../../protocol/text.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { writeUserFile } from '../records/user-file.ts';
import { seatOf, turnOf } from '../rerun/choices.ts';
import { type Debugging, debugging, patienceMs, watched } from '../rerun/debugging.ts';
import { type Findings, isAmiss } from '../rerun/findings.ts';
import { positionsOf } from '../rerun/positions.ts';
import { Rerun, type RerunOptions } from '../rerun/rerun.ts';
import { Builder } from '../runner/build.ts';
import { type Entrant, resolveEntrant } from '../runner/entrants.ts';
import { Pool } from '../runner/pool.ts';
import type { Store } from '../store/store.ts';
import { Echo } from './echo.ts';
import { exitCodes, stopSignal } from './exit.ts';
import type { ReadFlags } from './flags.ts';
import { changedHint, type GameFlag, givenGames, knownGames, lacking } from './known-games.ts';
import { checkOutput } from './outputs.ts';
import { rerunReport } from './rerun-report.ts';
import { matchesIn, namesFile } from './targets.ts';
import { say, sayJson, tell } from './terminal.ts';
import { seatLabel } from './verdict.ts';
import { withStore } from './with-store.ts';

interface RerunFlags extends ReadFlags, GameFlag {
  seat?: string;
  turn?: number;
  debug?: boolean;
  debugPort: number;
  save?: string;
  quiet?: boolean;
}

/** What a bot is called in any game. A starter is unknown until its game is, and is called what it is typed as. */
function nameOf(bot: string): string {
  try {
    return resolveEntrant(bot, '').name;
  } catch {
    return bot;
  }
}

/** The newest match of a bot of that name, or failing that the newest of all, since a server may be adding others. */
function lastOf({ matches }: Store, name: string | undefined): string {
  const lists = [name === undefined ? [] : [name], []].map((bot) => matches.list({ bot, limit: 1 }).items);
  const [newest] = lists.flat();
  if (!newest) throw new Refusal('the database has no match yet; play one with "matchyard match"');
  return newest.id;
}

async function matchOf(target: string, bot: string | undefined, flags: RerunFlags): Promise<[Gamelog, LoadedGame[]]> {
  if (!namesFile(target)) {
    return withStore(flags.db, { create: false, reading: true }, async (store) => {
      if (store.tournaments.has(target) && !store.matches.has(target)) {
        throw new Refusal(`${target} is a tournament; give the id of one of its matches`);
      }
      const log = store.matches.gamelog(target === 'last' && !store.matches.has(target) ? lastOf(store, bot) : target);
      return [log, await knownGames(store, flags, log.game)];
    });
  }
  const games = await givenGames(flags);
  const [log, ...others] = await matchesIn(target, flags, games);
  if (!log || others.length > 0) throw new Refusal(`${target} holds several matches; import it, and give one's id`);
  return [log, games];
}

/** Gives undefined if it was stopped. */
async function feed(
  entrant: Entrant,
  options: RerunOptions,
  quiet: boolean,
  debug?: Debugging,
): Promise<Findings | undefined> {
  const signal = stopSignal();
  let [echo, turn] = [new Echo(entrant.name), 0];
  let slow: NodeJS.Timeout | undefined;
  // A debugger's prompt ends no line, so nothing may be held back from it.
  const print = (text: string): void => (debug ? void process.stderr.write(printableOutput(text)) : echo.print(text));

  const unbuilt = await new Builder({ signal, tell }).build(entrant);
  if (signal.aborted) return undefined;
  if (unbuilt) throw new Refusal(`${entrant.name} ${unbuilt.what}\n${printableOutput(unbuilt.output)}`.trimEnd());
  if (debug) tell(debug.advice);
  const pool = new Pool({ game: options.game, startupMs: null, signal });
  signal.addEventListener('abort', () => pool.retireAll());
  try {
    const bot = await pool.take(debug?.entrant ?? watched(entrant), print);
    if (!bot || signal.aborted) return undefined;
    if (bot.failure) throw new Refusal(`${entrant.name} ${bot.failure.what}`);
    async function beforeAsking(now: number): Promise<void> {
      clearTimeout(slow);
      if (!debug) slow = setTimeout(tell, patienceMs, `Still waiting for its answer in turn ${now}. Ctrl-C stops it.`);
      if (now === turn || !bot) return;
      echo.flush();
      [echo, turn] = [new Echo(`turn ${now}`), now];
      bot.print = quiet && now !== options.until ? () => {} : print;
      if (now === options.until) await debug?.reach(bot);
    }
    const rerun = new Rerun({ ...options, beforeAsking, print });
    bot.sit(rerun, options.seat);
    const stopped = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    const findings = await Promise.race([rerun.run(), stopped]);
    if (!bot.seated) pool.keep(bot);
    return findings;
  } finally {
    clearTimeout(slow);
    await pool.close();
    echo.flush();
    if (debug) process.stdin.destroy();
  }
}

export async function rerun(target: string, bot: string | undefined, flags: RerunFlags): Promise<void> {
  if (bot === undefined && flags.save === undefined) throw new Refusal('give the bot to rerun, or --save FILE');
  const [log, games] = await matchOf(target, bot === undefined ? flags.seat : nameOf(bot), flags);
  const game: LoadedGame | undefined = gameOf(log, games);
  if (log.status === 'running') throw new Refusal(`match ${log.id} is still running`);
  if (!game) throw new Refusal(`match ${log.id} cannot be played again: ${lacking(log)}`);
  within(`match ${log.id} does not follow the rules as they are now${changedHint(game)}`, () =>
    verifyGamelog(game, log),
  );

  const entrant = bot === undefined ? undefined : resolveEntrant(bot, game.id);
  const seat = seatOf(log, game, flags.seat, entrant);
  const positions = await positionsOf({ game, log, seat });
  const turn = turnOf([...positions.keys()], seat, flags.turn);
  const options = { game, log, seat, until: turn };
  if (flags.save !== undefined) {
    checkOutput('--save', flags.save, flags.db);
    writeUserFile(flags.save, `${JSON.stringify(positions.get(turn))}\n`);
    tell(`Saved what ${seatLabel(log, seat, game)} saw in turn ${turn} to ${flags.save}`);
    if (!entrant && flags.json) sayJson({ match: log.id, seat, turn });
  }
  if (!entrant) return;

  const { hash } = log.players[seat] ?? {};
  const edited = hash !== undefined && hash !== entrant.hash ? ', in which its files were different' : '';
  tell(`Feeding ${printableLine(entrant.name)} what ${seatLabel(log, seat, game)} saw in match ${log.id}${edited}.`);
  const debug = flags.debug ? debugging(entrant, turn, flags.debugPort, tell) : undefined;
  const findings = await feed(entrant, { ...options, whole: flags.turn === undefined }, flags.quiet ?? false, debug);
  if (!findings) {
    process.exitCode = exitCodes.interrupted;
    return tell('Stopped.');
  }
  (flags.json ? tell : say)(rerunReport(printableLine(entrant.name), findings));
  if (flags.json) sayJson({ match: log.id, seat, ...findings });
  if (isAmiss(findings)) process.exitCode = exitCodes.differs;
}
