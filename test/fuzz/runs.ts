import fc from 'fast-check';
import { expect } from 'vitest';
import { Refusal } from '../../protocol/refusal.ts';

/** FUZZ_RUNS=50 tries fifty times as many inputs, and FUZZ_SEED=7 others. */
const factor = Number(process.env.FUZZ_RUNS ?? 1);
const seed = Number(process.env.FUZZ_SEED ?? 1);

export const timeout = 120_000 * factor;

/** What a reader says when it trips over an input that it did not check. */
const slips = /Cannot read prop|Cannot convert|is not a function|is not iterable|call stack|circular structure/;

export function expectClear(message: string): void {
  expect(message, message.slice(0, 300)).toMatch(/^\S[^\n\r]{8,1500}$/);
  expect(message, message).not.toMatch(slips);
}

/** 'accepted', or 'refused' for a `Refusal` that gives each cause in a line. Anything else that is thrown goes on. */
export async function outcomeOf(read: () => unknown): Promise<'accepted' | 'refused'> {
  try {
    await read();
    return 'accepted';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const lines = /^\d+ mistakes/.test(error.message) ? error.message.split('\n  ') : [error.message];
    for (const line of lines) expectClear(line);
    return 'refused';
  }
}

/**
 * Tries `runs` inputs, each of which `attempt` sorts under one or more outcomes. A fuzzer that never gets past the first
 * check proves nothing, so each outcome in `least` must come up at least that often for each input.
 */
export async function fuzz<T>(
  inputs: fc.Arbitrary<T>,
  runs: number,
  least: Record<string, number>,
  attempt: (input: T) => Promise<string | string[]>,
): Promise<void> {
  const [numRuns, counts] = [Math.ceil(runs * factor), {}];
  const property = fc.asyncProperty(inputs, async (input) => {
    for (const outcome of [await attempt(input)].flat()) counts[outcome] = (counts[outcome] ?? 0) + 1;
  });
  // Inputs are a valid one and a few edits already, and shrinking would run on a server that has moved on.
  await fc.assert(property, { seed, numRuns, endOnFailure: true, includeErrorInReport: true });
  if (factor !== 1) console.log(expect.getState().currentTestName, numRuns, counts);
  for (const [outcome, share] of Object.entries(least)) {
    expect(counts[outcome] ?? 0, `${outcome}, of ${JSON.stringify(counts)}`).toBeGreaterThanOrEqual(share * numRuns);
  }
}
