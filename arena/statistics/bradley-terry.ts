import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { z95 } from './confidence.ts';
import { total } from './elo.ts';

/** The matches of one meeting between two players, who are numbered from 0. */
export interface Encounter {
  first: number;
  second: number;
  played: number;
  draws: number;
  /** The first player's. */
  points: number;
}

export interface Estimate {
  value: number;
  /** Half of the 95% interval. */
  error: number;
}

const eloPerUnit = 400 / Math.LN10;

/**
 * Before any match, ratings are taken to be normal about 0, which keeps a clean sweep finite. How widely they spread
 * is estimated from the field, starting from a deviation of 350 Elo that has the weight of two bots.
 */
const usualSpread = { variance: (350 / eloPerUnit) ** 2, weight: 2 };

/** That estimate runs low where many meetings are sweeps. This factor is where simulated intervals cover best. */
const leeway = 1.5;

/** Ratings in natural units, and the variance of their prior. */
interface Fit {
  strengths: number[];
  spread: number;
}

function expectedIn({ first, second }: Encounter, strengths: readonly number[]): number {
  return 1 / (1 + Math.exp((strengths[second] ?? 0) - (strengths[first] ?? 0)));
}

function varianceOf(encounter: Encounter, strengths: readonly number[]): number {
  const expected = expectedIn(encounter, strengths);
  return encounter.played * expected * (1 - expected);
}

function surpriseOf(encounter: Encounter, strengths: readonly number[]): number {
  return encounter.points - encounter.played * expectedIn(encounter, strengths);
}

/** The curvature of the log-posterior, with the results taken to vary `dispersion` times as much as coin flips. */
function curvature(
  encounters: readonly Encounter[],
  { strengths, spread }: Fit,
  dispersion: number,
): CholeskyDecomposition {
  const matrix = Matrix.eye(strengths.length, strengths.length, 1 / spread);
  const add = (row: number, column: number, amount: number): unknown =>
    matrix.set(row, column, matrix.get(row, column) + amount);
  for (const encounter of encounters) {
    const [{ first, second }, weight] = [encounter, varianceOf(encounter, strengths) / dispersion];
    add(first, first, weight);
    add(second, second, weight);
    add(first, second, -weight);
    add(second, first, -weight);
  }
  return new CholeskyDecomposition(matrix);
}

/** Newton's method, in steps short enough not to overshoot. */
function likeliest(encounters: readonly Encounter[], { strengths, spread }: Fit): number[] {
  for (let pass = 0; pass < 100; pass++) {
    const slope = strengths.map((strength) => -strength / spread);
    for (const encounter of encounters) {
      const surprise = surpriseOf(encounter, strengths);
      slope[encounter.first] = (slope[encounter.first] ?? 0) + surprise;
      slope[encounter.second] = (slope[encounter.second] ?? 0) - surprise;
    }
    const step = curvature(encounters, { strengths, spread }, 1).solve(Matrix.columnVector(slope)).to1DArray();
    const longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, index) => strength + (step[index] ?? 0) / Math.max(1, longest));
    if (longest < 1e-3) break;
  }
  return strengths;
}

/**
 * How much results vary, as a multiple of what coin flips would. Draws lower it. Meetings that stray further than
 * that allows raise it: a layout may suit one bot, and a bot may have another's measure.
 */
function dispersionOf(encounters: readonly Encounter[], strengths: readonly number[]): number {
  const variance = total(encounters.map((encounter) => varianceOf(encounter, strengths)));
  const draws = total(encounters.map((encounter) => encounter.draws));
  const withDraws = Math.max(0.1, 1 - draws / 4 / (variance + 0.5));
  const spare = encounters.length - (strengths.length - 1);
  if (spare <= 0) return withDraws;
  const strayed = total(encounters.map((encounter) => surpriseOf(encounter, strengths) ** 2)) / variance;
  // A few meetings say little about it, so the figure for draws has the weight of ten.
  return Math.max(withDraws, (strayed * encounters.length + withDraws * 10) / (spare + 10));
}

/** The variance of each strength about the field's mean. Results say nothing of that mean, so its own is taken out. */
function variancesOf(encounters: readonly Encounter[], fit: Fit): number[] {
  const count = fit.strengths.length;
  const covariance = curvature(encounters, fit, dispersionOf(encounters, fit.strengths)).solve(Matrix.eye(count));
  return covariance.diag().map((variance) => variance - fit.spread / count);
}

/**
 * Elo ratings that fit all results at once, whatever their order. They average 0, and the errors are about that mean.
 * The spread is fitted in turn with them, by MacKay's rule. With a fixed wide one, a Swiss drives them too far apart.
 */
export function bradleyTerry(count: number, encounters: readonly Encounter[]): Estimate[] {
  if (count === 0) return [];
  const fit: Fit = { strengths: Array(count).fill(0), spread: usualSpread.variance };
  for (let pass = 1; ; pass++) {
    fit.strengths = likeliest(encounters, fit);
    const variances = variancesOf(encounters, fit);
    const determined = count - 1 - total(variances) / fit.spread;
    const squares = total(fit.strengths.map((strength) => strength ** 2));
    const spread = (leeway * (squares + usualSpread.weight * usualSpread.variance)) / (determined + usualSpread.weight);
    if (pass === 10 || Math.abs(spread / fit.spread - 1) < 0.05) {
      return fit.strengths.map((strength, index) => ({
        value: strength * eloPerUnit,
        error: z95 * eloPerUnit * Math.sqrt(variances[index] ?? 0),
      }));
    }
    fit.spread = spread;
  }
}
