import { once } from 'node:events';
import type { TestContext } from 'vitest';
import { type Running, start, startCli } from './cli.ts';
import { freePort } from './ports.ts';
import { needs } from './programs.ts';
import { scratch } from './scratch.ts';

export interface TestRedis {
  url: string;
  /** Kills it. It keeps nothing on disk, so all that it held is lost. */
  stop(): Promise<void>;
  /** Starts it again, on the same port. */
  start(): Promise<void>;
}

/** Starts Redis on a free loopback port, until the test ends. */
export async function startRedis(context: TestContext, { password }: { password?: string } = {}): Promise<TestRedis> {
  needs('redis-server', context);
  const folder = scratch();
  let [port, server] = [0, undefined as Running | undefined];
  async function launch() {
    const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--appendonly', 'no'];
    server = start('redis-server', [...args, ...(password ? ['--requirepass', password] : [])], folder);
    await server.printed(/Ready to accept connections/);
  }
  for (let tries = 1; ; tries++) {
    port = await freePort();
    try {
      await launch();
      break;
    } catch (error) {
      // Another test may have taken the port meanwhile.
      if (tries === 3) throw error;
    }
  }
  return {
    url: `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`,
    async stop() {
      server.child.kill('SIGKILL');
      await once(server.child, 'close');
    },
    start: launch,
  };
}

/** Runs `matchyard worker` in an empty folder, until the test ends. It has signed in when this returns. */
export async function startWorker(url: string, ...args: string[]): Promise<Running> {
  const worker = startCli(scratch(), 'worker', '--redis', url, ...args);
  await worker.printed(/Worker \S+ is ready/);
  return worker;
}
