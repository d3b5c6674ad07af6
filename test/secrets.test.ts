import { describe, expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { fastChance } from '../games/kit/chance.ts';
import { Recorder } from '../games/kit/recorder.ts';
import { matchSeeds } from '../games/kit/seeds.ts';
import { resolveSettings } from '../games/kit/settings.ts';
import { game as winter } from '../games/winter/game.ts';
import { applyPatch } from '../protocol/patch.ts';
import { hooksOf } from '../sdk/bot.ts';
import { starter } from '../sdk/bots/winter.ts';
import { Client } from '../sdk/client.ts';
import { seated as seatedBots } from './support/seated.ts';
import { watch, watchedSoFar } from './support/watching.ts';

/** Its routes include what a late watcher is sent, and `watcher` is there from the start. */
async function seated(...given: Parameters<typeof seatedBots>) {
  const table = await seatedBots(...given);
  const { url, match } = table;
  const everyRoute = async () => ({
    ...(await table.everyRoute()),
    '/watch': JSON.stringify(await watchedSoFar(url, match)),
  });
  return { ...table, everyRoute, watcher: await watch(url, `match=${match}`) };
}

describe('pending King of the Hill orders', () => {
  const end = { type: 'end' };
  const probes = [
    { type: 'move', piece: 'BX', direction: 'inward' },
    { type: 'shoot', piece: 'O0', target: 'B0' },
    { type: 'guard', piece: 'O0', target: 'B0' },
    { type: 'intercept', piece: 'O0' },
  ];

  /** All that Orange can find out: its refusals, and what it is told on rejoining. Only the ids are left out. */
  async function asOrange(dial, ticket) {
    const bot = await dial();
    bot.send({ type: 'rejoin', protocol: 1, ticket, legal: true, updates: true });
    let turn = await bot.next('turn');
    const told = [{ view: turn.view, legal: turn.legal, events: turn.events }];
    for (const probe of probes) {
      bot.act(turn, probe);
      turn = await bot.next();
      told.push({ view: turn.view, legal: turn.legal, events: turn.events, reason: turn.rejected.reason });
    }
    return { bot, turn, told };
  }

  test.each([
    ['move', 1, { type: 'move', piece: 'BX', direction: 'inward' }],
    ['guard', 2, { type: 'guard', piece: 'B4', target: 'BX' }],
  ])('a %s reaches neither the other seat nor any route until both have ended', async (type, inTurn, order) => {
    const { bots, starts, dial, everyRoute, match, get } = await seated('king-of-the-hill');
    if (inTurn === 2) for (const bot of bots) bot.act(await bot.next('turn'), end);
    const [blue, first] = [bots[0], await bots[0].next('turn')];
    await expect.poll(async () => (await get(`/api/matches/${match}`)).turns).toBe(inTurn - 1);
    const [before, routes] = [await asOrange(dial, starts[1].ticket), await everyRoute()];

    blue.send({ type: 'act', id: first.id, actions: [order], notes: 'my plan' });
    const second = await blue.next();
    expect(second.view.orders).toEqual([order]);
    expect(await everyRoute()).toEqual(routes);
    blue.act(second, end);
    expect(await blue.next()).toMatchObject({ type: 'update', turn: inTurn });
    expect(await everyRoute()).toEqual(routes);
    // Being replaced is the next thing that Orange's connection hears, so it was sent nothing meanwhile.
    const after = await asOrange(dial, starts[1].ticket);
    expect(await before.bot.next()).toMatchObject({ type: 'error', code: 'replaced' });
    expect(after.told).toEqual(before.told);

    after.bot.act(after.turn, end);
    const revealed = expect.objectContaining({ type, piece: order.piece });
    expect((await after.bot.next('turn')).events).toContainEqual(revealed);
    const lastEvents = async () => (await get(`/api/matches/${match}/gamelog`)).frames[inTurn - 1]?.events;
    await expect.poll(lastEvents).toContainEqual({ event: revealed });
  });
});

describe('fogged Winter tiles', () => {
  const name = ({ x, y }) => `${x},${y}`;

  /** Each tile that a value names, and each that it draws in rows of terrain. */
  function tilesIn(value) {
    if (typeof value !== 'object' || value === null) return [];
    const drawn = (value.terrain ?? []).flatMap((row, y) =>
      [...row].flatMap((it, x) => (it === '?' ? [] : name({ x, y }))),
    );
    const named = typeof value.x === 'number' ? [name(value)] : [];
    return [...drawn, ...named, ...Object.values(value).flatMap(tilesIn)];
  }

  /** By turn: the tiles near enough to one of the seat's survivors at any moment, worked out from the referee's views. */
  function sightOf(log, seat) {
    const recorder = new Recorder(winter, { settings: log.settings, seats: 2, seeds: log.seeds });
    const sight = [];
    function look(turn, { survivors, flags }) {
      sight[turn] ??= new Set();
      const reach = log.settings.sight;
      for (const { x, y } of survivors.filter((it) => it.seat === seat)) {
        for (let down = -reach; down <= reach; down++) {
          const side = reach - Math.abs(down);
          for (let across = -side; across <= side; across++) sight[turn].add(name({ x: x + across, y: y + down }));
        }
      }
      for (const flag of flags.filter((it) => it.seat === seat)) sight[turn].add(name(flag));
    }
    for (const { turn, steps } of log.frames) {
      look(turn, recorder.view('referee'));
      for (const step of steps) {
        recorder.act(step.seat, step.action);
        look(turn, recorder.view('referee'));
      }
    }
    return sight;
  }

  test('reach no seat in a view, a patch, an event or a legal action, and no onlooker by any route', async () => {
    const settings = { fogOfWar: true, roundLimit: 20 };
    const { bots, starts, everyRoute, watcher, get, match } = await seated('winter', settings, { patches: true });
    const onlooked = [];
    const heard = await Promise.all(
      bots.map(async (socket, seat) => {
        const client = new Client({ bot: hooksOf(starter), send: socket.send, patches: true });
        const messages = [];
        client.receive(starts[seat]);
        for (let view = {}, turn = 0; messages.at(-1)?.type !== 'end'; ) {
          const message = await socket.next();
          view = message.view ?? applyPatch(view, message.patch);
          if (seat === 0 && message.turn > turn && message.turn % 8 === 1) onlooked.push(await everyRoute());
          turn = message.turn ?? turn;
          messages.push({ ...message, view, turn, patch: undefined });
          client.receive(message);
        }
        return messages;
      }),
    );

    const log = await get(`/api/matches/${match}/gamelog`);
    expect([log.status, log.forfeits]).toEqual(['finished', []]);
    for (const [seat, messages] of heard.entries()) {
      const sight = sightOf(log, seat);
      for (const { type, turn, view, events, legal } of messages) {
        // A message at the start of a turn brings the events that closed the turn before.
        const unseen = (tile) => !sight[turn]?.has(tile) && !sight[turn - 1]?.has(tile);
        expect(tilesIn({ view, events, legal }).filter(unseen), `seat ${seat}, ${type} of turn ${turn}`).toEqual([]);
        if (type !== 'end') expect(view.food[1 - seat]).toBeNull();
      }
      const events = messages.flatMap((message) => message.events);
      expect(tilesIn(events).length).toBeGreaterThan(100);
      expect(events.length).toBeLessThan(log.frames.flatMap((frame) => frame.events).length);
    }

    const live = onlooked.map((routes) => JSON.parse(routes['/api/matches/{id}/gamelog']));
    expect(live.at(-1)).toMatchObject({ status: 'running', frames: expect.arrayContaining([expect.anything()]) });
    await watcher.closed;
    const watched = { firstView: watcher.heard[0].firstView, frames: watcher.frames() };
    expect(watched.frames).toHaveLength(log.turns);
    const late = onlooked.map((routes) => JSON.parse(routes['/watch']));
    for (const { firstView, frames } of [...live, ...late, watched]) {
      const views = [firstView];
      for (const { patch } of frames) views.push(applyPatch(views.at(-1), patch));
      expect(tilesIn([views, frames])).toEqual([]);
    }
    const others = onlooked.flatMap((routes) => [routes['/api/matches'], routes['/api/matches/{id}']]);
    expect(others.flatMap((body) => tilesIn(JSON.parse(body)))).toEqual([]);
    expect(new Set(tilesIn(log.firstView)).size).toBe(800);
  });

  test('are not given away by a finished match on the same layout', () => {
    const mapsOf = (fogOfWar) =>
      ['first', 'second'].map((seed) => {
        const settings = { ...resolveSettings(winter, {}, 2), fogOfWar };
        return new Recorder(winter, { settings, seats: 2, seeds: matchSeeds(seed, 2, 'one layout') }).firstView.walls;
      });
    const [clear, fogged] = [mapsOf(false), mapsOf(true)];
    expect(clear[0]).toEqual(clear[1]);
    expect(fogged[0]).not.toEqual(fogged[1]);
  });
});

test("a Snow Fight seat's snowball cards reach neither the other seat nor any route", async () => {
  const { bots, everyRoute, get, match } = await seated('snow-fight', { inventory: 'cards' });
  const [mine, theirs] = [await bots[0].next('turn'), await bots[1].next('update')];
  const { hand } = mine.view.teams[0];
  expect(hand).toHaveLength(4);
  expect(theirs.view.teams.map((team) => team.hand === null)).toEqual([true, false]);
  const { '/api/games': _schemas, ...routes } = await everyRoute();
  for (const card of hand) expect(JSON.stringify(routes)).not.toMatch(new RegExp(`\\b${card}\\b`));

  bots[1].send({ type: 'resign' });
  await bots[0].next('end');
  expect((await get(`/api/matches/${match}/gamelog`)).firstView.teams[0].hand).toEqual(hand);
});

test.each(bundledGames.map(({ id }) => id))('the seeds of a running match of %s are told to no one', async (game) => {
  const { bots, starts, everyRoute, get, match } = await seated(game);
  const chance = fastChance(game);
  const told = starts.map((start) => [start]);
  for (let count = 0; count < 6; count++) {
    const turn = await bots[0].next('turn', 'update');
    told[0].push(turn);
    if (turn.type === 'update') break;
    bots[0].act(turn, chance.pick(turn.legal));
  }
  told[1].push(await bots[1].next());
  const routes = JSON.stringify(await everyRoute());

  bots[0].send({ type: 'resign' });
  bots[1].send({ type: 'resign' });
  await bots[1].next('end');
  const { seeds } = await get(`/api/matches/${match}/gamelog`);
  const all = [seeds.layout, seeds.chance, ...seeds.bots];
  expect(new Set(all).size).toBe(4);
  for (const seed of all) expect(seed).toMatch(/^[0-9a-f]{32}$/);
  const knownTo = (text) => all.filter((seed) => text.includes(seed));
  expect(knownTo(routes)).toEqual([]);
  expect(told.map((messages) => knownTo(JSON.stringify(messages)))).toEqual(seeds.bots.map((seed) => [seed]));
});

test("a bot's notes, refused actions and time reach no watcher, even as the match ends", async () => {
  const { bots, everyRoute, watcher, get, match } = await seated('volcanoes');
  bots[0].act(await bots[0].next('turn'), { tile: 'my blunder' });
  const { id, legal } = await bots[0].next('turn');
  bots[0].send({ type: 'act', id, actions: [legal[0]], notes: 'my plan' });
  await expect.poll(() => watcher.frames()).toMatchObject([{ turn: 1, steps: [], reports: [] }]);
  const routes = await everyRoute();

  bots[1].send({ type: 'resign' });
  await watcher.closed;
  const log = await get(`/api/matches/${match}/gamelog`);
  const secrets = ['my blunder', 'my plan', log.seeds.chance];
  const knownTo = (told) => secrets.filter((secret) => JSON.stringify(told).includes(secret));
  expect([routes, watcher.heard, log].map(knownTo)).toEqual([[], [], secrets]);
});
