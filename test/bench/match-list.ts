// Whether the match list is as quick with 100,000 matches as with 100.
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startServer } from '../../arena/server/server.ts';
import { openStore } from '../../arena/store/store.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { tileNames } from '../../games/volcanoes/index.ts';
import { storedMatch } from '../support/stored-matches.ts';

export interface Timing {
  name: string;
  /** CPU time of one request, server and client together, in the median round. */
  smallMs: number;
  largeMs: number;
  ratio: number;
  /** The most that the ratio may be. A route that is only reported has none. */
  target?: number;
}

const sizes = [100, 100_000];
const target = 1.5;
const rounds = 9;

/** Each gives as many matches from either database, so that only the search differs. */
const lists: [name: string, query: string, items: number][] = [
  ['the list', '', 50],
  ['its last page', 'after=51', 50],
  ['by game', 'game=winter&limit=10', 10],
  ['by tournament', 'tournament=cup&limit=10', 10],
  ['by bot', 'bot=ann&limit=10', 10],
  ['by two bots', 'bot=ann&bot=bob&limit=10', 10],
  ['by three bots', 'bot=cy&bot=di&bot=eve&limit=10', 10],
  ['by ending', 'ending=draw&limit=10', 10],
  ['by any forfeit', 'ending=forfeit&limit=10', 10],
  ['by status', 'status=aborted&limit=10', 10],
  ['by all four', 'game=volcanoes&tournament=cup&bot=ann&ending=decisive&limit=10', 10],
  ["a bot's last page", 'bot=ann&after=51&limit=10', 10],
  ['the oldest only, by bot', 'bot=founder', 1],
  ['the oldest only, by ending', 'ending=resign', 1],
  ['the oldest only, by common values', 'game=winter&bot=ann', 1],
  ['none: an unknown bot', 'bot=nobody', 0],
  ['none: busy bots that never met', 'bot=ann&bot=cy', 0],
  ['none: three that never met', 'bot=cy&bot=di&bot=bob', 0],
  ['none: common values', 'tournament=cup&bot=cy', 0],
  ['none: a common game and ending', 'game=winter&ending=draw', 0],
];

const others = [
  ['bots', '/api/bots?limit=10'],
  ["a bot's record", '/api/bots/record?name=ann'],
  ['played games', '/api/played-games'],
  ['openings, at the start', '/api/games/volcanoes/openings'],
  ['openings, two moves in', '/api/games/volcanoes/openings?move=N01&move=N02'],
];

function matchAt(index: number, chance) {
  if (index === 0) return storedMatch(['founder', 'ann'], [2, 1], { game: 'winter', forfeit: [0, 'resign'] });
  const tiles = [...new Set(Array.from({ length: 10 }, () => chance.pick(tileNames)))];
  const guest = `guest-${chance.int(200)}`;
  return [
    () => storedMatch(['ann', 'bob'], [1, 2], { tournament: 'cup', tiles }),
    () => storedMatch([guest, 'ann'], [1, 1], { tournament: `heat-${index >> 8}`, tiles }),
    () => storedMatch(['cy', 'di', 'eve', guest], [2, 1, 4, 3], { game: 'winter' }),
    () => storedMatch(['bob', guest], [2, 1], { game: 'snow-fight', forfeit: [0, 'timeout'] }),
    () => storedMatch([guest, 'cy'], 'aborted', { game: 'ascension' }),
  ][index % 5]();
}

function cpuMs(since?: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1000;
}

async function served(folder: string, size: number) {
  const store = openStore(join(folder, `${size}.db`));
  const chance = fastChance('bench');
  for (let from = 0; from < size; from += 5000) {
    const length = Math.min(5000, size - from);
    store.writer.insert(Array.from({ length }, (_, index) => matchAt(from + index, chance)));
  }
  const limits = { requestsPerSecond: 1e6 };
  const server = await startServer({ store, logger: pino({ level: 'silent' }), port: 0, limits });
  const agent = new Agent({ keepAlive: true });
  const ask = (path: string) =>
    new Promise<string>((resolve, reject) => {
      get(server.url + path, { agent }, async (response) => {
        const body = Buffer.concat(await response.toArray()).toString();
        if (response.statusCode === 200) resolve(body);
        else reject(new Error(`${path}: ${body}`));
      }).on('error', reject);
    });
  async function time(path: string, requests: number): Promise<number> {
    const before = process.cpuUsage();
    for (let sent = 0; sent < requests; sent++) await ask(path);
    return cpuMs(before) / requests;
  }
  return { ask, time, close: () => server.close().then(() => store.close()) };
}

/** The databases take turns, so that a busy machine costs both the same. */
async function compare(arenas, name: string, path: string, requests: number): Promise<Timing> {
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, arena] of arenas.entries()) times[index].push(await arena.time(path, requests));
  }
  const [smallMs, largeMs] = times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
  return { name, smallMs, largeMs, ratio: largeMs / smallMs };
}

export async function benchMatchList(): Promise<Timing[]> {
  const folder = mkdtempSync(join(tmpdir(), 'matchyard-bench-'));
  const arenas = [];
  try {
    for (const size of sizes) arenas.push(await served(folder, size));
    for (const arena of arenas) await arena.time('/api/matches', 500);
    const timings: Timing[] = [];
    for (const [name, query, items] of lists) {
      for (const arena of arenas) {
        const { length } = JSON.parse(await arena.ask(`/api/matches?${query}`)).items;
        if (length !== items) throw new Error(`"${name}" gave ${length} matches, not ${items}`);
      }
      timings.push({ ...(await compare(arenas, name, `/api/matches?${query}`, 40)), target });
    }
    const [smallMs, largeMs] = [await arenas[0].time(others[3][1], 1), await arenas[1].time(others[3][1], 1)];
    timings.push({ name: 'openings, first read after a start', smallMs, largeMs, ratio: largeMs / smallMs });
    for (const [name, path] of others) timings.push(await compare(arenas, name, path, 10));
    return timings;
  } finally {
    for (const arena of arenas) await arena.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
