import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledGames } from '../../games/catalog.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { Picture } from '../../sdk/picture.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { scratch } from '../../test/support/scratch.ts';
import { stillTime } from '../../test/support/table.ts';
import { resumeMatch } from '../server/resumption.ts';
import { openStore } from '../store/store.ts';
import { Referee } from './referee.ts';

const clock = { bankMs: 60_000, incrementMs: 100, turnMs: 30_000 };
const extras = { legal: true, patches: true, updates: true };

/**
 * Plays a scripted match, with slips, notes and resignations. Before each step in `restarts` the referee is replaced by
 * one that has only the database, and what it last sent to the seats is lost if the step is even.
 */
function play(store, game, seats, seed, steps, restarts) {
  const [time, chance] = [stillTime(), fastChance(seed)];
  const players = Array.from({ length: seats }, (_, seat) => ({ name: `bot${seat}` }));
  const plan = { game, clock, players, settings: resolveSettings(game, {}, seats), seeds: matchSeeds(seed, seats) };
  let referee = new Referee(plan, time, store.writer.liveLog(players.map(() => null)));
  const { id } = referee.summary;
  const bots = players.map(() => ({ picture: new Picture(true), events: [], inbox: [], turn: undefined, gone: false }));
  const asked = [];

  function connect() {
    for (const [seat, { inbox }] of bots.entries()) {
      referee.connect(seat, { origin: '', send: (message) => inbox.push(JSON.parse(JSON.stringify(message))) }, extras);
    }
  }
  function read() {
    store.commits.flush();
    for (const bot of bots) {
      for (const message of bot.inbox.splice(0)) {
        if (message.type === 'start') bot.picture.expectRepeats();
        else bot.events.push(...bot.picture.absorb(message));
        if (message.type === 'turn') bot.turn = message;
      }
    }
  }

  connect();
  referee.start();
  for (let step = 0; step < steps; step++) {
    store.commits.flush();
    if (referee.summary.status !== 'running') break;
    if (restarts.includes(step)) {
      if (step % 2 === 0) for (const { inbox } of bots) inbox.length = 0;
      read();
      referee.suspend();
      store.left.release([id]);
      referee = resumeMatch(id, { store, games: [game], time, waitMs: 1e6 }).referee;
      time.pass(100_000);
      connect();
    }
    read();
    const seat = chance.pick([...bots.keys()].filter((other) => bots[other].turn && !bots[other].gone));
    const [bot, roll] = [bots[seat], chance.int(100)];
    const { id: turnId, legal, turn, timeMs, answered, applied, rejected, chargedMs } = bot.turn;
    // While several think at once, a restart forgives the others the time that they have had.
    const alone = bots.filter((other) => other.turn).length === 1;
    if (alone) time.pass(chance.int(50));
    asked.push({
      seat,
      turn,
      timeMs,
      applied,
      rejected,
      chargedMs,
      heard: answered === (bot.sent ?? 0),
      view: bot.picture.view,
    });
    bot.turn = undefined;
    bot.sent = turnId;
    bot.gone = roll < 2 && seats > 2;
    if (bot.gone) referee.resign(seat, { crash: 'oops' });
    else {
      const actions = [roll < 15 ? { type: 'nonsense' } : chance.pick(legal)];
      referee.act(seat, { id: turnId, actions, notes: roll % 3 === 0 ? `step ${step}` : undefined });
    }
  }
  read();
  referee.abort('enough');
  const { id: _id, startedAt: _at, durationMs: _ms, ...log } = store.matches.gamelog(id);
  return { log, asked, events: bots.map(({ events }) => events) };
}

test.each([auction, ...bundledGames].map((game) => [game.id, game]))(
  'restarts change nothing in a match of %s: neither the gamelog, nor a clock, nor what a bot is told',
  (_, game) => {
    const store = openStore(join(scratch(), 'a.db'));
    const steps = 60;
    const cases = fc.tuple(
      fc.integer(game.seats),
      fc.nat(),
      fc.uniqueArray(fc.nat(steps), { minLength: 8, maxLength: 16 }),
    );
    fc.assert(
      fc.property(cases, ([seats, seed, restarts]) => {
        const [calm, troubled] = [[], restarts].map((at) => play(store, game, seats, `${seed}`, steps, at));
        expect(calm.asked.length).toBeGreaterThan(1);
        expect(troubled).toEqual(calm);
        verifyGamelog(game, troubled.log);
      }),
      { seed: 8, numRuns: game === auction ? 40 : 4, endOnFailure: true },
    );
    store.close();
  },
);
