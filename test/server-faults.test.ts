import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../arena/server/server.ts';
import { inMemory } from '../arena/store/database.ts';
import { openStore } from '../arena/store/store.ts';
import { bundledGames } from '../games/catalog.ts';
import { verifyGamelog } from '../games/kit/playback.ts';
import { auction } from './fixtures/auction.ts';
import { arena, dial } from './support/arena.ts';
import { scratch } from './support/scratch.ts';

// Real processes are killed in restart.test.ts. Here a server is stopped and started within this one.

const patient = { timeout: 30_000 };

async function serverOn(db, { games = [...bundledGames, auction], ...limits } = {}) {
  const store = openStore(db);
  const server = await startServer({ store, logger: pino({ level: 'silent' }), port: 0, games, limits });
  let stopped: Promise<number>;
  const stop = () => (stopped ??= server.close().finally(() => store.close()));
  onTestFinished(stop);
  return { ...server, store, stop };
}

/** Two bots in the test game's first turn, where both give secret orders. Those in `acting` have bid once. */
async function underWay(server, acting = [0, 1]) {
  const bots = [await dial(server.url), await dial(server.url)];
  for (const [seat, bot] of bots.entries()) bot.join({ game: 'auction', name: `bot${seat}`, seat });
  const starts = await Promise.all(bots.map((bot) => bot.next('start')));
  const turns = await Promise.all(bots.map((bot) => bot.next('turn')));
  for (const seat of acting) {
    bots[seat].act(turns[seat], turns[seat].legal[1]);
    turns[seat] = await bots[seat].next('turn');
  }
  return { bots, turns, match: starts[0].match, tickets: starts.map(({ ticket }) => ticket) };
}

async function rejoin(server, ticket) {
  const bot = await dial(server.url);
  bot.send({ type: 'rejoin', protocol: 1, ticket, legal: true });
  return bot;
}

async function stoppedMidway(acting?) {
  const db = join(scratch(), 'a.db');
  const first = await serverOn(db);
  const played = await underWay(first, acting);
  expect(await first.stop()).toBe(1);
  return { db, ...played };
}

describe('after a stop', () => {
  test('the match goes on, with the secret orders that were given, and leaves no checkpoint behind', async () => {
    const { db, bots, turns, match, tickets } = await stoppedMidway();
    expect(await bots[0].closed).toBe(1001);
    expect(bots[0].inbox).toEqual([]);
    const next = await serverOn(db);
    expect(next.left).toBe(1);
    const back = await Promise.all(tickets.map((ticket) => rejoin(next, ticket)));
    expect(await back[1].next()).toMatchObject({ type: 'start', match, seat: 1, ticket: tickets[1] });
    await expect.poll(() => back[1].inbox[0], patient).toMatchObject({ view: turns[1].view, answered: 1, applied: 1 });
    const [end] = await Promise.all(back.map((bot) => bot.playOut()));
    expect(next.store.matches.summary(match)).toMatchObject({ status: 'finished', result: end.result, forfeits: [] });
    verifyGamelog(auction, next.store.matches.gamelog(match));
    const sqlite = new Sqlite(db);
    onTestFinished(() => void sqlite.close());
    expect(sqlite.prepare('SELECT * FROM checkpoints').all()).toEqual([]);
  });

  test('a match that nobody comes back to is aborted, with the turn that was under way', async () => {
    const { db, match, tickets } = await stoppedMidway();
    const next = await serverOn(db, { rejoinMs: 100 });
    await expect.poll(() => next.store.matches.summary(match).status, patient).toBe('aborted');
    const fault = 'the server stopped, and no bot rejoined within 0.1 s';
    expect(next.store.matches.gamelog(match)).toMatchObject({ fault, frames: [{ steps: [{ seat: 0 }, { seat: 1 }] }] });
    expect(await (await rejoin(next, tickets[0])).next()).toMatchObject({ type: 'end', status: 'aborted', fault });
  });

  test.each([
    ['forfeits', [0, 1], { result: { reason: 'crash: bot1 did not rejoin within 1.5 s after the server restarted' } }],
    ['and never acted is not blamed', [0], { fault: expect.stringContaining('bot1 had yet to act'), result: null }],
  ])('a seat that stays away %s', async (_, acting, end) => {
    const { db, tickets } = await stoppedMidway(acting);
    const next = await serverOn(db, { rejoinMs: 1500 });
    expect(await (await rejoin(next, tickets[0])).playOut()).toMatchObject(end);
  });

  test.each([
    ['lacks the game', [], 'this server lacks version 1 of auction'],
    ['has other rules', [{ ...auction, setup: (...terms) => ({ ...auction.setup(...terms), robs: 7 }) }], 'differs'],
  ])('a server that %s aborts the match, and says why', async (_, games, why) => {
    const { db, tickets } = await stoppedMidway();
    const bot = await rejoin(await serverOn(db, { games }), tickets[0]);
    expect(await bot.next()).toMatchObject({ type: 'end', status: 'aborted', fault: expect.stringContaining(why) });
  });

  test('only one of two servers takes the match', async () => {
    const { db, tickets } = await stoppedMidway();
    const [one, other] = [await serverOn(db), await serverOn(db)];
    await (await rejoin(one, tickets[0])).next('turn');
    expect(await (await rejoin(other, tickets[1])).closed).toBe(1013);
  });

  test.each([
    ['no time to rejoin', () => serverOn(join(scratch(), 'a.db'), { rejoinMs: 0 })],
    ['a database in memory', () => serverOn(inMemory)],
  ])('a server with %s tells its bots that their match is aborted', async (_, start) => {
    const server = await start();
    const { bots } = await underWay(server);
    expect(await server.stop()).toBe(0);
    expect(await bots[0].next()).toMatchObject({ type: 'end', status: 'aborted', fault: 'the server was stopped' });
  });
});

