import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { onFixtureHost } from './sets.ts';

/** The command line of some release, on one database. It runs in `/`, since a tournament stores where it was started. */
export class Build {
  readonly #main: string;
  readonly #db: string;

  constructor(main: string, db: string) {
    [this.#main, this.#db] = [main, db];
  }

  run(args: string[], exitCodes: number[] = [0]): string {
    try {
      return execFileSync(process.execPath, this.#words(args), {
        cwd: '/',
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: 1 << 26,
      });
    } catch (error) {
      const { status, stdout } = error as { status: number; stdout: string };
      if (exitCodes.includes(status)) return stdout;
      throw error;
    }
  }

  start(args: string[]): ChildProcess {
    const child = spawn(process.execPath, this.#words(args), { cwd: '/', stdio: ['ignore', 'pipe', 'ignore'] });
    process.on('exit', () => child.kill('SIGKILL'));
    return child;
  }

  async serve(flags = ['--clock', 'off']): Promise<{ child: ChildProcess; url: string; organiserToken?: string }> {
    const child = this.start(['serve', '--port', '0', '--json', ...flags]);
    const [printed] = await once(child.stdout, 'data');
    return { child, ...JSON.parse(String(printed)) };
  }

  #words(args: string[]): string[] {
    return [...onFixtureHost, this.#main, ...args, ...(args[0] === 'games' ? [] : ['--db', this.#db])];
  }
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  child.kill(signal);
  await once(child, 'exit');
}

export async function get(url: string) {
  return (await fetch(url)).json();
}

export async function until(what: string, isSo: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; tries < 1200; tries++) {
    if (await isSo()) return;
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`);
}
