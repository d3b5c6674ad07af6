export const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** As Markdown, which the docs take as it is. */
export function printTable([head, ...rows]: readonly (readonly string[])[]): void {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}
