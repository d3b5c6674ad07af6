import { findGame } from '../../games/catalog.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { Tournament } from '../../protocol/api.ts';
import { limits } from '../../protocol/limits.ts';
import { formatClock } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { plural, printableLine, quote } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import { Id } from '../../protocol/values.ts';
import { newId, newSecret } from '../match/ids.ts';
import { writeUserFile } from '../records/user-file.ts';
import { resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import type { Store } from '../store/store.ts';
import { checkField, defaultJobs, playTournament, type TournamentPlan } from '../tournament/tournament.ts';
import { crossTable } from './cross-table.ts';
import { exitCodes, stopSignal } from './exit.ts';
import { resultsOf } from './export.ts';
import { clockOf, type PlayFlags, startupOf } from './flags.ts';
import { checkOutput } from './outputs.ts';
import { progressBar } from './progress.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';
import { lastWords } from './verdict.ts';
import { withStore } from './with-store.ts';

interface TournamentFlags extends PlayFlags {
  games: number;
  jobs?: number;
  id?: string;
  csv?: string;
}

function planOf(gameId: string, bots: string[], flags: TournamentFlags): TournamentPlan {
  const game = findGame(gameId);
  const { id = newId(), seed = newSecret(), games, jobs = defaultJobs(2) } = flags;
  if (misfit(Id, id, 'id') !== undefined) {
    throw new Refusal(
      `--id ${quote(id)} must be up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit`,
    );
  }
  checkField(bots.length, games);
  const settings = resolveSettings(game, flags.set ?? {}, 2);
  const entrants = withDistinctNames(bots.map((bot) => resolveEntrant(bot, game.id)));
  return { id, game, entrants, settings, clock: clockOf(flags), seed, games, jobs, startupMs: startupOf(flags) };
}

async function playWithProgress(store: Store, plan: TournamentPlan): Promise<Tournament> {
  const bar = progressBar();
  const faults = new Set<string>();
  try {
    return await playTournament(store, plan, {
      signal: stopSignal(),
      onStart(scheduled) {
        const { id, game, entrants, clock, jobs } = plan;
        tell(
          `Tournament ${id}: ${game.title}, ${entrants.length} bots, clock ${formatClock(clock)}, ${plural(jobs, 'match', 'matches')} at once`,
        );
        bar.start(scheduled, 0);
      },
      onMatch({ summary, error }) {
        if (summary.result) bar.increment();
        else if (error !== undefined)
          faults.add(`A match was aborted: ${error instanceof Error ? error.stack : summary.fault}`);
      },
    });
  } finally {
    bar.stop();
    for (const fault of faults) tell(fault);
  }
}

/** For each bot that forfeited: how often, and the whole story of the first time. */
function forfeitReports(store: Store, { standings, matches }: Tournament): string[] {
  const all = matches.flatMap(({ id, players, forfeits }) =>
    forfeits.map((forfeit) => ({ id, name: players[forfeit.seat]?.name, ...forfeit })),
  );
  return standings.flatMap(({ name, forfeits }) => {
    const first = all.find((forfeit) => forfeit.name === name);
    if (!first) return [];
    const story = `${name} forfeited ${plural(forfeits, 'match', 'matches')}. In ${first.id}, ${first.cause}: ${first.detail}`;
    return [`${printableLine(story)}\n${lastWords(store.matches.gamelog(first.id), first.seat)}`.trimEnd()];
  });
}

export async function tournament(gameId: string, bots: string[], flags: TournamentFlags): Promise<void> {
  const plan = planOf(gameId, bots, flags);
  if (flags.csv) checkOutput('--csv', flags.csv, flags.db);

  await withStore(flags.db, { create: true }, async (store) => {
    const played = await playWithProgress(store, plan);
    const print = flags.json ? tell : say;
    print(`\n${[crossTable(played.standings), ...forfeitReports(store, played)].join('\n\n')}\n`);
    print(`Seed:    ${printableLine(plan.seed)}\nReplays: ${commandLine(['replay', played.id], flags.db)}`);
    if (flags.json) sayJson(played);
    if (flags.csv) writeUserFile(flags.csv, resultsOf(store, played.matches, flags.csv));
    if (played.status === 'finished') return;

    const stopped = stopSignal().aborted;
    const why = stopped ? 'it was stopped' : `the others were aborted ${limits.triesPerMatch} times each`;
    tell(`Only ${played.matches.length} of ${played.scheduled} matches have a result: ${why}.`);
    process.exitCode = stopped ? exitCodes.interrupted : exitCodes.failed;
  });
}
