import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { readProc, statOf } from '../../../arena/process-stat.ts';
import type { Usage } from '../server/subject.ts';

const cliPath = fileURLToPath(new URL('../../../dist/arena/cli/main.js', import.meta.url));

export function matchyard(cwd: string, ...args: string[]): string {
  return execFileSync(process.execPath, [cliPath, ...args], { cwd, stdio: 'pipe', encoding: 'utf8' });
}

/** What a database holds, whether or not its -wal file has been moved into it. */
export function storedBytes(file: string): number {
  const db = new Sqlite(file);
  const read = (pragma: string): number => Number(db.pragma(pragma, { simple: true }));
  const bytes = (read('page_count') - read('freelist_count')) * read('page_size');
  db.close();
  return bytes;
}

export function cpuMsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export interface Served {
  /** Throws unless the answer is a success. */
  call(token: string, path: string, body?: Uint8Array): Promise<Buffer>;
  usage(): Promise<Usage>;
  /** Watches the processes under the server, until what it returns is called. */
  watchBots(): () => { cpuMs: number; peakBytes: number };
  organiser: string;
  stop(): Promise<void>;
}

function residentBytes(pid: string): number {
  try {
    return 4096 * Number(readFileSync(`/proc/${pid}/statm`, 'latin1').split(' ')[1]);
  } catch {
    return 0;
  }
}

/**
 * The kernel gives nobody the times of processes that die with their sandbox, so they are read as they run. Each may
 * lose its last 10 ms, and as much again to rounding.
 */
function watchUnder(root: number): () => { cpuMs: number; peakBytes: number } {
  const pids = (): string[] => readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const [met, ticks] = [new Set(pids()), new Map([[String(root), 0]])];
  let peakBytes = 0;
  const timer = setInterval(() => {
    for (const pid of pids().filter((one) => !met.has(one))) {
      met.add(pid);
      if (ticks.has(String(statOf(pid).parent))) ticks.set(pid, 0);
    }
    const bots = [...ticks.keys()].slice(1);
    for (const pid of bots) {
      const [user, system] = readProc(pid, 'stat').split(') ').at(-1).split(' ').slice(11, 13).map(Number);
      if (system !== undefined) ticks.set(pid, user + system);
    }
    peakBytes = Math.max(peakBytes, ...bots.map(residentBytes));
  }, 10);
  return () => {
    clearInterval(timer);
    return { cpuMs: 10 * [...ticks.values()].reduce((sum, count) => sum + count), peakBytes };
  };
}

/** The real command on the folder's contest, with its sandbox, and one match at a time. */
export async function serveContest(cwd: string): Promise<Served> {
  const args = ['serve', '--contest', 'contest.json', '--port', '0', '--jobs', '1', '--json'];
  const execArgv = ['--import', new URL('../server/probe.mjs', import.meta.url).href];
  const child = fork(cliPath, args, { cwd, execArgv, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`the server has ended: ${complaints}`)));
  died.catch(() => {});
  const { url, organiserToken } = JSON.parse((await Promise.race([once(child.stdout, 'data'), died]))[0]);
  return {
    organiser: organiserToken,
    async call(token, path, body) {
      const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/zip' }) };
      const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body });
      const bytes = Buffer.from(await response.arrayBuffer());
      if (!response.ok) throw new Error(`${path}: ${bytes}`);
      return bytes;
    },
    async usage() {
      child.send(false);
      return (await Promise.race([once(child, 'message'), died]))[0];
    },
    watchBots: () => watchUnder(child.pid),
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}
