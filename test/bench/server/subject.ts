import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Usage {
  /** User and system time, of all its threads. */
  cpuUs: number;
  rss: number;
  /** The heap in use, and buffers. */
  live: number;
}

/** A server in a process of its own. */
export interface Subject {
  url: string;
  /** With `collect`, it collects garbage before it reads its memory. */
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<void>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

async function launch(script: string, args: string[], nodeFlags: string[] = []): Promise<Subject> {
  const cwd = mkdtempSync(join(tmpdir(), 'matchyard-bench-'));
  const execArgv = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href, ...nodeFlags];
  const child = fork(script, args, { cwd, execArgv, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`${script} has ended: ${complaints}`)));
  died.catch(() => {});
  const [line] = await Promise.race([once(child.stdout, 'data'), died]);
  return {
    url: /http:\S+/.exec(String(line))[0].replace('http', 'ws'),
    async usage(collect = false) {
      child.send(collect);
      return (await Promise.race([once(child, 'message'), died]))[0];
    },
    async stop() {
      child.kill('SIGTERM');
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}

export const startEcho = (): Promise<Subject> => launch(here('echo.mjs'), []);

/** The real command, with its defaults and a database on disk. `PROFILE=folder` has it write a CPU profile there. */
export function startArena(): Promise<Subject> {
  const flags = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  return launch(here('../../../dist/arena/cli/main.js'), ['serve', '--port', '0'], flags);
}

/** The server's CPU time, in microseconds, for each of the things that `work` says it did. */
export async function cpuEach(subject: Subject, work: () => Promise<number>): Promise<number> {
  const before = await subject.usage();
  const count = await work();
  return ((await subject.usage()).cpuUs - before.cpuUs) / count;
}
