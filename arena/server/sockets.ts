import { type IncomingHttpHeaders, type Server, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { Connection, type Venue } from './connection.ts';

const goingAway = 1001;

function turnAway(socket: Socket, status: number, reason: string): void {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', 'Content-Type: text/plain'];
  socket.end(`${head.join('\r\n')}\r\nContent-Length: ${Buffer.byteLength(reason)}\r\n\r\n${reason}`, () =>
    socket.destroy(),
  );
}

/** Takes bots at /play. Returns a function that hangs up on them all. */
export function acceptBots(
  server: Server,
  venue: Venue,
  checkHost: (headers: IncomingHttpHeaders) => string | undefined,
): () => Promise<void> {
  const { limits } = venue;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes, perMessageDeflate: false });

  server.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    const refusal = checkHost(request.headers);
    if (refusal !== undefined) return turnAway(socket, 403, refusal);
    if (request.url?.split('?')[0] !== '/play') return turnAway(socket, 404, 'bots connect to /play');
    if (sockets.clients.size >= limits.connections) {
      return turnAway(socket, 503, `the server has its limit of ${limits.connections} connections`);
    }
    // The kernel answers these probes, so a bot that stands at a breakpoint stays connected. It could not pong.
    socket.setKeepAlive(true, 30_000);
    const scheme = request.headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
    const origin = `${scheme}://${request.headers.host}`;
    sockets.handleUpgrade(request, socket, head, (webSocket) => new Connection(webSocket, origin, venue));
  });

  return async () => {
    for (const client of sockets.clients) client.close(goingAway, 'the server is stopping');
    const timer = setTimeout(() => {
      for (const client of sockets.clients) client.terminate();
    }, 500);
    await new Promise((resolve) => sockets.close(resolve));
    clearTimeout(timer);
  };
}