describe('while another program has the database locked', () => {
  function lock(db) {
    const other = new Sqlite(db);
    onTestFinished(() => void other.close());
    other.exec('BEGIN IMMEDIATE');
    return () => other.exec('ROLLBACK');
  }
  const locked = /^the server cannot write to its database: another program has it locked/;

  test('matches stand still at no cost to a clock, new ones are refused, and then all goes on', async () => {
    const server = await arena({ clock: { bankMs: null, incrementMs: 0, turnMs: 900 } });
    const bot = await dial(server.url);
    bot.join({ opponents: ['random'] });
    const turn = await bot.next('turn');
    const unlock = lock(server.db);
    bot.act(turn, turn.legal[0]);
    await expect.poll(() => server.logged[0]?.msg, patient).toMatch(locked);
    const late = await dial(server.url);
    late.join();
    expect(await late.next()).toMatchObject({ code: 'arena-fault', message: expect.stringMatching(locked) });
    expect(await server.get('/api/health')).toMatchObject({ liveMatches: 1, fault: expect.stringMatching(locked) });
    expect(bot.inbox).toEqual([]);
    unlock();
    const end = await bot.playOut();
    expect(server.store.matches.summary(end.match)).toMatchObject({ status: 'finished', forfeits: [] });
    expect(server.logged.map(({ msg }) => msg).slice(1)).toEqual(['the database can be written again']);
  });

  test('a result is not announced: the match is aborted in the end, and stored as that', async () => {
    const server = await arena({ limits: { storeWaitMs: 200 } });
    const bot = await dial(server.url);
    bot.join({ opponents: ['random'] });
    await bot.next('turn');
    const unlock = lock(server.db);
    bot.send({ type: 'resign' });
    const end = await bot.next();
    expect(end).toMatchObject({ type: 'end', status: 'aborted', result: null, fault: expect.stringMatching(locked) });
    unlock();
    await expect
      .poll(() => server.store.matches.summary(end.match), patient)
      .toMatchObject({ status: 'aborted', result: null });
    expect(server.store.bots.record('raw').games).toEqual([]);
  });

  test('a bot that rejoins after a restart is asked to try again', async () => {
    const { db, tickets } = await stoppedMidway();
    const next = await serverOn(db);
    const unlock = lock(db);
    expect(await (await rejoin(next, tickets[0])).closed).toBe(1013);
    unlock();
    expect(await (await rejoin(next, tickets[0])).next()).toMatchObject({ type: 'start' });
  });
});
