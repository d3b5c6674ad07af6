import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cliPath, type Finished, start } from './cli.ts';
import { scratch } from './scratch.ts';

/** In MiB. Node dies at `heap`. Buffers are outside the heap, so the peak of the whole process is checked too. */
export interface Cap {
  heap: number;
  peak: number;
}

export const usualCap: Cap = { heap: 128, peak: 400 };

// On Linux, maxRSS starts at that of the process which forked this one.
const reporter = `const { existsSync, readFileSync, writeFileSync } = require('node:fs');
process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const peak = Math.round(Number(/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? maxRSS) / 1024);
  writeFileSync(__dirname + '/usage.json', JSON.stringify({ peak, cpuMs: Math.round((userCPUTime + systemCPUTime) / 1000) }));
});`;

/** Starts a command under a cap. `finished` fails if it went past. SHOW_USAGE=1 prints what each one took. */
export function startCapped(cwd: string, args: string[], cap: Cap = usualCap) {
  const notes = scratch({ 'reporter.cjs': reporter });
  const flags = [`--max-old-space-size=${cap.heap}`, '--require', join(notes, 'reporter.cjs')];
  const running = start(process.execPath, [...flags, cliPath, ...args], cwd);
  async function finished(): Promise<Finished> {
    const ending = await running.finished;
    expect(ending.code, ending.stderr.slice(0, 2000)).toBeOneOf([0, 1, 2]);
    const usage = JSON.parse(readFileSync(join(notes, 'usage.json'), 'utf8'));
    if (process.env.SHOW_USAGE) console.log(JSON.stringify(usage));
    expect(usage.peak).toBeLessThan(cap.peak);
    return ending;
  }
  return { ...running, finished };
}
