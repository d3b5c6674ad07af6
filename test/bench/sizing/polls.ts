import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { limits } from '../../../protocol/limits.ts';
import { printTable, shown } from '../figures.ts';
import type { Team } from './field.ts';
import type { Served } from './served.ts';

/** Under the limit on one address's requests in a second. */
const batch = 0.8 * limits.requestsPerSecond;

/** The requests that an open ladder page repeats, and a scrape. Each is asked for by a signed-in caller. */
export async function measurePolls(server: Served, field: readonly Team[]): Promise<void> {
  const plotted = field.slice(0, 6).map(({ id }) => `team=${id}`);
  const requests = [
    ['the contest', '/api/contest'],
    ['50 rows of the ladder', '/api/contest/ladder?limit=50'],
    [`${limits.pageSize} rows`, `/api/contest/ladder?limit=${limits.pageSize}`],
    ['the plot of 6 teams', `/api/contest/ratings?${plotted.join('&')}`],
    ['`/metrics`', '/metrics', server.organiser],
  ];
  const rows = [['request', 'CPU, ms', 'KB', 'gzipped']];
  for (const [name, path, token = field[0].token] of requests) {
    let [answer, cpuUs]: [Buffer, number] = [Buffer.alloc(0), 0];
    // The first two batches warm it up.
    for (let round = 0; round < 3; round++) {
      await sleep(1000);
      const before = await server.usage();
      for (let count = 0; count < batch; count++) answer = await server.call(token, path);
      cpuUs = (await server.usage()).cpuUs - before.cpuUs;
    }
    rows.push([
      name,
      ...[cpuUs / batch, answer.length, gzipSync(answer, { level: 1 }).length].map((n) => shown(n / 1000)),
    ]);
  }
  printTable(rows);
  console.log(`The server then holds ${shown((await server.usage()).rss / 1e6)} MB.\n`);
  await sleep(1000);
}
