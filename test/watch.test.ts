import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { game as volcanoes } from '../games/volcanoes/game.ts';
import { arena } from './support/arena.ts';
import { seededBot } from './support/bots.ts';
import { serveCli, startCli } from './support/cli.ts';
import { withNewGame } from './support/new-game.ts';
import { banners, underWay, watch } from './support/watching.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
const turnsOf = (watcher) => watcher.frames().map(({ turn }) => turn);
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const admitted = (url, query) => watch(url, query).then(Boolean, () => false);

async function playing(options = {}, game = 'volcanoes') {
  const server = await arena(options);
  const table = await underWay(server, game);
  return { ...server, ...table, query: `match=${table.match}` };
}

test('early and late watchers get the match from its start, each frame as it is played, and the end', async () => {
  const apply = vi.fn(volcanoes.apply);
  const { url, query, play, resign, get, match } = await playing({ games: [{ ...volcanoes, apply }] });
  const early = await watch(url, query);
  for (const turn of upTo(3)) {
    await play(1);
    await soon(() => turnsOf(early)).toEqual(upTo(turn));
  }
  await play(7);
  await soon(() => turnsOf(early)).toEqual(upTo(10));
  const late = await Promise.all(upTo(20).map(() => watch(url, query)));
  await soon(() => late.flatMap(turnsOf).length).toBe(200);
  const { firstView, frames } = await get(`/api/matches/${match}/gamelog`);
  expect(late[19].heard[0]).toMatchObject({ type: 'start', firstView, summary: { id: match, turns: 10 } });
  for (const watcher of [early, ...late]) expect(watcher.frames()).toEqual(frames);
  // Once for the referee, once for all the watchers, and once for that request.
  expect(apply).toHaveBeenCalledTimes(30);

  resign();
  expect(await Promise.all([early.closed, late[0].closed])).toEqual([1000, 1000]);
  expect(early.heard.at(-1)).toEqual({ type: 'end', summary: await get(`/api/matches/${match}`) });
  const afterwards = await watch(url, query);
  await afterwards.closed;
  expect([afterwards.frames(), afterwards.heard.at(-1)]).toEqual([early.frames(), early.heard.at(-1)]);
});

test('a watcher that comes back is sent only what it lacks', async () => {
  const { url, query, play } = await playing();
  await play(10);
  const watchers = await Promise.all([4, 10, 11].map((from) => watch(url, `${query}&from=${from}`)));
  await soon(() => turnsOf(watchers[0])).toEqual(upTo(10, 5));
  await play(2);
  await soon(() => watchers.map(turnsOf)).toEqual([upTo(12, 5), [11, 12], [12]]);
  expect(watchers.map(({ heard }) => heard[1].from)).toEqual([4, 10, 11]);
});

describe('a match of 20 MB', () => {
  async function long(limits) {
    const server = await playing({ games: [banners], limits }, 'banners');
    await server.play(400);
    return server;
  }

  test('reaches a late watcher that reads in fits, and the event loop turns while it is played again', async () => {
    const { url, query, resign } = await long({ watcherStallMs: 3000 });
    const { view } = banners;
    let [inOneGo, most] = [0, 0];
    const spy = vi.spyOn(banners, 'view').mockImplementation((...given) => {
      if (inOneGo === 0) setImmediate(() => (inOneGo = 0));
      most = Math.max(most, ++inOneGo);
      return view(...given);
    });
    const watcher = await watch(url, query);
    // Its pauses add up to more than the limit.
    watcher.socket.on('message', () => {
      if (watcher.heard.length % 40 !== 0) return;
      watcher.socket.pause();
      setTimeout(() => watcher.socket.resume(), 400);
    });
    await soon(() => watcher.heard.length).toBe(401);
    spy.mockRestore();
    expect(turnsOf(watcher)).toEqual(upTo(400));
    expect(most).toBeLessThan(100);
    resign();
    expect(await watcher.closed).toBe(1000);
  });

  test('drops a watcher that does not read, with most of it unsent, and no one else', async () => {
    const { url, query, play } = await long({ watcherStallMs: 1500, watchers: 2 });
    const [deaf, honest] = [await watch(url, query), await watch(url, query)];
    deaf.socket.pause();
    await soon(() => admitted(url, `${query}&from=400`)).toBe(true);
    deaf.socket.resume();
    expect(await deaf.closed).toBe(1006);
    expect(deaf.frames().length).toBeLessThan(200);
    await play(1);
    await soon(() => turnsOf(honest)).toEqual(upTo(401));
  });
});

