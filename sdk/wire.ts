import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { limits } from '../protocol/limits.ts';
import type { ArenaMessage, BotMessage } from '../protocol/messages.ts';
import { defaultPort } from '../protocol/options.ts';
import { redialPauseMs } from '../protocol/redial.ts';
import { messageOf, Refusal } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';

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
/** A server may die between taking a `join` and answering it. One that hangs up unheard this often is not an arena. */
const muteConnections = 3;

/** Ends a connection that has gone silent. Pings are counted, not timed, so that a long think does not trip it. */
function watchForSilence(socket: WebSocket): void {
  let unanswered = 0;
  const timer = setInterval(() => (unanswered++ < 3 ? socket.ping() : socket.terminate()), pingMs);
  socket.on('pong', () => (unanswered = 0)).on('close', () => clearInterval(timer));
}

export interface WireOptions {
  server: string;
  /** How long to keep dialling after a drop. */
  patienceMs: number;
  /** Whether to have that patience with the first connection too. */
  waitForServer: boolean;
  /** The first message of each connection. */
  greeting(): BotMessage;
  receive(message: ArenaMessage): void;
  log(line: string): void;
}

/** A WebSocket to a server, which is dialled again whenever it drops. */
export class Wire {
  readonly #options: WireOptions;
  readonly #url: string;
  #socket: WebSocket | undefined;
  #closed = false;

  constructor(options: WireOptions) {
    this.#options = options;
    this.#url = socketUrl(options.server);
  }

  /** Stays connected until `close`. Rejects if the server cannot be reached, or does not come back. */
  async hold(): Promise<void> {
    const { patienceMs, log } = this.#options;
    let known = this.#options.waitForServer;
    let [deadline, failures, mute] = [performance.now() + patienceMs, 0, 0];
    while (!this.#closed) {
      const { opened, heard, why } = await this.#dial();
      if (this.#closed) return;
      if (heard) {
        log('the connection dropped; trying to rejoin');
        [known, deadline, failures] = [true, performance.now() + patienceMs, 0];
      } else if (!known && (opened ? ++mute === muteConnections : mute === 0)) {
        throw new Refusal(`cannot reach a server at ${this.#url} (${why}); is "matchyard serve" running there?`);
      } else if (performance.now() > deadline) {
        throw new Refusal(`the server at ${this.#url} is gone (${why}); gave up after ${patienceMs / 1000} s`);
      } else if (failures++ === 0) {
        log(`the server is away (${why}); waiting up to ${patienceMs / 1000} s for it to come back`);
      }
      await sleep(redialPauseMs(failures));
    }
  }

  /** A message sent between two connections is lost. */
  send(message: BotMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Closes once what was sent has gone out, or after a second. */
  async close(): Promise<void> {
    this.#closed = true;
    const socket = this.#socket;
    if (!socket || socket.readyState === WebSocket.CLOSED) return;
    const timer = setTimeout(() => socket.terminate(), 1000);
    await new Promise((resolve) => socket.once('close', resolve).close());
    clearTimeout(timer);
  }

  /** Holds one connection until it closes. `heard` is whether the server said anything on it. */
  #dial(): Promise<{ opened: boolean; heard: boolean; why: string }> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(this.#url, { handshakeTimeout: 5000, perMessageDeflate: false });
      const ending = { opened: false, heard: false, why: 'it closed the connection' };
      this.#socket = socket;
      socket.on('open', () => {
        ending.opened = true;
        watchForSilence(socket);
        this.send(this.#options.greeting());
      });
      socket.on('message', (data) => {
        ending.heard = true;
        try {
          this.#options.receive(JSON.parse(String(data)));
        } catch {
          reject(new Refusal(`${this.#url} does not speak the Matchyard protocol`));
        }
      });
      socket.on('error', (error: NodeJS.ErrnoException) => (ending.why = error.code ?? messageOf(error)));
      socket.on('close', (code, reason) => {
        if (reason.length > 0) ending.why = `it closed the connection: ${quote(String(reason))}`;
        if (code !== tooLarge) resolve(ending);
        else reject(new Refusal(`the bot sent a message of more than ${limits.messageBytes} bytes`));
      });
    });
  }
}
