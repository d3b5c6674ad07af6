import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { type Game, Type } from '../../games/kit/index.ts';
import { fitted } from '../../protocol/validator.ts';
import { WatchMessage } from '../../protocol/watch.ts';

/** A bare client of /watch. Every message that it hears is checked against the protocol's schemas. */
export async function watch(url: string, query: string, options?) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/watch?${query}`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (data) => heard.push(fitted(WatchMessage, JSON.parse(String(data)), 'message')));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  return { socket, heard, closed, frames: () => heard.flatMap((message) => message.frames ?? []) };
}

/** All that a watcher who comes now is sent, up to the last turn that has been played. */
export async function watchedSoFar(url: string, match: string) {
  const { turns } = await (await fetch(`${url}/api/matches/${match}`)).json();
  const { socket, heard, frames } = await watch(url, `match=${match}`);
  await expect.poll(() => heard.length > 0 && frames().length >= turns, { timeout: 30_000, interval: 10 }).toBe(true);
  socket.close();
  // The count in `start` is from the server's last look, so it depends on the moment.
  return { ...heard[0], summary: { ...heard[0].summary, turns }, frames: frames() };
}

/** An endless game whose every turn shows a spectator 50 kB. */
export const banners: Game = {
  id: 'banners',
  title: 'Banners',
  version: 1,
  seats: { min: 2, max: 2 },
  schemas: { settings: Type.Object({}), view: Type.Unknown(), action: Type.Object({}), event: Type.Unknown() },
  setup: () => ({ turn: 1, out: -1 }),
  status: ({ turn, out }) =>
    out < 0 ? { turn, toAct: [0] } : { ranks: out === 0 ? [2, 1] : [1, 2], scores: [0, 0], reason: 'left' },
  legal: () => [{}],
  check: () => undefined,
  apply: (state) => void state.turn++,
  forfeit: (state, seat) => void Object.assign(state, { out: seat }),
  view: ({ turn }) => ({ turn, banner: `${turn} `.padEnd(50_000, '~') }),
  imagine: ({ turn }) => ({ turn, out: -1 }),
};

/** Seats two bare sockets. `play` takes the first legal action until the match has that many more turns. */
export async function underWay(server, game: string, fields = {}) {
  const bots = [await server.dial(), await server.dial()];
  for (const [seat, bot] of bots.entries()) {
    bot.join({ game, seat, name: ['ada', '<b>bob'][seat], clock: { bankMs: null }, ...fields });
  }
  const [{ match }] = await Promise.all(bots.map((bot) => bot.next('start')));
  let [allowed, wake] = [0, () => {}];
  const waiting = new Set<() => void>();
  for (const bot of bots) {
    bot.socket.removeAllListeners('message');
    const answer = (message) => {
      if (message.type !== 'turn') return;
      if (message.turn <= allowed) return bot.act(message, message.legal[0]);
      waiting.add(() => answer(message));
      wake();
    };
    for (const message of bot.inbox.splice(0)) answer(message);
    bot.socket.on('message', (data) => answer(JSON.parse(String(data))));
  }
  function play(turns: number) {
    allowed += turns;
    const answers = [...waiting];
    waiting.clear();
    return new Promise<void>((resolve) => {
      wake = resolve;
      for (const answer of answers) answer();
    });
  }
  return { match, play, resign: () => bots[0].send({ type: 'resign' }) };
}