test('bad requests, other hosts and other sites are refused', async () => {
  const { url, query } = await playing();
  await expect(watch(url, '')).rejects.toThrow('400');
  await expect(watch(url, `${query}&from=-1`)).rejects.toThrow('400');
  await expect(watch(url, 'match=%00none')).rejects.toThrow('404');
  await expect(watch(url, query, { origin: 'http://elsewhere.example' })).rejects.toThrow('403');
  await expect(watch(url, query, { headers: { host: 'elsewhere.example' } })).rejects.toThrow('403');
  await watch(url, query, { origin: url });
});

test('a watcher may send nothing but a few pings', async () => {
  const { url, query } = await playing();
  const [chatty, loud, pinging] = await Promise.all(upTo(3).map(() => watch(url, query)));
  chatty.socket.send('{"type":"resign"}');
  loud.socket.send('x'.repeat(129));
  for (const _ of upTo(1000)) pinging.socket.ping();
  expect(await Promise.all([chatty.closed, loud.closed, pinging.closed])).toEqual([1008, 1009, 1006]);
});

test("watchers have a limit of their own, and take none of the bots' connections", async () => {
  const { url, query, dial } = await playing({ limits: { watchers: 3, connections: 3 } });
  const [first] = await Promise.all(upTo(3).map(() => watch(url, query)));
  await expect(watch(url, query)).rejects.toThrow('503');
  await dial();
  first.socket.close();
  await soon(() => admitted(url, query)).toBe(true);
});

test.each([{ watchedMatches: 1 }, { watchedBytes: 100 }])('at %o only a new match is refused', async (limits) => {
  const server = await playing({ limits });
  const { url, query, play } = server;
  const other = `match=${(await underWay(server, 'volcanoes')).match}`;
  await play(2);
  const watchers = [await watch(url, query)];
  await soon(() => turnsOf(watchers[0])).toEqual([1, 2]);
  await expect(watch(url, other)).rejects.toThrow('503');
  watchers.push(await watch(url, query));
  for (const { socket } of watchers) socket.close();
  await soon(() => admitted(url, other)).toBe(true);
});

test('a watched match stops growing at watchedBytes, and its end still comes', async () => {
  const { url, query, play, resign } = await playing(
    { games: [banners], limits: { watchedBytes: 120_000 } },
    'banners',
  );
  const watcher = await watch(url, query);
  await play(10);
  await soon(() => watcher.heard.at(-1)).toEqual({ type: 'unshown', reason: expect.stringContaining('limit') });
  resign();
  await watcher.closed;
  expect([turnsOf(watcher), watcher.heard.at(-1).type]).toEqual([upTo(3), 'end']);
});

test('rules that fail on the way end the frames without saying what was played, and the end still comes', async () => {
  const check = vi.fn(volcanoes.check);
  const { url, query, play, resign, logged } = await playing({ games: [{ ...volcanoes, check }] });
  await play(3);
  check.mockReturnValueOnce(undefined).mockReturnValueOnce('a secret');
  const watcher = await watch(url, query);
  await soon(() => watcher.heard.map(({ type }) => type)).toEqual(['start', 'frames', 'unshown']);
  resign();
  await watcher.closed;
  expect([turnsOf(watcher), watcher.heard.at(-1).type]).toEqual([[1], 'end']);
  expect([watcher.heard, logged].map((said) => JSON.stringify(said).includes('a secret'))).toEqual([false, true]);
});

test("another process's match of a game from a folder is shown by a server that has the game", async () => {
  const folder = await withNewGame();
  const bot = seededBot({ turn: 'if (message.turn > 4) continue' });
  writeFileSync(join(folder, 'bot.mjs'), bot);
  const [having, lacking] = [await serveCli(folder, '--game', 'Tile Grab'), await serveCli(folder)];
  const referee = startCli(folder, 'match', 'Tile Grab', 'bot.mjs', 'random', '--clock', 'off');
  const running = async () => (await (await fetch(`${having.url}/api/matches?status=running`)).json()).items;
  await soon(running).toHaveLength(1);
  const query = `match=${(await running())[0].id}`;
  const [seeing, blind, cutOff] = await Promise.all([having, lacking, lacking].map(({ url }) => watch(url, query)));
  await soon(() => turnsOf(seeing)).toEqual(upTo(4));
  await soon(() => blind.heard).toMatchObject([{ firstView: null }, { reason: expect.stringContaining('--game') }]);

  // A server that is stopped says so, and is not kept alive by a watcher that does not answer.
  cutOff.socket.pause();
  lacking.child.kill('SIGTERM');
  expect([await blind.closed, (await lacking.finished).stderr]).toEqual([1001, expect.not.stringMatching(/error/i)]);
  referee.child.kill('SIGKILL');
  await seeing.closed;
  expect(seeing.heard.at(-1)).toMatchObject({ type: 'end', summary: { status: 'aborted' } });
});
