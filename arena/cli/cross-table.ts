import stringWidth from 'string-width';
import { formatForfeits, formatPoints, formatRating, ratingNames, scorePerMatch } from '../../protocol/figures.ts';
import type { Standing, Tournament } from '../../protocol/tournament.ts';
import { columns } from './columns.ts';

/** Beyond this many bots the grid would wrap in any terminal, so only the totals are shown. */
const widestGrid = 16;

type Column = [title: string | number, cell: (standing: Standing, index: number) => string | number];

function keyTo({ format, seats, ratingSystem, standings }: Tournament): string[] {
  const points = seats === 2 ? '1 for a win, ½ for a draw' : '1 for first place, 0 for last, and shares between';
  const ranking = {
    gauntlet: 'Ranks go by CS/match. NS, the Neustadtl score, breaks ties.',
    elimination: 'NS: the Neustadtl score. Ranks go by how far each bot got.',
  }[format as string];
  const rating = ratingSystem === 'elo' ? "Elo: from the field's mean" : 'OpenSkill: 25 is the mean';
  const swept = standings.some((standing) => standing.rating?.sweep);
  return [
    `CS: ${points}. ${ranking ?? 'NS: the Neustadtl score, which breaks ties.'}`,
    `${rating}, with 95% confidence.${swept ? ' A bot that won or lost every match has only a bound.' : ''}`,
  ];
}

function tableOf(tournament: Tournament, withGrid: boolean): string {
  const { standings, format, seats, ratingSystem, status, lives } = tournament;
  const when = (shown: boolean, ...some: Column[]): Column[] => (shown ? some : []);
  const grid = standings.map((_, column): Column => {
    return [
      column + 1,
      ({ against: { [column]: points } }) => (typeof points === 'number' ? formatPoints(points) : '·'),
    ];
  });
  const table: Column[] = [
    ['#', (_, index) => index + 1],
    ['Bot', ({ name }) => name],
    ...when(withGrid, ...grid),
    ['Won', ({ wins }) => wins],
    ['Drawn', ({ draws }) => draws],
    ['Lost', ({ losses }) => losses],
    ...when(
      standings.some(({ byes }) => byes > 0),
      ['Byes', ({ byes }) => byes],
    ),
    ['Forfeits', (standing) => formatForfeits(standing) || 0],
    ...when(lives !== null && (lives > 1 || status !== 'finished'), ['Lives', ({ livesLeft }) => livesLeft ?? '']),
    ['CS', ({ score }) => score.toFixed(seats === 2 ? 1 : 2)],
    ...when(format === 'gauntlet', ['CS/match', (standing) => scorePerMatch(standing)]),
    ['NS', ({ neustadtl }) => neustadtl.toFixed(2)],
    [ratingNames[ratingSystem], ({ rating }) => (rating ? formatRating(rating, ratingSystem) : '·')],
    ['Rank', ({ rank }) => rank],
  ];
  const rows = standings.map((standing, index) => table.map(([, cell]) => cell(standing, index)));
  return columns([table.map(([title]) => title), ...rows], [1]);
}

/** The standings, with the points that each row took from each column if that fits a terminal of this width. */
export function crossTable(tournament: Tournament, width?: number): string {
  const full = tableOf(tournament, tournament.standings.length <= widestGrid && tournament.format !== 'elimination');
  const wraps = width && stringWidth(full.slice(0, full.indexOf('\n'))) > width;
  return `${wraps ? tableOf(tournament, false) : full}\n\n${keyTo(tournament).join('\n')}`;
}
