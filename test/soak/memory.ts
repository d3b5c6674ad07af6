import type { Finding } from './audit.ts';

/** The server's memory with no match under way, after this many matches in its last life. */
export interface Sample extends NodeJS.MemoryUsage {
  matches: number;
}

const MiB = 2 ** 20;
/** Compiled code goes on growing a little. Resident memory also holds SQLite's cache and the heap's free space. */
const allowed = { held: 2 * MiB, resident: 48 * MiB };

const heldBy = ({ heapUsed, external }: Sample): number => heapUsed + external;
const inMiB = (bytes: number): string => `${(bytes / MiB).toFixed(1)} MiB`;

export function describeSample(sample: Sample): string {
  return `after ${sample.matches} matches: ${inMiB(heldBy(sample))} of heap and buffers, ${inMiB(sample.rss)} resident`;
}

export function flatMemory(first: Sample, last: Sample): Finding {
  const growth = { held: heldBy(last) - heldBy(first), resident: last.rss - first.rss };
  return {
    claim: `over the last matches, heap and buffers grew under ${inMiB(allowed.held)}, and resident memory under ${inMiB(allowed.resident)}`,
    tried: last.matches - first.matches,
    failures: (['held', 'resident'] as const)
      .filter((kind) => growth[kind] >= allowed[kind])
      .map((kind) => `${kind} memory grew by ${inMiB(growth[kind])}`),
  };
}
