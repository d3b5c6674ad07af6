import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { Rules } from '../games/kit/game.ts';
import { limits } from '../protocol/limits.ts';
import type { ArenaMessage, BotMessage, JoinMessage } from '../protocol/messages.ts';
import { defaultPort } from '../protocol/options.ts';
import { messageOf, Refusal } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';
import { protocolVersion } from '../protocol/versions.ts';
import { type Bot, type End, hooksOf, type SettingsOf } from './bot.ts';
import { Client } from './client.ts';
import { stackOf } from './stack.ts';

type JoinOptions = Pick<JoinMessage, 'room' | 'password' | 'seat' | 'seats' | 'seed' | 'clock' | 'opponents' | 'token'>;

export interface ConnectOptions<G extends Rules = Rules> extends JoinOptions {
  /** Such as `http://127.0.0.1:8080`, which is the default. */
  server?: string;
  name?: string;
  settings?: Partial<SettingsOf<G>>;
  /** How long to keep trying after the connection drops. The default is 10 seconds. */
  patienceMs?: number;
  /** Told what is going on, a line at a time. */
  log?(line: string): void;
}

/** Takes the address that `serve` prints, the socket's own, or just `host:port`. */
export function socketUrl(server: string): string {
  const text = /^[a-z]+:\/\//i.test(server) ? server : `ws://${server}`;
  const url = URL.canParse(text) ? new URL(text.replace(/^http/i, 'ws')) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol)) {
    throw new Refusal(`${quote(server)} is not a server's address; give one like http://127.0.0.1:${defaultPort}`);
  }
  if (!url.pathname.endsWith('/play')) url.pathname = url.pathname.replace(/\/?$/, '/play');
  url.hash = '';
  return url.href;
}

const pingMs = 3000;
const tooLarge = 1009;

/** Ends a connection that has gone silent. Pings are counted, not timed, so that a long think does not trip it. */
function watchForSilence(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => (unanswered++ < 3 ? socket.ping() : socket.terminate()), pingMs);
  socket.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(timer));
}

/** Plays one match on a server, rejoining if the connection drops. Rejects if the server refuses or is gone. */
export async function connect<G extends Rules>(
  game: G,
  bot: NoInfer<Bot<G>>,
  options: NoInfer<ConnectOptions<G>> = {},
): Promise<End<G>> {
  const { server = `127.0.0.1:${defaultPort}`, patienceMs = 10_000, log = () => {}, name, ...wishes } = options;
  const url = socketUrl(server);
  const hooks = hooksOf(bot);
  const extras = { protocol: protocolVersion, legal: true, patches: true, updates: true } as const;
  const join: BotMessage = { ...wishes, ...extras, type: 'join', game: game.id, name: name ?? hooks.name ?? 'bot' };
  const { WebSocket } = await import('ws');

  let socket: WebSocket | undefined;
  let over = false;
  function send(message: BotMessage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }
  const client = new Client({ bot: hooks, send, patches: true, warn: log });

  function receive(message: ArenaMessage): void {
    if (message.type === 'waiting')
      log(`waiting in room ${quote(message.room)}: ${message.seated} of ${message.seats} seated`);
    if (message.type === 'start' && client.ticket) log('rejoined the match');
    else if (message.type === 'start') {
      log(
        `match ${message.match}: ${message.players.map((player) => player.name).join(' vs ')}, in seat ${message.seat}`,
      );
      if (message.version !== game.version)
        log(`the server has version ${message.version} of ${game.id}, and this bot ${game.version}`);
    }
    over ||= message.type === 'end';
    client.receive(message);
  }

  /** Holds one connection until it closes. */
  function attempt(): Promise<{ heard: boolean; why: string }> {
    return new Promise((resolve) => {
      const attempted = new WebSocket(url, { handshakeTimeout: 5000, perMessageDeflate: false });
      const ending = { heard: false, why: 'it closed the connection' };
      socket = attempted;
      attempted.on('open', () => {
        watchForSilence(attempted);
        send(client.ticket ? { ...extras, type: 'rejoin', ticket: client.ticket } : join);
      });
      attempted.on('message', (data) => {
        ending.heard = true;
        try {
          receive(JSON.parse(String(data)));
        } catch {
          client.fail(new Refusal(`${url} does not speak the Matchyard protocol`));
        }
      });
      attempted.on('error', (error: NodeJS.ErrnoException) => (ending.why = error.code ?? messageOf(error)));
      attempted.on('close', (code) => {
        if (code === tooLarge)
          client.fail(new Refusal(`the bot sent a message of more than ${limits.messageBytes} bytes`));
        resolve(ending);
      });
    });
  }

  async function stayConnected(): Promise<void> {
    let { heard, why } = await attempt();
    if (!heard) throw new Refusal(`cannot reach a server at ${url} (${why}); is "matchyard serve" running there?`);
    for (let deadline = 0, pauseMs = 0; !over; pauseMs = Math.min(2 * pauseMs, 1000)) {
      if (heard) {
        log('the connection dropped; trying to rejoin');
        [deadline, pauseMs] = [performance.now() + patienceMs, 25];
      } else if (performance.now() > deadline) {
        throw new Refusal(`the server at ${url} is gone (${why}); gave up after ${patienceMs / 1000} s`);
      }
      await sleep(pauseMs);
      if (!over) ({ heard, why } = await attempt());
    }
  }

  stayConnected().catch((error) => client.fail(error));
  try {
    return (await client.ended) as End<G>;
  } catch (error) {
    if (!over && !(error instanceof Refusal))
      send({ type: 'resign', crash: stackOf(error).slice(0, limits.lastOutputChars) });
    throw error;
  } finally {
    over = true;
    await hangUp(socket);
  }
}

/** Closes once what was sent has gone out, or after a second. */
async function hangUp(socket: WebSocket | undefined): Promise<void> {
  if (!socket || socket.readyState === socket.CLOSED) return;
  const timer = setTimeout(() => socket.terminate(), 1000);
  await new Promise((resolve) => socket.once('close', resolve).close());
  clearTimeout(timer);
}
