import { type ChildProcess, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { readProc, statOf } from '../../arena/process-stat.ts';

const cliPath = fileURLToPath(new URL('../../dist/arena/cli/main.js', import.meta.url));

export interface Command {
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  /** Gives the exit code, or null after a signal. */
  exited: Promise<number | null>;
}

/** Starts `matchyard` in the run's folder. It and all that it starts have that folder in their environment. */
export function matchyard(folder: string, args: string[], nodeFlags: string[] = []): Command {
  const child = spawn(process.execPath, [...nodeFlags, cliPath, ...args], {
    cwd: folder,
    env: { ...process.env, SOAK_FOLDER: folder },
    stdio: ['ignore', 'pipe', 'pipe', ...(nodeFlags.length > 0 ? (['ipc'] as const) : [])],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  return { child, output, exited: new Promise((resolve) => child.on('close', resolve)) };
}

/** Looks until `isSo`, and gives whether it came to be so in time. */
export async function within(ms: number, isSo: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const deadline = performance.now() + ms; performance.now() < deadline; await sleep(50)) {
    if (await isSo()) return true;
  }
  return false;
}

/** The live processes that this run started, at any remove. Only Linux can tell. */
export function processesOf(folder: string): number[] {
  if (process.platform !== 'linux') return [];
  return readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && statOf(pid).alive)
    .filter((pid) => readProc(pid, 'environ').includes(`SOAK_FOLDER=${folder}\0`))
    .map(Number);
}

export function endProcessesOf(folder: string): void {
  for (const pid of processesOf(folder)) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {}
  }
}
