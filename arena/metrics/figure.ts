export type Sample = readonly [labels: Record<string, string>, value: number];

/** One metric as it is now. A name that ends in `_total` is a counter, and any other a gauge. */
export interface Figure {
  name: string;
  help: string;
  labels: readonly string[];
  samples: readonly Sample[];
}

export function single(name: string, help: string, value: number | boolean): Figure {
  return { name, help, labels: [], samples: [[{}, Number(value)]] };
}

/** A metric with one label, from that label's values and their numbers. */
export function by(label: string, name: string, help: string, values: Iterable<readonly [string, number]>): Figure {
  return { name, help, labels: [label], samples: Array.from(values, ([key, value]) => [{ [label]: key }, value]) };
}

/** In Prometheus's text format. The library is slow to load, so a server that nobody scrapes never loads it. */
export async function exposition(figures: readonly Figure[]): Promise<{ type: string; text: string }> {
  const { Counter, Gauge, Registry } = await import('prom-client');
  const registry = new Registry();
  for (const { name, help, labels, samples } of figures) {
    const description = { name, help, labelNames: labels, registers: [registry] };
    const metric = name.endsWith('_total') ? new Counter(description) : new Gauge(description);
    for (const [values, value] of samples) metric.inc(values, value);
  }
  return { type: registry.contentType, text: await registry.metrics() };
}
