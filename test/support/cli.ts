import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cliPath = `${root}dist/arena/cli/main.js`;
export const tsxLoader = createRequire(import.meta.url).resolve('tsx');

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcess;
  finished: Promise<Finished>;
  /** Waits until stdout or stderr has this, and gives the match. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
}

/** Starts a process, which is killed when the test ends if it is still there. */
export function start(
  command: string,
  args: string[],
  cwd: string,
  env = process.env,
  options: SpawnOptions = {},
): Running {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, cwd, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const finished = new Promise<Finished>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
  });
  onTestFinished(() => void child.kill('SIGKILL'));

  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      function look() {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) resolve(match);
      }
      look();
      child.stdout.on('data', look);
      child.stderr.on('data', look);
      child.on('close', () =>
        reject(new Error(`it ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)),
      );
    });
  return { child, finished, printed };
}

export function startCli(cwd: string, ...args: string[]): Running {
  return start(process.execPath, [cliPath, ...args], cwd);
}

export function cli(cwd: string, ...args: string[]): Promise<Finished> {
  return startCli(cwd, ...args).finished;
}

/** Runs a command that must succeed with `--json`, and gives its document. */
export async function cliJson(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = await cli(cwd, ...args, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function exported(cwd: string, id: string) {
  return JSON.parse((await cli(cwd, 'export', id)).stdout);
}

/** Runs `matchyard serve` on a free port. */
export async function serveCli(cwd: string, ...args: string[]): Promise<Running & { url: string }> {
  const running = startCli(cwd, 'serve', '--port', '0', ...args);
  const [url] = await running.printed(/http:\/\/127\.0\.0\.1:\d+/);
  return { ...running, url };
}
