import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '../protocol/limits.ts';
import { arena } from './support/arena.ts';

describe('bad messages', () => {
  test('get an error that names the cause, and other matches never notice', async () => {
    const { dial } = await arena();
    const [player, vandal] = [await dial(), await dial()];
    player.join({ opponents: ['random'] });
    const cases = [
      ['', 'bad-message', 'not JSON'],
      ['null', 'bad-message', 'must be a JSON object'],
      [{ type: 'join' }, 'bad-message', 'join.protocol is missing'],
      [{ type: 'rejoin', protocol: 9 }, 'unsupported-protocol', 'protocol 1, not 9'],
      [{ type: 'rejoin', protocol: 1, ticket: 'guess' }, 'unknown-ticket', 'ticket'],
      [{ type: 'act', id: 1, actions: [{}] }, 'not-seated', 'send join'],
      [{ type: 'resign' }, 'not-seated', 'send join'],
      [`{"a":${'['.repeat(100_000)}`, 'bad-message', 'nested more than 32'],
    ];
    for (const [message, code, words] of cases) {
      vandal.send(message);
      expect(await vandal.next()).toEqual({ type: 'error', code, message: expect.stringContaining(words) });
    }
    vandal.socket.send(Buffer.from('{}'));
    expect((await vandal.next()).message).toContain('text frame');
    expect(await player.playOut()).toMatchObject({
      status: 'finished',
      result: { reason: expect.stringContaining('connected') },
    });
  });

  test('leave the turn open', async () => {
    const bot = await (await arena()).dial();
    bot.join({ opponents: ['random'] });
    const turn = await bot.next('turn');
    bot.act(turn);
    bot.act({ id: turn.id + 1 }, turn.legal[0]);
    bot.join();
    expect([await bot.next(), await bot.next(), await bot.next()].map(({ code }) => code)).toEqual([
      'bad-message',
      'out-of-turn',
      'already-seated',
    ]);
    bot.act(turn, turn.legal[0]);
    expect(await bot.next()).toMatchObject({ type: 'turn', applied: 1 });
  });
});

test('several frames in one write are all handled, in order', async () => {
  const bot = await (await arena()).dial();
  bot.socket._socket.cork();
  bot.join({ opponents: ['random'] });
  bot.act({ id: 1 }, { tile: 'N99' });
  bot.send({ type: 'first' });
  bot.send({ type: 'resign' });
  bot.socket._socket.uncork();
  const replies = [];
  while (replies.at(-1)?.type !== 'end') replies.push(await bot.next());
  expect(replies).toMatchObject([
    { type: 'start' },
    { id: 1 },
    { id: 2, rejected: { index: 0 } },
    { code: 'bad-message' },
    { type: 'end' },
  ]);
});

