import { eloUnits, formatRating } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Comparison, Sprt, Standing } from '../../protocol/tournament.ts';
import { expectedScore } from '../statistics/elo.ts';
import { columns } from './columns.ts';

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

export function describeTest({ model, elo0, elo1, alpha, beta }: Sprt, [newer, older]: readonly string[]): string {
  const unit = eloUnits[model];
  const worth = model === 'logistic' ? `, which is a score of ${percent(expectedScore(elo1))}` : '';
  return [
    printableLine(
      `Is ${newer} better than ${older}? The test weighs a gain of ${elo0} ${unit} against ${elo1}${worth}.`,
    ),
    `The chance of a false yes is ${percent(alpha)}, and of a false no ${percent(beta)}.`,
  ].join('\n');
}

export function describeEvidence({ llr, bounds }: Comparison): string {
  return `LLR ${llr.toFixed(2)} (${bounds.lower.toFixed(2)}, ${bounds.upper.toFixed(2)})`;
}

/** The figures behind a verdict, as the new bot has them. */
export function comparisonTable(comparison: Comparison, own: Standing | undefined): string {
  const { pentanomial, elo, normalizedElo, model } = comparison;
  const byScore = ['0–2', '½–1½', '1–1', '1½–½', '2–0'].map((score, index) => `${pentanomial[index]} × ${score}`);
  const share = own?.played ? `: a score of ${percent(own.score / own.played)}` : '';
  const rows = [
    own && ['Matches:', `${own.name} won ${own.wins}, drew ${own.draws} and lost ${own.losses}${share}`],
    ['Pairs:', byScore.reverse().join(', ')],
    elo && ['Elo:', `${formatRating(elo, 'elo')}, with 95% confidence`],
    model === 'normalized' &&
      normalizedElo && ['Normalized Elo:', formatRating({ ...normalizedElo, sweep: null }, 'elo')],
    ['Evidence:', `${describeEvidence(comparison)}; the first bound means no, the second yes`],
  ];
  return columns(
    rows.filter((row) => Array.isArray(row)),
    [0, 1],
  );
}
