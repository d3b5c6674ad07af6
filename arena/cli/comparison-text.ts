import { formatRating } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Comparison, Sprt, Standing } from '../../protocol/tournament.ts';
import { columns } from './columns.ts';

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

export function describeTest({ model, elo0, elo1, alpha, beta }: Sprt, [newer, older]: readonly string[]): string {
  const unit = model === 'normalized' ? 'normalized Elo' : 'Elo';
  const risks = `A wrong yes has a chance of ${percent(alpha)}, and a wrong no ${percent(beta)}.`;
  return printableLine(`Does ${newer} gain ${elo1} ${unit} on ${older}, rather than ${elo0}? ${risks}`);
}

export function describeEvidence({ llr, bounds }: Comparison): string {
  return `LLR ${llr.toFixed(2)} (${bounds.lower.toFixed(2)}, ${bounds.upper.toFixed(2)})`;
}

/** The figures behind a verdict, as the new bot has them. */
export function comparisonTable(comparison: Comparison, own: Standing | undefined): string {
  const { pentanomial, elo, normalizedElo, los } = comparison;
  const byScore = ['0', '½', '1', '1½', '2'].map((score, index) => `${pentanomial[index]} at ${score}`);
  const rows = [
    own && ['Matches:', `${own.name} won ${own.wins}, drew ${own.draws} and lost ${own.losses}`],
    ['Pairs:', `${byScore.join(', ')} points`],
    elo && ['Elo:', formatRating(elo, 'elo')],
    normalizedElo && ['Normalized Elo:', formatRating({ ...normalizedElo, sweep: null }, 'elo')],
    los !== null && ['Likelihood of superiority:', percent(los)],
    ['Evidence:', describeEvidence(comparison)],
  ];
  return columns(
    rows.filter((row) => Array.isArray(row)),
    [0, 1],
  );
}