describe('limits', () => {
  test('a 32 MB frame is refused from its header, before any of it is sent', async () => {
    const { url } = await arena();
    const { port, host } = new URL(url);
    const socket = connect(Number(port), '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    const key = 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13';
    socket.write(`GET /play HTTP/1.1\r\nHost: ${host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`);
    expect(String(await once(socket, 'data'))).toContain('101');
    socket.write(Buffer.from([0x81, 0xff, 0, 0, 0, 0, 2, 0, 0, 0, 1, 2, 3, 4]));
    const [frame] = await once(socket, 'data');
    expect([frame[0], frame.readUInt16BE(2)]).toEqual([0x88, 1009]);
  });

  test('a message just within the size limit is read', async () => {
    const bot = await (await arena()).dial();
    bot.join({ padding: 'x'.repeat(limits.messageBytes - 200) });
    expect(await bot.next()).toMatchObject({ type: 'waiting' });
  });

  test.each([
    ['bad messages', (bot) => bot.send('?')],
    ['control frames', (bot) => bot.socket.pong()],
  ])('a flood of %s closes the connection', async (_, poke) => {
    const bot = await (await arena()).dial();
    for (let sent = 0; sent < 2000; sent++) poke(bot);
    expect(await bot.closed).toBe(1008);
    expect(bot.inbox.at(-1)).toMatchObject({ code: 'rate-limited' });
  });

  test('answering a turn, and joining after an end, are never rate-limited', async () => {
    const bot = await (await arena({ limits: { messageBurst: 1, messagesPerSecond: 0 } })).dial();
    for (let match = 0; match < 5; match++) {
      bot.join({ opponents: ['random'] });
      expect(await bot.playOut()).toMatchObject({ status: 'finished' });
    }
    bot.send('?');
    expect(await bot.closed).toBe(1008);
  });

  test('waiting rooms, live matches and connections are capped', async () => {
    const { dial } = await arena({ limits: { waitingRooms: 1, liveMatches: 1, connections: 3 } });
    const [first, second, third] = [await dial(), await dial(), await dial()];
    await expect(dial()).rejects.toThrow('503');
    first.join({ room: 'a' });
    await first.next('waiting');
    second.join({ room: 'b' });
    expect(await second.next()).toMatchObject({ code: 'full', message: expect.stringContaining('waiting rooms') });
    second.join({ room: 'a' });
    await second.next('start');
    third.join({ opponents: ['random'] });
    expect(await third.next()).toMatchObject({ code: 'full', message: expect.stringContaining('matches') });
  });

  test('a connection that never joins is closed, and one that is seated is not', async () => {
    const { dial } = await arena({ limits: { unseatedMs: 1000 } });
    const seated = await dial();
    seated.join({ opponents: ['random'], clock: { bankMs: null } });
    expect(await (await dial()).closed).toBe(1000);
    expect(await seated.playOut()).toMatchObject({ status: 'finished' });
  });

  test('a client that never reads is dropped before its replies pile up', async () => {
    const { dial } = await arena({ limits: { unreadBytes: 1000, messageBurst: 1e6 } });
    const deaf = await dial();
    deaf.socket.pause();
    let closed = false;
    void deaf.closed.then(() => (closed = true));
    // Each round is answered by about 100 KB, which soon fills the kernel's buffers.
    for (let round = 0; round < 1000 && !closed; round++) {
      for (let sent = 0; sent < 500; sent++) deaf.send({ type: 'x'.repeat(80) });
      await new Promise(setImmediate);
    }
    expect(await deaf.closed).toBe(1006);
  });
});

test('with the clock off, a bot at a breakpoint keeps its connection and its seat for an hour', async () => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'performance'],
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
  const bot = await (await arena()).dial({ autoPong: false });
  bot.join({ opponents: ['random'], clock: { bankMs: null } });
  const turn = await bot.next('turn');
  vi.advanceTimersByTime(3_600_000);
  bot.act(turn, turn.legal[0]);
  const next = await bot.next();
  expect(next).toMatchObject({ type: 'turn', applied: 1 });
  expect(next.chargedMs).toBeGreaterThanOrEqual(3_600_000);
});

describe('rejoin', () => {
  const rejoin = (bot, { ticket }, extras) => bot.send({ type: 'rejoin', protocol: 1, ticket, legal: true, ...extras });

  test('a reconnect that arrives before the drop is noticed takes the seat', async () => {
    const { dial } = await arena();
    const [old, fresh] = [await dial(), await dial()];
    old.join({ opponents: ['random'], patches: true });
    const [start, turn] = [await old.next(), await old.next()];
    rejoin(fresh, start, { patches: true });
    expect(await fresh.next()).toEqual(start);
    const again = await fresh.next();
    expect(again).toMatchObject({ type: 'turn', id: turn.id + 1, view: turn.view });
    expect(await old.next()).toMatchObject({ code: 'replaced' });
    await old.closed;
    fresh.act(again, again.legal[0]);
    expect((await fresh.playOut()).result.reason).toContain('connected');
  });

  test('a drop is no forfeit, and a ticket for a match that has ended gets its end', async () => {
    const { dial } = await arena();
    const first = await dial();
    first.join({ game: 'auction', opponents: ['random'] });
    const start = await first.next('start');
    first.socket.terminate();
    const second = await dial();
    rejoin(second, start);
    const end = await second.playOut();
    expect(end.result.reason).toBe('the auction is over');
    rejoin(second, start);
    expect(await second.next()).toMatchObject({ type: 'end', match: end.match, result: end.result, view: end.view });
  });
});
