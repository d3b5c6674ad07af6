import { once } from 'node:events';
import { WebSocket } from 'ws';
import { bundledGames, findGame } from '../../../dist/games/catalog.js';
import { fastChance } from '../../../dist/games/kit/chance.js';
import type { EndMessage, JoinMessage, TurnMessage } from '../../../dist/protocol/messages.js';
import { applyPatch } from '../../../dist/protocol/patch.js';

/** A bot that does not ask for `legal` works it out from its view, by the game's rules. */
export type Terms = Pick<JoinMessage, 'game' | 'settings' | 'clock' | 'legal' | 'patches' | 'updates'>;

/** Is given each turn, and what sends a random legal action in answer. */
export type Pace = (answer: () => void, turn: TurnMessage) => void;

const chance = fastChance('load');
let rooms = 0;

async function dial(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  await once(socket, 'open');
  return socket;
}

function playSeat(socket: WebSocket, join: Terms & { room: string; name: string }, pace: Pace): Promise<EndMessage> {
  const game = findGame(join.game, bundledGames);
  let [seat, view] = [0, undefined];
  function legalIn(turn: TurnMessage): unknown[] {
    view = turn.patch ? applyPatch(view, turn.patch) : turn.view;
    return game.legal(game.imagine(view, seat, chance), seat);
  }
  return new Promise((resolve, reject) => {
    socket.removeAllListeners().on('error', reject);
    socket.on('close', () => reject(new Error('the server hung up')));
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'turn') {
        const act = JSON.stringify({
          type: 'act',
          id: message.id,
          actions: [chance.pick(message.legal ?? legalIn(message))],
        });
        pace(() => socket.send(act), message);
      } else if (message.type === 'start') seat = message.seat;
      else if (message.type === 'end') resolve(message);
      else if (message.type === 'error' && !['out-of-turn', 'not-seated'].includes(message.code)) {
        reject(new Error(message.message));
      }
    });
    socket.send(JSON.stringify({ type: 'join', protocol: 1, ...join }));
  });
}

/** Connects two bots for as long as `work` takes. Each call of `play` is a match between them. */
export async function withPair(
  url: string,
  work: (play: (terms: Terms, pace: Pace) => Promise<EndMessage>) => Promise<unknown>,
): Promise<void> {
  const sockets = await Promise.all([dial(`${url}/play`), dial(`${url}/play`)]);
  const room = `room ${rooms++}`;
  try {
    await work(async (terms, pace) => {
      const seats = sockets.map((socket, seat) => playSeat(socket, { ...terms, room, name: `bot ${seat}` }, pace));
      const [end] = await Promise.all(seats);
      if (end.status !== 'finished') throw new Error(`a match was aborted: ${end.fault}`);
      return end;
    });
  } finally {
    for (const socket of sockets) socket.close();
  }
}

/** Keeps `width` matches going until they have had `actions`, and lets them end. Gives how many they had in all. */
export async function playMatches(url: string, terms: Terms, width: number, actions: number): Promise<number> {
  let sent = 0;
  const pace: Pace = (answer, { rejected }) => {
    if (rejected) throw new Error(`a legal action was rejected: ${rejected.reason}`);
    sent++;
    answer();
  };
  const lane = (): Promise<void> =>
    withPair(url, async (play) => {
      while (sent < actions) await play(terms, pace);
    });
  await Promise.all(Array.from({ length: width }, lane));
  return sent;
}

/** Round trips of an `act` message on `width` connections, each with one in flight. */
export async function bounce(url: string, width: number, trips: number): Promise<number> {
  const text = JSON.stringify({ type: 'act', id: 10, actions: [{ tile: 'N01' }] });
  let sent = 0;
  async function lane(): Promise<void> {
    const socket = await dial(url);
    const next = (): void => {
      if (sent++ < trips) socket.send(text);
      else socket.close();
    };
    socket.on('message', (data) => JSON.parse(String(data)) && next());
    next();
    await once(socket, 'close');
  }
  await Promise.all(Array.from({ length: width }, lane));
  return trips;
}
