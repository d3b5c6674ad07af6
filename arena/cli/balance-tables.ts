import type { Game } from '../../games/kit/game.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Report } from '../balance/self-play.ts';
import type { Rate } from '../balance/statistics.ts';
import type { Example, Spread } from '../balance/tally.ts';
import { columns } from './columns.ts';
import { settingPairs } from './setting-pairs.ts';

const points = (fraction: number): string => (100 * fraction).toFixed(1);

function percent(rate: Rate | null): string {
  return rate ? `${points(rate.value)}% ± ${points(rate.error).padStart(4)}` : '-';
}

function heading(game: Game, { matches, seats, bots, settings, seed }: Report): string {
  const who = bots.map(({ name }) => name).join(', ') + (bots.length > 1 ? ' in rotation' : ' in every seat');
  const changed = settingPairs(game, settings);
  return [
    `${game.title}, ${seats.length} seats: ${plural(matches, 'match', 'matches')} with ${who}`,
    `${changed.length > 0 ? `Settings: ${changed.join(', ')}` : 'Default settings'}. Seed: ${seed}. Errors are at 95%.`,
  ]
    .map(printableLine)
    .join('\n');
}

/** Names the seat whose share is furthest from fair, and whether chance alone would explain that. */
function fairness({ seats, uneven }: Report): string {
  const fair = 1 / seats.length;
  const gaps = seats.flatMap(({ name, share }) => (share ? [{ name, gap: share.value - fair }] : []));
  // With two seats both gaps are the same size, but for rounding. The one that is ahead is named.
  const [worst] = gaps.sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap) + 1e-9 * (b.gap - a.gap));
  if (!worst) return 'No match had a winner.';
  const size = `${points(Math.abs(worst.gap))} points ${worst.gap < 0 ? 'under' : 'over'}`;
  const verdict = uneven ? 'That is unlikely to be chance.' : 'Chance could explain that.';
  return `A fair share is ${points(fair)}%. ${worst.name} is furthest from it: ${size}. ${verdict}`;
}

function seatTable(report: Report): string {
  const rows = report.seats.map(({ name, wins, winRate, share, meanScore }) => [
    name,
    wins,
    percent(winRate),
    percent(share),
    meanScore?.toFixed(1) ?? '-',
  ]);
  const draws = ['Draws', report.draws.count, percent(report.draws.rate)];
  const table = columns([['Seat', 'Wins', 'Win rate', 'Share of wins', 'Mean score'], ...rows, draws], [0]);
  return `${table}\n${fairness(report)}`;
}

function botTable({ bots }: Report): string {
  const rows = bots.map(({ name, matches, wins, winRate }) => [name, matches, wins, percent(winRate)]);
  return bots.length > 1 ? columns([['Bot', 'Matches', 'Wins', 'Win rate'], ...rows], [0]) : '';
}

function sideTable(game: Game, { sides, seats }: Report): string {
  const rows = sides.map(({ name, matches, wins, winRate }) => [
    name,
    matches,
    wins,
    percent(winRate),
    ((seats.length * wins) / matches).toFixed(2),
  ]);
  if (!game.sides || rows.length === 0) return '';
  return columns([[game.sides.title, 'Matches', 'Wins', 'Win rate', 'Times fair'], ...rows], [0]);
}

function length({ turns, rounds }: Report): string {
  const line = (unit: string, it: Spread | null): string[] =>
    it ? [`${unit}: median ${it.median}, mean ${it.mean.toFixed(1)}, from ${it.min} to ${it.max}`] : [];
  return [...line('Turns', turns), ...line('Rounds', rounds)].join('\n');
}

function endingTable({ endings }: Report): string {
  return columns([['Ending', 'Matches', 'Rate'], ...endings.map((it) => [it.by, it.count, percent(it.rate)])], [0]);
}

function actionTable({ actions, matches, unused, neverLegal }: Report): string {
  const rows = actions.map(({ kind, chosen, chosenIn, legalIn }) => [
    kind,
    (chosen / matches).toFixed(2),
    `${points(chosenIn / matches)}%`,
    `${points(legalIn / matches)}%`,
  ]);
  return [
    columns([['Action', 'Per match', 'Chosen in', 'Legal in'], ...rows], [0]),
    unused.length > 0 ? `Unused, though legal: ${unused.join(', ')}` : 'Every kind that was legal was used.',
    ...(neverLegal.length > 0 ? [`Never legal: ${neverLegal.join(', ')}`] : []),
  ].join('\n');
}

export function balanceTables(game: Game, report: Report, commandFor: (example: Example) => string): string {
  const examples = report.endings.map(
    ({ example }) => `  ${printableLine(example.reason)}\n    ${commandFor(example)}`,
  );
  return [
    heading(game, report),
    seatTable(report),
    botTable(report),
    sideTable(game, report),
    length(report),
    endingTable(report),
    actionTable(report),
    `To watch a match of each ending:\n${examples.join('\n')}`,
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}
