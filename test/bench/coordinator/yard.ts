import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { readProc, statOf } from '../../../dist/arena/process-stat.js';
import { freePort } from '../../support/ports.ts';

const cli = fileURLToPath(new URL('../../../dist/arena/cli/main.js', import.meta.url));

export type Started = ChildProcess & { output: string };

export async function until<T>(look: () => T | Promise<T>, what: string): Promise<T> {
  for (const deadline = performance.now() + 180_000; performance.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** In ms, of all its threads, and of the children that it has outlived. */
export function cpuOf(pid: number): { own: number; reaped: number } {
  const stat = readProc(`${pid}`, 'stat');
  const [user = 0, system = 0, ...children] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 15)
    .map(Number);
  return { own: 10 * (user + system), reaped: 10 * children.reduce((sum, ticks) => sum + ticks, 0) };
}

/** Of all that a process has started, alive or not. */
export function cpuBelow(
  pid: number,
  all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf),
): number {
  const children = all.filter(({ parent }) => parent === pid);
  return children.reduce((sum, child) => sum + cpuOf(child.pid).own + cpuBelow(child.pid, all), cpuOf(pid).reaped);
}

/** A folder, a Redis on loopback, and the processes that use them. */
export class Yard {
  readonly folder = mkdtempSync(join(tmpdir(), 'matchyard-'));
  readonly #running = new Set<Started>();
  url: string;
  server: Started;
  redis: Redis;
  redisVersion: string;

  static async open(): Promise<Yard> {
    const [yard, port] = [new Yard(), await freePort()];
    yard.url = `redis://127.0.0.1:${port}`;
    yard.server = await yard.#start(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''],
      /Ready to accept/,
    );
    yard.redis = new Redis(yard.url);
    yard.redisVersion = /redis_version:(\S+)/.exec(await yard.redis.info('server'))[1];
    return yard;
  }

  /** Runs a command of ours with this Redis, and waits until it has printed `ready`. */
  run(args: string[], ready: RegExp): Promise<Started> {
    return this.#start(process.execPath, [cli, ...args, '--redis', this.url], ready);
  }

  worker(): Promise<Started> {
    return this.run(['worker', '--jobs', '1'], /is ready/);
  }

  async bytesReceived(): Promise<number> {
    return Number(/total_net_input_bytes:(\d+)/.exec(await this.redis.info('stats'))[1]);
  }

  async stop(child: Started, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.#running.has(child) && child.kill(signal)) await once(child, 'close');
  }

  async close(): Promise<void> {
    this.redis.disconnect();
    for (const child of [...this.#running].reverse()) await this.stop(child);
    rmSync(this.folder, { recursive: true });
  }

  async #start(program: string, args: string[], ready: RegExp): Promise<Started> {
    const child = Object.assign(spawn(program, args, { cwd: this.folder, stdio: ['ignore', 'pipe', 'pipe'] }), {
      output: '',
    });
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (child.output += text));
    this.#running.add(child);
    child.on('close', () => this.#running.delete(child));
    await until(() => ready.test(child.output) || !this.#running.has(child), `${program} to start`);
    if (!this.#running.has(child)) throw new Error(`${args.join(' ')} ended:\n${child.output}`);
    return child;
  }
}
