import type { AddressInfo } from 'node:net';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import { type FastifyBaseLogger, type FastifyError, type FastifyInstance, fastify } from 'fastify';
import { bundledGames } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { type Limits, limits as usualLimits } from '../../protocol/limits.ts';
import { defaultClock } from '../../protocol/options.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Clock } from '../../protocol/values.ts';
import { version } from '../installation.ts';
import { addMetrics } from '../metrics/metrics.ts';
import { explainStoreError } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { addApi } from './api.ts';
import { failureOf } from './failures.ts';
import { Gallery } from './gallery.ts';
import { hostCheck } from './hosts.ts';
import { LiveMatches } from './live-matches.ts';
import { Onlookers } from './onlookers.ts';
import { addPages, sendPage } from './pages.ts';
import { type Hosting, openPolicy } from './policy.ts';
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
  contest?: Hosting;
  /** Takes a client's address from the `X-Forwarded-For` of one proxy in front. */
  trustProxy?: boolean;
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
  const { contest, contest: { policy = openPolicy } = {} } = options;
  const limits = { ...usualLimits, ...options.limits };
  const checkHost = hostCheck(host, options.allowHosts ?? []);
  const matches = new LiveMatches(store, games, options.passing ? { ...limits, rejoinMs: 0 } : limits, logger);
  const rooms = new Rooms(matches, { games, clock, limits });

  // Requests are logged a level below matches, so that `info` is not drowned by the visualizer's polling.
  const requestLogger = logger.child({}, { level: logger.level === 'info' ? 'warn' : logger.level });
  const app = fastify({
    loggerInstance: requestLogger,
    forceCloseConnections: true,
    requestTimeout: contest ? limits.uploadMs : limits.requestMs,
    trustProxy: options.trustProxy ? (_, hop) => hop === 0 : false,
    bodyLimit: limits.requestBodyBytes,
    http: { maxHeaderSize: limits.requestHeadBytes, headersTimeout: limits.requestMs },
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
    const [status, body] = failureOf(error, request.routeOptions.bodyLimit);
    if (status === 401) reply.header('www-authenticate', 'Bearer');
    if (status >= 500) request.log.error({ err: error }, 'a request failed');
    return reply.code(status).send(body);
  });
  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    if (method === 'GET' && headers.accept?.startsWith('text/html') && !url.startsWith('/api/')) {
      return sendPage(reply, 404);
    }
    if (!contest && url.startsWith('/api/contest')) throw new Refusal('this server hosts no contest', 'not-found');
    throw new Refusal(`there is no ${method} ${quote(url)}; /api/openapi.json lists the routes`, 'not-found');
  });
  await app.register(rateLimit, {
    max: limits.requestsPerSecond,
    timeWindow: 1000,
    // A whole hall of teams may share one address.
    keyGenerator: contest && (({ headers, ip }): string => policy.accountOf?.(headers) ?? ip),
  });
  const components = contest && { securitySchemes: { token: { type: 'http', scheme: 'bearer' } as const } };
  await app.register(swagger, { openapi: { openapi: '3.1.0', info: { title: 'Matchyard', version }, components } });
  await contest?.addRoutes(app);
  addApi(app, store, games, matches, new Onlookers(games), policy);
  await addPages(app, store, policy);
  const gallery = new Gallery(store.matches, games, limits, logger, policy);
  const [bots, watchers] = [botDoor({ rooms, matches, policy, limits, logger }), watcherDoor(gallery, limits)];
  const metrics = addMetrics(app, {
    store,
    liveMatches: () => matches.count,
    sockets: () => ({ bots: bots.sockets.clients.size, watchers: watchers.sockets.clients.size }),
    contest: contest?.figures,
  });
  app.addHook('onClose', async () => metrics.close());
  const hangUp = acceptSockets(app.server, { '/play': bots, '/watch': watchers }, checkHost, logger);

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
