import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { game } from '../../games/volcanoes/game.ts';
import { noClock } from '../../protocol/options.ts';
import { scratch } from '../../test/support/scratch.ts';
import { startingSummary } from '../match/log.ts';
import { readTournament } from '../tournament/stored.ts';
import { migrations } from './migrations.ts';
import { openStore } from './store.ts';

function opened(file) {
  const store = openStore(file);
  onTestFinished(() => store.close());
  return store;
}

function sqlite(file) {
  const db = new Sqlite(file);
  onTestFinished(() => void db.close());
  return db;
}

function begin(store) {
  const seeds = matchSeeds('store', 2);
  const summary = startingSummary({
    game,
    settings: {},
    clock: noClock,
    players: [{ name: "o'neil\0" }, { name: '🌋' }],
    seeds,
  });
  const log = store.writer.newLog();
  log.open({ summary, seeds, firstView: {}, tickets: ['first-ticket', 'second-ticket'] });
  return { log, summary };
}

const frame = (turn) => ({ turn, steps: [], events: [], patch: [], reports: [] });
const finished = { status: 'finished', turns: 2, result: { ranks: [1, 2], scores: [1, 0], reason: 'won' } };

test('frames reach the file as the match goes, and the result at once', async () => {
  const file = join(scratch(), 'a.db');
  const { log, summary } = begin(opened(file));
  const other = opened(file);
  log.add(frame(1));
  await expect.poll(() => other.matches.list().items, { timeout: 10_000 }).toEqual([{ ...summary, turns: 1 }]);
  log.add(frame(2));
  log.close({ ...summary, ...finished });
  expect(other.matches.gamelog(summary.id)).toMatchObject({ ...summary, ...finished, frames: [frame(1), frame(2)] });
  expect(sqlite(file).pragma('journal_mode', { simple: true })).toBe('wal');
});

test('opening the database leaves the running matches of a live process alone', () => {
  const file = join(scratch(), 'a.db');
  const store = opened(file);
  const { summary } = begin(store);
  expect(store.matches.summary(summary.id).status).toBe('running');
  expect(opened(file).matches.summary(summary.id).status).toBe('running');
});

test('a ticket finds its seat, and is not in the file', () => {
  const file = join(scratch(), 'a.db');
  const store = openStore(file);
  const { summary } = begin(store);
  store.close();
  expect(readFileSync(file, 'latin1')).not.toContain('second-ticket');
  expect(opened(file).matches.seatOf('second-ticket')).toEqual({ match: summary.id, seat: 1 });
});

test('frames survive a commit that fails, and no match starts meanwhile', () => {
  const file = join(scratch(), 'a.db');
  const store = opened(file);
  const other = sqlite(file);
  other.exec("CREATE TRIGGER full BEFORE INSERT ON frames BEGIN SELECT raise(ABORT, 'disk is full'); END");
  const { log, summary } = begin(store);
  log.add(frame(1));
  expect(() => log.close({ ...summary, ...finished })).toThrow('disk is full');
  expect(() => begin(store)).toThrow('disk is full');
  other.exec('DROP TRIGGER full');
  log.close({ ...summary, status: 'aborted', turns: 1 });
  expect(store.matches.gamelog(summary.id)).toMatchObject({ status: 'aborted', result: null, frames: [frame(1)] });
});

test.each([
  ['is no database', (file) => writeFileSync(file, 'my notes, which are no database'), 'file is not a database'],
  [
    "is another program's",
    (file) => new Sqlite(file).exec('CREATE TABLE recipes (name)').close(),
    'belongs to another program',
  ],
  [
    'is from a newer version',
    (file) => {
      openStore(file).close();
      new Sqlite(file).exec('PRAGMA user_version = 999').close();
    },
    'newer Matchyard',
  ],
])('a file that %s is refused, and left as it was', (_, make, complaint) => {
  const file = join(scratch(), 'a.db');
  make(file);
  const before = readFileSync(file);
  expect(() => openStore(file)).toThrow(complaint);
  expect(readFileSync(file)).toEqual(before);
});

test('a tournament stored before meetings were opens whole', () => {
  const file = join(scratch(), 'old.db');
  const old = new Sqlite(file);
  old.exec(`${migrations[0]}; PRAGMA user_version = 1; PRAGMA application_id = 0x4d595244;
    INSERT INTO tournaments VALUES (1, 'cup', 'auction', 'round-robin', 'interrupted', NULL, '', 's', '{}', '{}',
                                    '[{"name": "a", "hash": ""}, {"name": "b", "hash": ""}, {"name": "c", "hash": ""}]');
    INSERT INTO slots VALUES ('cup', 0, 1, 1, '[1,2]'), ('cup', 1, 1, 1, '[2,1]'), ('cup', 2, 2, 2, '[0,1]');
    INSERT INTO matches (id, game, game_version, status, tournament, slot, started_at, players, settings, clock, result,
                         forfeits, seeds, first_view)
    VALUES ('m', 'auction', 1, 'finished', 'cup', 1, '', '[]', '{}', '{}', '{"ranks": [1, 2]}', '[]', 'null', 'null')`);
  old.close();
  const store = openStore(file);
  onTestFinished(() => store.close());
  expect(readTournament(store, 'cup')).toMatchObject({
    scheduled: 3,
    meetings: [
      { round: 1, bots: ['b', 'c'], points: [0, 1], matches: ['m'], scheduled: 2 },
      { round: 2, bots: ['a', 'b'], matches: [], scheduled: 1 },
    ],
    standings: [{ name: 'c', score: 1 }, {}, {}],
  });
});
