import { type IncomingHttpHeaders, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { BaseLogger } from 'pino';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { closeCodes } from './closing.ts';
import { Connection, type Venue } from './connection.ts';
import { statusOf } from './failures.ts';
import type { Gallery } from './gallery.ts';

/** A path that takes WebSockets. Each counts its own. */
interface Door {
  sockets: WebSocketServer;
  limit: number;
  /** What the limit counts. */
  noun: string;
  /** Throws a `Refusal`, or gives what to do with the socket. */
  admit(request: IncomingMessage): (socket: WebSocket) => void;
}

function socketsOf(maxPayload: number, { messageFragments: maxFragments }: Limits): WebSocketServer {
  return new WebSocketServer({ noServer: true, maxPayload, maxFragments, perMessageDeflate: false });
}

export function botDoor(venue: Venue): Door {
  return {
    sockets: socketsOf(venue.limits.messageBytes, venue.limits),
    limit: venue.limits.connections,
    noun: 'connections',
    admit({ headers }) {
      const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
      return (socket) => new Connection(socket, `${scheme}://${headers.host}`, venue);
    },
  };
}

export function watcherDoor(gallery: Gallery, limits: Limits): Door {
  return {
    sockets: socketsOf(limits.watcherMessageBytes, limits),
    limit: limits.watchers,
    noun: 'watchers',
    admit: ({ url = '', headers }) => gallery.admit(new URLSearchParams(url.replace(/^[^?]*/, '')), headers),
  };
}

function turnAway(socket: Socket, status: number, reason: string): void {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', 'Content-Type: text/plain'];
  socket.end(`${head.join('\r\n')}\r\nContent-Length: ${Buffer.byteLength(reason)}\r\n\r\n${reason}`, () =>
    socket.destroy(),
  );
}

async function shut({ sockets }: Door): Promise<void> {
  for (const client of sockets.clients) client.close(closeCodes.goingAway, 'the server is stopping');
  const timer = setTimeout(() => {
    for (const client of sockets.clients) client.terminate();
  }, 500);
  await new Promise((resolve) => sockets.close(resolve));
  clearTimeout(timer);
}

/** Takes WebSockets at these paths. Returns a function that hangs up on them all. */
export function acceptSockets(
  server: Server,
  byPath: Record<string, Door>,
  checkHost: (headers: IncomingHttpHeaders) => string | undefined,
  logger: Pick<BaseLogger, 'error'>,
): () => Promise<unknown> {
  const doors = new Map(Object.entries(byPath));

  function doorFor({ headers, url = '' }: IncomingMessage): Door {
    const refusal = checkHost(headers);
    if (refusal !== undefined) throw new Refusal(refusal, 'forbidden');
    const door = doors.get(url.replace(/\?.*/, ''));
    if (!door) throw new Refusal('bots connect to /play, and spectators to /watch', 'not-found');
    const { sockets, limit, noun } = door;
    if (sockets.clients.size >= limit) throw new Refusal(`the server has its limit of ${limit} ${noun}`, 'full');
    return door;
  }

  server.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    try {
      const door = doorFor(request);
      const welcome = door.admit(request);
      // The kernel answers these probes, so a bot that stands at a breakpoint stays connected. It could not pong.
      socket.setKeepAlive(true, 30_000);
      door.sockets.handleUpgrade(request, socket, head, welcome);
    } catch (error) {
      if (error instanceof Refusal) return turnAway(socket, statusOf(error), error.message);
      logger.error({ err: error }, 'a connection could not be taken');
      turnAway(socket, 500, 'the arena failed; see its log');
    }
  });

  return () => Promise.all([...doors.values()].map(shut));
}
