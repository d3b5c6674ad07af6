import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { misfit } from '../../protocol/validator.ts';
import { Speaker } from './jobs.ts';
import { workerLimits } from './limits.ts';
import { keys } from './redis.ts';

export interface Heard {
  id: string;
  said: Speaker;
  silentMs: number;
}

/** Heartbeats go by Redis's clock, so the machines' own need not agree. */
async function timeOf(redis: Redis): Promise<number> {
  const [seconds, micros] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
}

/** Writes a heartbeat in the roster of coordinators or of workers. */
export async function sign(redis: Redis, roster: string, id: string, said: Speaker): Promise<void> {
  await redis.hset(roster, id, JSON.stringify({ ...said, at: await timeOf(redis) }));
}

function entryOf(id: string, text: string, now: number): Heard {
  try {
    const said = JSON.parse(text);
    if (Number.isFinite(said.at) && !misfit(Speaker, said, 'heartbeat')) return { id, said, silentMs: now - said.at };
  } catch {
    // It is swept away like any that is long dead.
  }
  return { id, said: { format: 0, name: id }, silentMs: Number.POSITIVE_INFINITY };
}

export async function readRoster(redis: Redis, roster: string): Promise<Heard[]> {
  const [entries, now] = await Promise.all([redis.hgetall(roster), timeOf(redis)]);
  return Object.entries(entries).map(([id, text]) => entryOf(id, text, now));
}

export function isLive({ silentMs }: Heard): boolean {
  return silentMs < workerLimits.silentMs;
}

export function isClosed({ said }: Heard): boolean {
  return 'closed' in said && said.closed === true;
}

/** Removes the queues of coordinators that have stopped or are long dead. Any process that sees one does so. */
export async function sweepCoordinators(redis: Redis, coordinators: readonly Heard[]): Promise<void> {
  for (const heard of coordinators) {
    if (heard.silentMs < (isClosed(heard) ? workerLimits.silentMs : workerLimits.abandonedMs)) continue;
    if (/^\w+$/.test(heard.id)) {
      const queue = new Queue(heard.id, {
        connection: redis,
        prefix: keys.queues,
        ...unchecked,
        skipMetasUpdate: true,
      });
      queue.on('error', () => {});
      await queue.obliterate({ force: true }).finally(() => queue.close());
    }
    await redis.hdel(keys.coordinators, heard.id);
  }
}

export async function sweepWorkers(redis: Redis, workers: readonly Heard[]): Promise<void> {
  const dead = workers.filter((heard) => !isLive(heard)).map(({ id }) => id);
  if (dead.length > 0) await redis.hdel(keys.workers, ...dead);
}

/** The coordinator's own queue checks Redis's version and settings, and need not be echoed. */
const unchecked = { skipVersionCheck: true };

/** Calls `beat` every second, unless Redis is away or the last call still waits for it. Returns what stops that. */
export function everyBeat(redis: Redis, beat: () => Promise<void>, onError: (error: unknown) => void): () => void {
  let waiting = false;
  const timer = setInterval(async () => {
    if (waiting || redis.status !== 'ready') return;
    waiting = true;
    await beat().catch(onError);
    waiting = false;
  }, workerLimits.beatMs);
  return () => clearInterval(timer);
}
