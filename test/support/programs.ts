import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

/** Skips the test where a system program is missing. In CI that is a failure instead. */
export function needs(program: string, { skip }: TestContext): void {
  if (spawnSync(program, ['--version']).error === undefined) return;
  if (process.env.CI === 'true') throw new Error(`${program} is not installed`);
  skip(`${program} is not installed`);
}
