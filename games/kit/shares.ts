/**
 * Turns each seat's strength into its share of the win, for `evaluate`. A lead of `scale` gives odds of e to 1, and
 * a strength of `-Infinity` no share at all.
 */
export function sharesFrom(strengths: readonly number[], scale: number): number[] {
  const most = Math.max(...strengths);
  const weights = strengths.map((strength) => (strength === most ? 1 : Math.exp((strength - most) / scale)));
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => weight / sum);
}
