import type { Standing } from '../../protocol/api.ts';
import { columns } from './columns.ts';

/** Beyond this many bots the grid would wrap in any terminal, so only the totals are shown. */
const widestGrid = 24;

export function crossTable(standings: readonly Standing[]): string {
  const grid = standings.length <= widestGrid;
  const header = [
    '#',
    'Bot',
    ...(grid ? standings.map((_, index) => index + 1) : []),
    'Won',
    'Drawn',
    'Lost',
    'Forfeits',
    'CS',
    'NS',
    'Rank',
  ];
  const rows = standings.map(({ name, against, wins, draws, losses, forfeits, score, neustadtl, rank }, index) => [
    index + 1,
    name,
    ...(grid ? against.map((points) => points ?? '·') : []),
    ...[wins, draws, losses, forfeits, score.toFixed(1), neustadtl.toFixed(2), rank],
  ]);
  const key = 'CS: 1 for a win, ½ for a draw. NS: the Neustadtl score, which breaks ties.';
  return `${columns([header, ...rows], [1])}\n\n${key}`;
}
