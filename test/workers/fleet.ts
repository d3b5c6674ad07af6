import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { onTestFinished, vi } from 'vitest';
import { resolveEntrant } from '../../arena/runner/entrants.ts';
import { openStore } from '../../arena/store/store.ts';
import { openRemoteRunner } from '../../arena/workers/remote-runner.ts';
import { findGame } from '../../games/catalog.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { rawBot } from '../support/bots.ts';
import { scratch } from '../support/scratch.ts';

export const until = <T>(look: () => T | Promise<T>) => vi.waitUntil(look, { timeout: 100_000, interval: 25 });

/** A client of the test's own Redis. */
export function clientOf(url: string): Redis {
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 50 }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** A bot that notes each match that it starts and its worker's pid, and makes no move until its gate is opened. */
export function gatedBot(then = '') {
  const folder = scratch();
  const [starts, gate] = [join(folder, 'starts'), join(folder, 'gate')];
  const source = rawBot({
    top: "import { appendFileSync, existsSync } from 'node:fs';",
    start: `appendFileSync(${JSON.stringify(starts)}, JSON.stringify({ match: message.match, worker: process.ppid, pid: process.pid }) + '\\n');
      ${then};
      while (!existsSync(${JSON.stringify(gate)})) await new Promise((resolve) => setTimeout(resolve, 20));`,
  });
  writeFileSync(join(folder, 'gated.mjs'), source);
  const started = (): { match: string; worker: number; pid: number }[] =>
    existsSync(starts)
      ? readFileSync(starts, 'utf8')
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line))
      : [];
  return {
    path: join(folder, 'gated.mjs'),
    started,
    /** Waits for its `count`th start. */
    start: (count = 1) => until(() => started()[count - 1]),
    open: () => writeFileSync(gate, ''),
  };
}

/** A coordinator in this process, with a database of its own. */
export async function coordinator(url: string, options = {}) {
  const [game, store, told] = [findGame('volcanoes'), openStore(':memory:'), [] as string[]];
  const runner = await openRemoteRunner({
    redis: url,
    game,
    startupMs: null,
    tell: (line) => told.push(line),
    ...options,
  });
  onTestFinished(async () => {
    await runner.close();
    store.close();
  });
  const entrant = (bot) => (typeof bot === 'string' ? resolveEntrant(bot, game.id) : bot);
  function play(bots, seed = 'seed', key?: string) {
    const clock = { bankMs: null, incrementMs: 0, turnMs: null };
    const terms = { settings: resolveSettings(game, {}, 2), clock, seeds: matchSeeds(seed, 2), key };
    return runner.play(bots.map(entrant), terms, store.writer.newLog());
  }
  return { runner, store, told, entrant, play };
}
