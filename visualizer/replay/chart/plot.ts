import type { Sample, Series } from './series.ts';

export type Range = readonly [low: number, high: number];

/** Series whose spans differ by more than this cannot share an axis and both be read. */
const widestGap = 20;

/** It has 0 in it, and is never empty. */
function rangeOf(samples: readonly Sample[]): Range {
  const values = samples.flatMap(([, value]) => value ?? []);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return [low, high > low ? high : 1];
}

/** The range that all share, or undefined where each needs its own. */
export function sharedRange(series: readonly Series[], isUnscaled = false): Range | undefined {
  const spans = series.map(({ samples }) => rangeOf(samples)).map(([low, high]) => high - low);
  if (isUnscaled && Math.max(...spans) > widestGap * Math.min(...spans)) return undefined;
  return rangeOf(series.flatMap(({ samples }) => samples));
}

/** From 0 at the top to 100 at the bottom. */
export function heightOf(value: number, [low, high]: Range): number {
  return (100 * (high - value)) / (high - low);
}

/** An SVG path in a box of 100 by 100. A sample between two gaps is a dot. */
export function pathOf({ samples }: Series, last: number, range = rangeOf(samples)): string {
  return samples
    .map(([turn, value], index) => {
      if (value === null) return '';
      const point = `${((100 * turn) / Math.max(1, last)).toFixed(2)} ${heightOf(value, range).toFixed(2)}`;
      return (samples[index - 1]?.[1] ?? null) === null ? `M${point}h0` : `L${point}`;
    })
    .join('');
}
