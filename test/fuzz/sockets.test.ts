import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { bundledGames, findGame } from '../../games/catalog.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import { defaultSettings } from '../../games/kit/settings.ts';
import { parseGamelog } from '../../protocol/parse.ts';
import { arena } from '../support/arena.ts';
import { botMessages, join, notes } from './bot-messages.ts';
import { damagedJson, edited, jsonEdits, jsonOf, mutatedJson, oddText } from './mutations.ts';
import { expectClear, fuzz, timeout } from './runs.ts';

vi.setConfig({ testTimeout: timeout });

const clock = { bankMs: null };

/** Sends this, and gives all that the server says to it: a ping is answered only after what came before it. */
async function repliesTo(bot, data: string | Buffer) {
  bot.socket.send(data, { binary: false });
  bot.socket.ping();
  await Promise.race([once(bot.socket, 'pong'), bot.closed]);
  const replies = [];
  while (bot.inbox.length > 0) replies.push(await bot.next());
  for (const { type, code, message, status, fault, rejected } of replies) {
    expect(code).not.toBe('arena-fault');
    expect(status, fault).not.toBe('aborted');
    if (type === 'error' || rejected) expectClear(message ?? rejected.reason);
  }
  return replies;
}

/** A server with a match of somebody else's under way. `checkUp` ends that match, and looks for harm. */
async function withBystander() {
  const server = await arena({ limits: { messageBurst: 1e9, requestsPerSecond: 1e9 } });
  const bystander = await server.dial();
  bystander.join({ name: 'bystander', opponents: ['random'], clock });
  const turn = await bystander.next('turn');
  async function checkUp() {
    expect(bystander.inbox).toEqual([]);
    bystander.act(turn, turn.legal[0]);
    expect((await bystander.playOut()).result.reason).toContain('connected');
    expect(server.logged).toEqual([]);
    for (const id of server.store.matches.ids()) {
      const log = parseGamelog(JSON.stringify(server.store.matches.gamelog(id)));
      expect(log.fault).toBeNull();
      if (log.status === 'finished') verifyGamelog(findGame(log.game), log);
      for (const { name } of log.players) {
        expect(await server.get(`/api/bots/record?${new URLSearchParams({ name })}`)).toMatchObject({ name });
      }
    }
  }
  return { ...server, checkUp };
}

test('in the lobby, a message is served or refused, and a refused one stores nothing', async () => {
  const { dial, store, checkUp } = await withBystander();
  const joins = bundledGames.map((game) => ({ ...join, game: game.id, settings: defaultSettings(game) }));
  const message = fc.oneof(
    damagedJson(...botMessages),
    mutatedJson(...joins),
    oddText.map((name) => JSON.stringify({ ...join, name })),
  );
  const newest = () => store.matches.list({ limit: 1 }).items[0].id;
  const least = { start: 0.2, error: 0.5 };
  await fuzz(fc.array(message, { minLength: 1, maxLength: 4 }), 120, least, async (messages) => {
    const [bot, outcomes] = [await dial(), []];
    for (const data of messages) {
      const before = newest();
      const replies = await repliesTo(bot, data);
      // Text that is not UTF-8 breaks the rules of WebSocket itself.
      if (bot.socket.readyState !== bot.socket.OPEN) {
        expect(await bot.closed).toBe(1007);
        return [...outcomes, 'closed'];
      }
      if (replies[0]?.type === 'error') expect(newest()).toBe(before);
      outcomes.push(replies[0]?.type ?? 'silence');
    }
    await repliesTo(bot, '{"type":"resign"}');
    bot.socket.terminate();
    return outcomes;
  });
  await checkUp();
});

test.each(bundledGames)('in a match of $id, a message is played, rejected or refused', async ({ id: game }) => {
  const { dial, checkUp } = await withBystander();
  const bot = await dial();
  let turn: { id: number; legal: unknown[] } | undefined;
  async function send(data: string) {
    const replies = await repliesTo(bot, data);
    const isNews = ({ type }) => type === 'turn' || type === 'end';
    // The house bot may be to act first.
    if (replies[0]?.type !== 'error' && !replies.some(isNews)) replies.push(await bot.next('turn', 'end'));
    const last = replies.findLast(isNews);
    if (last) turn = last.type === 'turn' ? last : undefined;
    return replies;
  }
  const moves = fc.record({
    pick: fc.noBias(fc.nat()),
    part: fc.noBias(fc.constantFrom('action', 'action', 'action', 'notes', 'message', 'nothing')),
    edits: jsonEdits,
  });
  await fuzz(moves, 120, { played: 0.2, rejected: 0.15, refused: 0.02 }, async ({ pick, part, edits }) => {
    if (!turn) await send(JSON.stringify({ ...join, game, seed: pick, clock, updates: false }));
    const damaged = (name: string, value: unknown) => (part === name ? edited(value, edits) : value);
    const actions = [damaged('action', turn.legal[pick % turn.legal.length])];
    const act = damaged('message', { type: 'act', id: turn.id, actions, notes: damaged('notes', notes) });
    const replies = await send(jsonOf(act));
    const outcome = replies[0].type === 'error' ? 'refused' : replies.at(-1).rejected ? 'rejected' : 'played';
    if (part === 'nothing') expect(outcome).toBe('played');
    return outcome;
  });
  await send('{"type":"resign"}');
  expect(turn).toBeUndefined();
  await checkUp();
});
