import type { AddressInfo } from 'node:net';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { type FastifyBaseLogger, type FastifyError, type FastifyInstance, fastify } from 'fastify';
import { bundledGames } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import type { ApiError } from '../../protocol/api.ts';
import { type Limits, limits as usualLimits } from '../../protocol/limits.ts';
import { defaultClock } from '../../protocol/options.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Clock } from '../../protocol/values.ts';
import { version } from '../installation.ts';
import { explainStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { addApi } from './api.ts';
import { Gallery } from './gallery.ts';
import { hostCheck } from './hosts.ts';
import { LiveMatches } from './live-matches.ts';
import { Onlookers } from './onlookers.ts';
import { addPages, sendPage } from './pages.ts';
import { Rooms } from './rooms.ts';
import { acceptSockets, botDoor, watcherDoor } from './sockets.ts';

export interface ServerOptions {
  store: Store;
  logger: FastifyBaseLogger;
  /** 0 picks a free one. */
  port: number;
  host?: string;
  /** Names that it answers to, besides its own. */
  allowHosts?: readonly string[];
  games?: readonly Game[];
  /** For rooms that ask for none. */
  clock?: Clock;
  limits?: Partial<Limits>;
  /** For a server that is there to show a replay. It leaves no match to the next, and aborts none that was left. */
  passing?: boolean;
}

export interface Server {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** How many matches an earlier server had left, whose bots may now rejoin. */
  left: number;
  /** Hangs up, and says how many matches it leaves to the next server. The store stays open. */
  close(): Promise<number>;
}

export class PortTaken extends Refusal {}

const sweepMs = 2000;

const safetyHeaders = {
  'content-security-policy': "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'",
  'x-content-type-options': 'nosniff',
};

function failureOf(error: FastifyError | Refusal): [status: number, body: ApiError] {
  const { message } = error;
  if (error instanceof Refusal) {
    const { code } = error;
    return [code === 'not-found' ? 404 : code === 'forbidden' ? 403 : 400, { code, message }];
  }
  const status = error.statusCode ?? 500;
  if (status >= 500) return [status, { code: 'arena-fault', message: 'the arena failed; see its log' }];
  return [status, { code: status === 429 ? 'rate-limited' : 'bad-request', message }];
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      throw new PortTaken(`port ${port} is in use; stop what is using it, or choose another with --port`);
    }
    throw new Refusal(`cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  const shown = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${shown}:${(app.server.address() as AddressInfo).port}`;
}

/** Starts the match server, the HTTP API and the visualizer, on one port. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { store, logger, port, host = '127.0.0.1', games = bundledGames, clock = defaultClock } = options;
  const limits = { ...usualLimits, ...options.limits };
  const checkHost = hostCheck(host, options.allowHosts ?? []);
  const matches = new LiveMatches(store, games, options.passing ? { ...limits, rejoinMs: 0 } : limits, logger);
  const rooms = new Rooms(matches, { games, clock, limits });

  // Requests are logged a level below matches, so that `info` is not drowned by the visualizer's polling.
  const requestLogger = logger.child({}, { level: logger.level === 'info' ? 'warn' : logger.level });
  const app = fastify({
    loggerInstance: requestLogger,
    forceCloseConnections: true,
    requestTimeout: limits.requestMs,
    bodyLimit: limits.requestBodyBytes,
    http: { maxHeaderSize: limits.requestHeadBytes },
  });
  app.server.maxConnections = limits.openSockets;
  // Response schemas describe. Serializing by them would drop whatever a game or a later format adds.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.addHook('onRequest', async ({ headers }, reply) => {
    reply.headers(safetyHeaders);
    const refusal = checkHost(headers);
    if (refusal !== undefined) throw new Refusal(refusal, 'forbidden');
  });
  app.setErrorHandler<FastifyError | Refusal>((error, request, reply) => {
    const [status, body] = failureOf(error);
    if (status >= 500) request.log.error({ err: error }, 'a request failed');
    return reply.code(status).send(body);
  });
  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    if (method === 'GET' && headers.accept?.startsWith('text/html') && !url.startsWith('/api/')) {
      return sendPage(reply, 404);
    }
    throw new Refusal(`there is no ${method} ${quote(url)}; /api/openapi.json lists the routes`, 'not-found');
  });
  await app.register(rateLimit, { max: limits.requestsPerSecond, timeWindow: 1000 });
  await app.register(swagger, { openapi: { openapi: '3.1.0', info: { title: 'Matchyard', version } } });
  addApi(app, store, games, matches, new Onlookers(games));
  await addPages(app, store);
  const gallery = new Gallery(store.matches, games, limits, logger);
  const doors = { '/play': botDoor({ rooms, matches, limits, logger }), '/watch': watcherDoor(gallery, limits) };
  const hangUp = acceptSockets(app.server, doors, checkHost, logger);

  const url = await listen(app, host, port);
  function sweep(): void {
    try {
      // A tournament that shares the database may be killed, and its matches must not show as running for ever.
      store.closeOrphans();
      if (!options.passing) matches.sweep();
    } catch (error) {
      logger.warn(`could not close the matches of a process that has gone: ${explainStoreError(error)}`);
    }
  }
  sweep();
  const sweeping = setInterval(sweep, sweepMs);

  return {
    url,
    left: matches.left,
    async close(): Promise<number> {
      clearInterval(sweeping);
      try {
        return matches.close();
      } finally {
        gallery.close();
        await Promise.all([hangUp(), app.close()]);
      }
    },
  };
}
