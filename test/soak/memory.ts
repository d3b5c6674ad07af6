import type { Finding } from './audit.ts';

/** In bytes. `held` is the heap and buffers, less compiled code, which grows for thousands of matches as it warms up. */
export interface Memory {
  held: number;
  resident: number;
}

/** The server's memory with no match under way, after this many matches in its last life. */
export interface Sample extends Memory {
  matches: number;
}

const MiB = 2 ** 20;
/** Resident memory also holds SQLite's cache and the heap's free space. */
const allowed = { held: 2 * MiB, resident: 48 * MiB };

const inMiB = (bytes: number): string => `${(bytes / MiB).toFixed(1)} MiB`;

export function describeSample(sample: Sample): string {
  return `after ${sample.matches} matches: ${inMiB(sample.held)} of heap and buffers, ${inMiB(sample.resident)} resident`;
}

export function flatMemory(first: Sample, last: Sample): Finding {
  const growth = { held: last.held - first.held, resident: last.resident - first.resident };
  return {
    claim: `over the last matches, heap and buffers grew under ${inMiB(allowed.held)}, and resident memory under ${inMiB(allowed.resident)}`,
    tried: last.matches - first.matches,
    failures: (['held', 'resident'] as const)
      .filter((kind) => growth[kind] >= allowed[kind])
      .map((kind) => `${kind} memory grew by ${inMiB(growth[kind])}`),
  };
}
