import { z95 as z } from '../statistics/confidence.ts';

/** A proportion from 0 to 1. With 95% confidence the true one is within `error` of it. */
export interface Rate {
  value: number;
  error: number;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The error is the longer arm of Wilson's interval, which unlike the usual formula is not 0 after a clean sweep. */
export function rate(count: number, of: number): Rate | null {
  if (of === 0) return null;
  const value = count / of;
  const centre = (count + (z * z) / 2) / (of + z * z);
  const arm = (z * Math.sqrt(count * (1 - value) + (z * z) / 4)) / (of + z * z);
  return { value, error: arm + Math.abs(centre - value) };
}

/** The 95th percentile of the chi-squared distribution, by degrees of freedom from 1. */
const chiSquared = [3.84, 5.99, 7.81, 9.49, 11.07, 12.59, 14.07, 15.51, 16.92, 18.31, 19.68, 21.03, 22.36, 23.68, 25];

/** Tests all seats at once: of several, one would often stray past its own error by chance. */
export function isUneven(wins: readonly number[]): boolean {
  const fair = mean(wins);
  const spread = wins.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
  return spread > (chiSquared[wins.length - 2] ?? Number.POSITIVE_INFINITY);
}
