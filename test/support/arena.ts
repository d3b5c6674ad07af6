import { once } from 'node:events';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { type ServerOptions, startServer } from '../../arena/server/server.ts';
import { openStore } from '../../arena/store/store.ts';
import { bundledGames } from '../../games/catalog.ts';
import { ArenaMessage } from '../../protocol/messages.ts';
import { fitted } from '../../protocol/validator.ts';
import { auction } from '../fixtures/auction.ts';
import { scratch } from './scratch.ts';

/** A real server in this process, on a free port and a SQLite file, with the test game too. */
export async function arena(options: Partial<ServerOptions> = {}) {
  const db = join(scratch(), 'arena.db');
  const store = openStore(db);
  const logged = [];
  const logger = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) });
  const server = await startServer({ store, logger, port: 0, games: [...bundledGames, auction], ...options });
  onTestFinished(async () => {
    await server.close();
    store.close();
  });
  const get = async (path) => (await fetch(server.url + path)).json();
  return { ...server, store, db, logged, get, dial: (socketOptions?) => dial(server.url, socketOptions) };
}

/** A bare WebSocket client. Every message that it takes is checked against the protocol's schemas. */
export async function dial(url: string, options?) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/play`, options);
  onTestFinished(() => socket.terminate());
  const inbox = [];
  let wake = () => {};
  socket.on('message', (data) => {
    inbox.push(JSON.parse(String(data)));
    wake();
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  socket.on('close', () => wake());
  await once(socket, 'open');
  socket.on('error', () => {});

  const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  /** The next message, or the next of one of these types. */
  async function next(...types: string[]) {
    for (;;) {
      const message = inbox.shift();
      if (message && (types.length === 0 || types.includes(message.type)))
        return fitted(ArenaMessage, message, 'message');
      if (message?.type === 'error') throw new Error(`waiting for ${types}, got ${JSON.stringify(message)}`);
      if (message) continue;
      if (socket.readyState === socket.CLOSED) throw new Error(`closed while waiting for ${types}`);
      await new Promise((resolve) => (wake = resolve));
    }
  }
  const joinGame = (fields = {}) =>
    send({ type: 'join', protocol: 1, game: 'volcanoes', name: 'raw', legal: true, ...fields });
  const act = ({ id }, ...actions) => send({ type: 'act', id, actions });
  /** Plays the first legal action until the end, and gives that message. */
  async function playOut() {
    for (;;) {
      const message = await next('turn', 'end');
      if (message.type === 'end') return message;
      act(message, message.legal[0]);
    }
  }
  return { socket, inbox, closed, send, next, join: joinGame, act, playOut };
}
