import type { Game } from '../../games/kit/game.ts';
import { firstBotOf, formatPoints } from '../../protocol/figures.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { standingsText } from '../records/standings.ts';
import { writeUserFile } from '../records/user-file.ts';
import type { Store } from '../store/store.ts';
import { bracketText } from './bracket-text.ts';
import { comparisonTable } from './comparison-text.ts';
import { crossTable } from './cross-table.ts';
import { exitCodes } from './exit.ts';
import { resultsOf } from './export.ts';
import type { OutputFlags } from './flags.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';
import { lastWords } from './verdict.ts';

export interface ReportFlags extends OutputFlags {
  csv?: string;
  standings?: string;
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

function conclusionOf(tournament: Tournament): string {
  const { comparison, status, standings, format } = tournament;
  if (comparison) {
    const ranOut = status === 'finished' && comparison.verdict === 'undecided';
    return `${printableLine(comparison.sentence)}${ranOut ? '\nTo settle it, compare again with a larger --max-pairs or --elo1.' : ''}`;
  }
  if (status !== 'finished') return '';
  const runner = format === 'gauntlet' && firstBotOf(tournament);
  if (runner)
    return printableLine(`${runner.name} scored ${formatPoints(runner.score)} of ${runner.played} against the field.`);
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return printableLine(winners.length === 1 ? `${winners[0]} wins.` : `${winners.join(', ')} share first place.`);
}

/** Prints a tournament's results, writes the files that were asked for, and gives a verdict its exit code. */
export function report(store: Store, tournament: Tournament, flags: ReportFlags, games: readonly Game[]): void {
  const { id, comparison, matches, format } = tournament;
  const seed = printableLine(store.tournaments.get(id).seed);
  const parts = [
    format === 'elimination' ? bracketText(tournament) : '',
    comparison
      ? comparisonTable(comparison, firstBotOf(tournament))
      : crossTable(tournament, (flags.json ? process.stderr : process.stdout).columns),
    ...forfeitReports(store, tournament),
    `Seed:    ${seed}\nReplays: ${commandLine(['replay', id], flags.db)}`,
    ...tournament.warnings.map((warning) => printableLine(`Warning: ${warning}`)),
    conclusionOf(tournament),
  ];
  (flags.json ? tell : say)(`\n${parts.filter((part) => part !== '').join('\n\n')}`);
  if (flags.json) sayJson(tournament);
  if (flags.csv) writeUserFile(flags.csv, resultsOf(store, matches, flags.csv, games));
  if (flags.standings) writeUserFile(flags.standings, standingsText(tournament, flags.standings));
  if (comparison?.verdict === 'not-better') process.exitCode = exitCodes.notBetter;
  if (comparison?.verdict === 'undecided') process.exitCode = exitCodes.undecided;
}
