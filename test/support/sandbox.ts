import type { TestContext } from 'vitest';
import { sandboxProblem } from '../../arena/sandbox/availability.ts';

/** Skips the test where there is no working sandbox. In CI that is a failure instead. Await it. */
export async function needsSandbox({ skip }: TestContext): Promise<void> {
  const problem = await sandboxProblem();
  if (problem === undefined) return;
  if (process.env.CI === 'true') throw new Error(`there is no sandbox: ${problem}`);
  skip(`there is no sandbox: ${problem}`);
}
