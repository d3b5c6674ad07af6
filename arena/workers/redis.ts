import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { spanOf } from '../../protocol/text.ts';
import { addressOf, type RedisAddress } from './address.ts';
import { workerLimits } from './limits.ts';

/** Every key and channel of ours. A coordinator's BullMQ queue is named by its id, under `queues`. */
export const keys = {
  queues: 'matchyard:queue',
  coordinators: 'matchyard:coordinators',
  workers: 'matchyard:workers',
  result: (job: string): string => `matchyard:result:${job}`,
  bundle: (hash: string): string => `matchyard:bundle:${hash}`,
  /** Tells a coordinator the ids of its jobs that have a result. */
  done: (coordinator: string): string => `matchyard:done:${coordinator}`,
  /** Tells it the hashes of the bundles that a worker lacks. */
  wanted: (coordinator: string): string => `matchyard:wanted:${coordinator}`,
} as const;

const hungUp = 'it closed the connection; if it speaks TLS, write rediss://';

function explain(error: unknown, { password }: RedisAddress): string {
  const [message, { code = '' }] = [messageOf(error), error as NodeJS.ErrnoException];
  if (/^(NOAUTH|WRONGPASS)/.test(message))
    return password ? 'it refuses the password' : 'it needs a password, as in redis://:PASSWORD@HOST';
  if (code === 'ECONNREFUSED') return 'nothing is listening there';
  if (code === 'ECONNRESET' || code === 'EPIPE') return hungUp;
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'no host of that name was found';
  if (/^(Protocol error|Unknown RESP type)/.test(message)) return 'what listens there is not Redis';
  // A server that does not know a command quotes its arguments.
  return password ? message.replaceAll(password, '***') : message;
}

/** Any user of the machine can list the command lines of its processes. */
function hideFromProcessList(url: string, { password, shown }: RedisAddress): void {
  const words = process.argv.slice(2);
  if (!password || !words.some((word) => word.includes(url))) return;
  process.title = ['matchyard', ...words.map((word) => word.replace(url, shown))].join(' ');
}

/** Connects, or refuses with the reason. From then on it reconnects for as long as it takes, and commands wait. */
export async function connect(url: string, tell: (line: string) => void): Promise<Redis> {
  const address = addressOf(url);
  const { host, port, db, username, password, tls, shown } = address;
  hideFromProcessList(url, address);
  let [opened, away] = [false, false];
  const redis = new Redis({
    host,
    port,
    db,
    username,
    password,
    tls: tls ? { servername: isIP(host) ? undefined : host } : undefined,
    protocol: 2,
    maxRetriesPerRequest: null,
    socketTimeout: workerLimits.unansweredMs,
    disconnectTimeout: 100,
    retryStrategy: (tries) => (opened ? Math.min(100 * tries, workerLimits.beatMs) : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, workerLimits.connectMs, `it did not answer in ${spanOf(workerLimits.connectMs)}`);
      redis.on('error', reject).once('end', () => reject(hungUp));
      redis.once('ready', () => redis.hlen(keys.workers).then(resolve, reject));
    });
  } catch (error) {
    redis.disconnect();
    throw new Refusal(`cannot use Redis at ${shown}: ${explain(error, address)}`);
  } finally {
    clearTimeout(timer);
  }
  opened = true;
  redis.on('reconnecting', () => {
    if (!away) tell(`Redis at ${shown} is away; waiting for it`);
    away = true;
  });
  redis.on('ready', () => {
    if (away) tell('Redis is back');
    away = false;
  });
  return redis;
}

/** Waits for last words to Redis, but not for a Redis that is away. What they would have removed is swept later. */
export async function parting(redis: Redis, words: () => Promise<unknown>): Promise<void> {
  const said = words().catch(() => {});
  if (redis.status === 'ready') await Promise.race([said, sleep(workerLimits.partingMs, undefined, { ref: false })]);
}

/** Tells of errors that are tried again anyway, and not twice in a row of the same. Lost connections are told of apart. */
export function troubleTeller(redis: Redis, tell: (line: string) => void): (error: unknown) => void {
  let last = '';
  return (error) => {
    const message = messageOf(error).replace(/ script: .*/s, '');
    if (redis.status !== 'ready' || message === last || Object(error).name !== 'ReplyError') return;
    last = message;
    tell(`warning: Redis says: ${message}`);
  };
}
