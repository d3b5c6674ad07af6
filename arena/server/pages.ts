import serveStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packagePath } from '../installation.ts';
import type { Store } from '../store/store.ts';

/** The visualizer's one document. It reads the address, and says so where there is nothing. */
export function sendPage(reply: FastifyReply, status: number): FastifyReply {
  return reply.code(status).sendFile('index.html', { etag: false, lastModified: false });
}

/** Serves the visualizer: its files, and its one document at the address of each page. */
export async function addPages(app: FastifyInstance, store: Store): Promise<void> {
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
  const isTournament = (id: string): boolean => store.tournaments.has(id);
  const pages: Record<string, (id: string) => boolean> = {
    '/matches/:id': (id) => store.matches.has(id),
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
    app.get<{ Params: { id: string } }>(path, { schema: { hide: true } }, ({ params }, reply) =>
      sendPage(reply, exists(params.id) ? 200 : 404),
    );
  }
}
