// The generalized sequential probability ratio test, as chess engine testers use it. Each hypothesis gets the
// distribution of scores that fits the counts best while obeying it, and the ratio is of those two likelihoods.
import type { Comparison, Sprt } from '../../protocol/tournament.ts';
import { type Counts, expectedScore, matchesPerSample, momentsOf, normalizedScale, scoresOf, total } from './elo.ts';

/** Stands in for a count of zero, so that a hypothesis can give that score some weight. */
const almostNone = 0.001;

/** The likeliest distribution, given these shares, under which the offsets average zero. */
function tilted(shares: readonly number[], offsets: readonly number[]): number[] {
  const at = (tilt: number): number[] => shares.map((share, index) => share / (1 + tilt * (offsets[index] ?? 0)));
  let [low, high] = [-1 / Math.max(...offsets), -1 / Math.min(...offsets)];
  for (let halving = 0; halving < 52; halving++) {
    const tilt = (low + high) / 2;
    let mean = 0;
    for (let index = 0; index < shares.length; index++) {
      const offset = offsets[index] ?? 0;
      mean += ((shares[index] ?? 0) * offset) / (1 + tilt * offset);
    }
    if (mean > 0) low = tilt;
    else high = tilt;
  }
  return at((low + high) / 2);
}

function fitLogistic(shares: readonly number[], elo: number): number[] {
  return tilted(
    shares,
    scoresOf(shares).map((score) => score - expectedScore(elo)),
  );
}

/** The constraint depends on the spread of the answer, so it is fitted again until that settles. */
function fitNormalized(shares: readonly number[], elo: number): number[] {
  const target = (Math.sqrt(matchesPerSample(shares)) * elo) / normalizedScale;
  let fit = shares.map(() => 1 / shares.length);
  for (let pass = 0; pass < 30; pass++) {
    const { mean, variance } = momentsOf(fit);
    const half = (target * Math.sqrt(variance)) / 2;
    const offsets = scoresOf(shares).map((score) => score - 0.5 - half * (1 + (score - mean) ** 2 / variance));
    const [before, next] = [fit, tilted(shares, offsets)];
    fit = next;
    if (next.every((share, index) => Math.abs(share - (before[index] ?? 0)) < 1e-9)) break;
  }
  return fit;
}

export function logLikelihoodRatio(
  counts: Counts,
  { model, elo0, elo1 }: Pick<Sprt, 'model' | 'elo0' | 'elo1'>,
): number {
  if (total(counts) === 0) return 0;
  const padded = counts.map((count) => count || almostNone);
  const shares = padded.map((count) => count / total(padded));
  const fit = model === 'logistic' ? fitLogistic : fitNormalized;
  const [none, gain] = [fit(shares, elo0), fit(shares, elo1)];
  return total(padded.map((count, index) => count * Math.log((gain[index] ?? 1) / (none[index] ?? 1))));
}

export function boundsOf({ alpha, beta }: Pick<Sprt, 'alpha' | 'beta'>): Comparison['bounds'] {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}

/** A test under way. It must be fed pairs in the order they were scheduled, or short matches bias where it stops. */
export class SequentialTest {
  readonly sprt: Sprt;
  readonly pentanomial = [0, 0, 0, 0, 0];
  pairs = 0;
  llr = 0;
  verdict: Comparison['verdict'] = 'undecided';

  constructor(sprt: Sprt) {
    this.sprt = sprt;
  }

  /** `halfPoints` is what the new bot scored in the pair, from 0 to 4. */
  add(halfPoints: number): void {
    this.pentanomial[halfPoints] = (this.pentanomial[halfPoints] ?? 0) + 1;
    this.pairs++;
    this.llr = logLikelihoodRatio(this.pentanomial, this.sprt);
    const { lower, upper } = boundsOf(this.sprt);
    this.verdict = this.llr >= upper ? 'better' : this.llr <= lower ? 'not-better' : 'undecided';
  }
}
