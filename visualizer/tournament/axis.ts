export interface Axis {
  ticks: number[];
  /** Where a value falls, as a percentage of the width. */
  at(value: number): number;
}

/** An axis that holds all of these values, with up to about six round ticks. */
export function axisFor(values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(most - least, 1) * 0.06;
  const [low, high] = [least - margin, most + margin];
  const power = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = ([1, 2, 5].find((factor) => (high - low) / (factor * power) <= 6) ?? 10) * power;
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step),
    at: (value) => (100 * (value - low)) / (high - low),
  };
}
