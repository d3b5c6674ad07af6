import type { IncomingHttpHeaders } from 'node:http';
import serveStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packagePath } from '../installation.ts';
import type { Store } from '../store/store.ts';
import type { Policy } from './policy.ts';

type Exists = (id: string, headers: IncomingHttpHeaders) => boolean;

/** The visualizer's one document. It reads the address, and says so where there is nothing. */
export function sendPage(reply: FastifyReply, status: number): FastifyReply {
  return reply.code(status).sendFile('index.html', { etag: false, lastModified: false });
}

/** Serves the visualizer: its files, and its one document at the address of each page. */
export async function addPages(app: FastifyInstance, store: Store, policy: Policy): Promise<void> {
  await app.register(serveStatic, {
    root: packagePath('dist/visualizer'),
    preCompressed: true,
    cacheControl: false,
    // An asset has a hash of its content in its name.
    setHeaders: (response, path) =>
      response.setHeader(
        'cache-control',
        /[\\/]assets[\\/][^\\/]+$/.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });

  const always = (): boolean => true;
  const inContest = (): boolean => policy.contest !== undefined;
  const isTournament: Exists = (id, headers) => store.tournaments.has(id) && !policy.hides(id, headers);
  const pages: Record<string, Exists> = {
    '/matches/:id': (id, headers) =>
      store.matches.has(id) && !policy.hides(store.matches.summary(id).tournament, headers),
    '/contest': inContest,
    '/contest/*': inContest,
    '/tournaments': always,
    '/tournaments/:id': isTournament,
    '/tournaments/:id/projector': isTournament,
    '/live': always,
    '/bots': always,
    '/bot': always,
    '/games': always,
    '/games/:id': always,
    '/games/:id/api': always,
    '/games/:id/openings': always,
    '/play': always,
    '/open': always,
  };
  for (const [path, exists] of Object.entries(pages)) {
    app.get<{ Params: { id: string } }>(path, { schema: { hide: true } }, ({ params, headers }, reply) =>
      sendPage(reply, exists(params.id, headers) ? 200 : 404),
    );
  }
}
