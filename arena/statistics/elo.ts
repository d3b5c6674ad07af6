// The strength of one bot against one other. Results are counts of samples by score: [losses, draws, wins] for single
// matches, or five counts for seat-swapped pairs, from both lost to both won.
import gaussian from 'gaussian';
import type { Comparison, Rating } from '../../protocol/tournament.ts';
import { z95 } from './confidence.ts';

export type Counts = readonly number[];

/** Normalized Elo for each standard deviation of one match's score by which the mean is above a half. */
export const normalizedScale = 800 / Math.LN10;

export function expectedScore(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** What each count stands for, from 0 to 1. */
export function scoresOf(counts: Counts): number[] {
  return counts.map((_, index) => index / (counts.length - 1));
}

export function matchesPerSample(counts: Counts): number {
  return (counts.length - 1) / 2;
}

export function momentsOf(counts: Counts): { mean: number; variance: number } {
  const [scores, samples] = [scoresOf(counts), total(counts)];
  const average = (of: (score: number) => number): number =>
    total(scores.map((score, index) => of(score) * (counts[index] ?? 0))) / samples;
  const mean = average((score) => score);
  return { mean, variance: average((score) => (score - mean) ** 2) };
}

/** Where all samples are alike they show no spread, yet up to this share of others could have gone unseen. */
function unseenShare(samples: number): number {
  return 1 - 0.025 ** (1 / samples);
}

function ratingOf(mean: number, margin: number, samples: number): Rating {
  // Half of the smallest step in the mean keeps every figure finite.
  const edge = 1 / (8 * samples);
  const elo = (score: number): number => eloOf(Math.min(Math.max(score, edge), 1 - edge));
  if (margin > 0) return { value: elo(mean), error: (elo(mean + margin) - elo(mean - margin)) / 2, sweep: null };

  const unseen = unseenShare(samples);
  const [value, low, high] = [elo(mean), elo(mean * (1 - unseen)), elo(mean * (1 - unseen) + unseen)];
  return { value, error: Math.max(value - low, high - value), sweep: mean === 1 ? 'won' : mean === 0 ? 'lost' : null };
}

/** Every figure is finite. One that the samples cannot give is null. */
export function estimate(counts: Counts): Pick<Comparison, 'elo' | 'normalizedElo' | 'los'> {
  const samples = total(counts);
  if (samples === 0) return { elo: null, normalizedElo: null, los: null };
  const { mean, variance } = momentsOf(counts);
  const standardError = Math.sqrt(variance / samples);
  const elo = ratingOf(mean, z95 * standardError, samples);
  if (variance === 0) return { elo, normalizedElo: null, los: null };

  const scale = normalizedScale / Math.sqrt(matchesPerSample(counts) * variance);
  return {
    elo,
    normalizedElo: { value: scale * (mean - 0.5), error: scale * z95 * standardError },
    los: gaussian(0, 1).cdf((mean - 0.5) / standardError),
  };
}
