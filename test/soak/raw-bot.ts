import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { limits } from '../../protocol/limits.ts';
import type { ArenaMessage, TurnMessage } from '../../protocol/messages.ts';
import { redialPauseMs } from '../../protocol/redial.ts';
import { choose, type Player, stallMs, type Table } from './tables.ts';
import { moveOf, type Testimony, type Venue } from './testimony.ts';

const harmless = ['out-of-turn', 'not-seated'];
const earnedByFlooding = ['bad-message', 'rate-limited'];

function flood(socket: WebSocket, { chance }: Player): void {
  if (chance.int(3) === 0) socket.send('x'.repeat(limits.messageBytes + 1));
  else for (let sent = 0; sent < 5 * limits.messageBurst; sent++) socket.send(chance.pick(['{', '{"type":"act"}']));
}

/** Plays a table on bare sockets, as docs/protocol.md describes, and dials again whenever one closes. */
export async function playRaw(venue: Venue, { game, wishes }: Table, player: Player): Promise<void> {
  const { habit, chance, lapseAt } = player;
  const told: Testimony = { match: '', seat: 0, chosen: [], acknowledged: [] };
  let ticket: string | undefined;
  let sent: { id: number; move: string } | undefined;
  let [firstLife, asked, failures, done] = [0, 0, 0, false];

  function answer(socket: WebSocket, { id, turn, legal = [] }: TurnMessage): void {
    const lapses = asked++ >= lapseAt;
    if (lapses && habit === 'raw-vanishes') {
      done = true;
      socket.terminate();
    } else if (lapses && habit === 'raw-deaf') {
      socket.pause();
      setTimeout(() => socket.resume(), stallMs + 500);
    } else if (lapses && habit === 'raw-floods' && asked <= lapseAt + 3) flood(socket, player);
    else {
      const action = choose(legal, chance);
      sent = { id, move: moveOf(turn, action) };
      told.chosen.push(sent.move);
      const drops = habit === 'raw-drops' && chance.int(10) === 0;
      if (!drops || chance.int(2) === 0) socket.send(JSON.stringify({ type: 'act', id, actions: [action] }));
      if (drops) socket.terminate();
    }
  }

  function hear(socket: WebSocket, message: ArenaMessage): void {
    failures = 0;
    if (message.type === 'error') {
      if (harmless.includes(message.code) || (habit === 'raw-floods' && earnedByFlooding.includes(message.code)))
        return;
      throw new Error(`${told.match} seat ${told.seat} was refused: ${message.code}: ${message.message}`);
    }
    if (message.type === 'start' && !ticket) {
      [ticket, firstLife] = [message.ticket, venue.life()];
      venue.swear(Object.assign(told, { match: message.match, seat: message.seat }));
    }
    if (sent && 'answered' in message && message.answered === sent.id && message.applied === 1) {
      told.acknowledged.push(sent.move);
      told.resumed ||= venue.life() > firstLife;
      sent = undefined;
    }
    if (message.type === 'turn') answer(socket, message);
    if (message.type === 'end') {
      [told.result, done] = [message.result, true];
      socket.close();
    }
  }

  const extras = { protocol: 1, legal: true, updates: chance.int(2) === 0, patches: true };
  while (!done) {
    await new Promise((resolve, reject) => {
      const socket = new WebSocket(`ws://127.0.0.1:${venue.port}/play`);
      const greeting = ticket ? { type: 'rejoin', ticket } : { type: 'join', game: game.id, name: habit, ...wishes };
      socket.on('open', () => socket.send(JSON.stringify({ ...greeting, ...extras })));
      socket.on('error', () => {}).on('close', resolve);
      socket.on('message', (data) => {
        try {
          hear(socket, JSON.parse(String(data)));
        } catch (error) {
          socket.terminate();
          reject(error);
        }
      });
    });
    if (!done) await sleep(redialPauseMs(failures++));
  }
}
