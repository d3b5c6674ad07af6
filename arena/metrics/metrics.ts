import { statfsSync, statSync } from 'node:fs';
import { Type } from '@sinclair/typebox';
import type { FastifyInstance } from 'fastify';
import { version } from '../installation.ts';
import { failure } from '../server/api-parts.ts';
import type { Store } from '../store/store.ts';
import { type ContestFigures, contestFigures } from './contest.ts';
import { by, exposition, type Figure, single } from './figure.ts';
import { ProcessWatch } from './process.ts';
import { countRequests } from './requests.ts';

export type { ContestFigures };

/** Each is asked at a scrape and at no other time, so that playing a match pays nothing for the metrics. */
export interface MetricSources {
  store: Store;
  liveMatches(): number;
  sockets(): { bots: number; watchers: number };
  contest?: () => ContestFigures;
}

/** To the byte, growth would count the secret orders of a quiet server's match as they are stored. */
const wholeMiB = (bytes: number): number => Math.ceil(bytes / 2 ** 20) * 2 ** 20;

/** A scrape goes on without them if the file has been moved. */
function diskFigures(file: string): Figure[] {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (sizeOf(file) === 0) return [];
  const { bavail, bsize } = statfsSync(file);
  return [
    single(
      'matchyard_database_bytes',
      'The database and its -wal file.',
      wholeMiB(sizeOf(file) + sizeOf(`${file}-wal`)),
    ),
    single('matchyard_disk_free_bytes', "The room left on the database's disk.", wholeMiB(bavail * bsize)),
  ];
}

function serverFigures({ store, liveMatches, sockets }: MetricSources): Figure[] {
  const stored = store.matches.games().map(({ id, matches }) => [id, matches] as const);
  const { failure: failing } = store.commits;
  const failingSeconds = failing ? (performance.now() - failing.since) / 1000 : 0;
  return [
    by('version', 'matchyard_build_info', 'Always 1, with the version as its label.', [[version, 1]]),
    by('game', 'matchyard_matches_total', 'Matches in the database, ended or not.', stored),
    single('matchyard_live_matches', 'Matches under way between bots that joined over a socket.', liveMatches()),
    by('kind', 'matchyard_sockets', 'Open WebSockets.', Object.entries(sockets())),
    single('matchyard_database_failing_seconds', 'How long writes have been failing, or 0.', failingSeconds),
    ...(store.lasting ? diskFigures(store.file) : []),
  ];
}

/** Adds `GET /metrics`, and counts the requests to every route. */
export function addMetrics(app: FastifyInstance, sources: MetricSources): { close(): void } {
  const requestFigures = countRequests(app);
  const watch = new ProcessWatch();
  const answer = { description: 'One sample a line.', content: { 'text/plain': { schema: Type.String() } } };
  app.get(
    '/metrics',
    {
      config: { access: 'organiser' },
      schema: { summary: "The server's figures, for Prometheus", response: { 200: answer, ...failure } },
    },
    async (_, reply) => {
      const { type, text } = await exposition([
        ...serverFigures(sources),
        ...(sources.contest ? contestFigures(sources.contest()) : []),
        ...requestFigures(),
        ...watch.figures(),
      ]);
      return reply.type(type).header('cache-control', 'no-store').send(text);
    },
  );
  return { close: () => watch.close() };
}
