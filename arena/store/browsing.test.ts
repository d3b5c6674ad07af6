import { createHash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { fastChance } from '../../games/kit/chance.ts';
import { scratch } from '../../test/support/scratch.ts';
import { startStored, storedMatch } from '../../test/support/stored-matches.ts';
import { endingCause } from '../match/forfeits.ts';
import { conditionOf } from './match-filter.ts';
import { migrations } from './migrations.ts';
import { abandonMatches } from './owners.ts';
import { openStore } from './store.ts';

function opened(file = join(scratch(), 'a.db')) {
  const store = openStore(file);
  onTestFinished(() => store.close());
  return store;
}

const names = ['ann', 'Bob', "o'neil", '🌋', '\uffee'];
const causes = ['timeout', 'crash', 'illegal', 'resign'];

function randomMatches(count) {
  const chance = fastChance('browse');
  return Array.from({ length: count }, () => {
    const players = Array.from({ length: chance.pick([1, 2, 2, 2, 3, 4]) }, () => chance.pick(names));
    const scores = players.map(() => chance.int(3));
    const ranks = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    return storedMatch(players, chance.int(8) === 0 ? 'aborted' : ranks, {
      game: chance.pick(['volcanoes', 'winter']),
      tournament: chance.pick([null, 'cup', 'plate']),
      forfeit: chance.int(3) === 0 ? [chance.int(players.length), chance.pick(causes)] : undefined,
    });
  });
}

function endingsOf(match) {
  if (match.status !== 'finished') return match.status === 'aborted' ? ['aborted'] : [];
  const [cause, { ranks }] = [endingCause(match), match.result];
  return cause ? [cause, 'forfeit'] : [ranks.length > 1 && ranks.every((rank) => rank === 1) ? 'draw' : 'decisive'];
}

const choices = {
  game: [undefined, 'winter'],
  tournament: [undefined, 'cup'],
  status: [undefined, 'running', 'finished', 'aborted'],
  ending: [undefined, 'decisive', 'draw', 'forfeit', 'crash', 'aborted'],
  bot: [[], ['ann'], ['Bob', 'Bob'], ['ann', 'Bob'], ['🌋', '\uffee'], ['ann', '🌋', "o'neil"], ['an']],
};
const filters = Object.entries(choices).reduce(
  (all, [name, values]) => all.flatMap((filter) => values.map((value) => ({ ...filter, [name]: value }))),
  [{}],
);

/** Every combination of filters gives, page by page, what reading every match would. */
function expectFiltersRight(store, matches) {
  for (const filter of filters) {
    const passes = (match) =>
      ['game', 'tournament', 'status'].every((name) => [undefined, match[name]].includes(filter[name])) &&
      [undefined, ...endingsOf(match)].includes(filter.ending) &&
      filter.bot.every((bot) => match.players.some(({ name }) => name === bot));
    const pages = [store.matches.list({ ...filter, limit: 7 })];
    while (pages.at(-1).next) pages.push(store.matches.list({ ...filter, limit: 7, after: pages.at(-1).next }));
    const ids = (list) => list.map(({ id }) => id);
    expect(ids(pages.flatMap(({ items }) => items)), JSON.stringify(filter)).toEqual(
      ids(matches.filter(passes)).reverse(),
    );
  }
}

test('filters find imported, played and running matches', () => {
  const store = opened();
  const matches = randomMatches(300).map((match, index) => {
    if (index % 3 === 0) store.writer.insert([match]);
    else if (index % 10 > 0) startStored(store, match)();
    else return startStored(store, match) && { ...match, status: 'running' };
    return match;
  });
  expectFiltersRight(store, matches);
});

test('no combination of filters scans a table that grows with the matches', () => {
  const file = join(scratch(), 'a.db');
  opened(file);
  const db = new Sqlite(file);
  onTestFinished(() => void db.close());
  const stepsOf = ({ where, values }) =>
    db
      .prepare(`EXPLAIN QUERY PLAN SELECT * FROM matches WHERE ${where} ORDER BY seq DESC LIMIT :count`)
      .all({ ...values, before: 99, count: 9 })
      .map(({ detail }) => detail);
  // The first has no filter, and reads the newest rows.
  const steps = new Set(filters.slice(1).flatMap((filter) => stepsOf(conditionOf(filter))));
  expect([...steps].filter((step) => /\b(matches|listings|bot_rivals)\b/.test(step)).sort()).toEqual([
    'SEARCH bot_rivals USING PRIMARY KEY (bot=? AND game=? AND rival=?)',
    'SEARCH listings USING PRIMARY KEY (tournament=? AND bot=? AND rival=? AND game=? AND ending=? AND match<?)',
    'SEARCH matches USING INDEX matches_by_status (status=? AND rowid<?)',
    'SEARCH matches USING INTEGER PRIMARY KEY (rowid=?)',
  ]);
});

test('a database of the release before opens whole, with its filters and records', () => {
  const released = migrations.slice(0, 3).join(';');
  expect(createHash('sha256').update(released).digest('hex').slice(0, 16)).toBe('a7ce424bc1bb8ffd');
  const [file, matches] = [join(scratch(), 'old.db'), randomMatches(300)];
  const old = new Sqlite(file);
  old.exec(`${released}; PRAGMA user_version = 3; PRAGMA application_id = 0x4d595244`);
  const freshFile = join(scratch(), 'fresh.db');
  const fresh = opened(freshFile);
  fresh.writer.insert(matches);
  old.prepare('ATTACH ? AS fresh').run(freshFile);
  const columns = old.pragma('main.table_info(matches)').map(({ name }) => name);
  old.exec(
    `INSERT INTO main.matches SELECT ${columns} FROM fresh.matches; INSERT INTO main.frames SELECT * FROM fresh.frames`,
  );
  old.close();

  // The migration files by SQL, and a match that is closed is filed by code.
  const migrated = opened(file);
  const reader = new Sqlite(file);
  onTestFinished(() => void reader.close());
  reader.prepare('ATTACH ? AS fresh').run(freshFile);
  for (const table of ['listings', 'bot_seats', 'bot_rivals', 'bot_forfeits']) {
    const [bySql, byCode] = ['main', 'fresh'].map((side) => reader.prepare(`SELECT * FROM ${side}.${table}`).all());
    expect(bySql.length).toBeGreaterThan(0);
    expect(byCode).toEqual(bySql);
  }
  expect(matches.map(({ id }) => migrated.matches.gamelog(id))).toEqual(matches);
  expectFiltersRight(migrated, matches);
  expect(migrated.matches.games()).toEqual(fresh.matches.games());
  expect(migrated.bots.list()).toEqual(fresh.bots.list());
  for (const name of names) expect(migrated.bots.record(name)).toEqual(fresh.bots.record(name));
});

test('a match is filed afresh when it is abandoned, finishes after all, or leaves its tournament', () => {
  const file = join(scratch(), 'a.db');
  const [store, other] = [opened(file), new Sqlite(file)];
  onTestFinished(() => void other.close());
  const finish = startStored(store, storedMatch(['ann', 'bo'], [1, 2], { tournament: 'cup' }));
  const filters = [{ status: 'running' }, { ending: 'aborted' }, { ending: 'decisive' }, { tournament: 'cup' }];
  const found = () => filters.map((filter) => store.matches.list({ ...filter, bot: ['bo'] }).items.length);
  expect(found()).toEqual([1, 0, 0, 1]);
  expect(store.bots.record('ann').games).toEqual([]);
  other.exec(abandonMatches);
  expect(found()).toEqual([0, 1, 0, 1]);
  finish();
  expect(found()).toEqual([0, 0, 1, 1]);
  other.exec('UPDATE matches SET tournament = NULL');
  expect(found()).toEqual([0, 0, 1, 0]);
  expect(store.bots.record('ann').games).toMatchObject([{ matches: 1, won: 1 }]);
});

test('a record tells seats, opponents, shared wins, self-play and forfeits apart', () => {
  const store = opened();
  const late = storedMatch(['bo', 'cy', 'ann'], [1, 2, 3], { forfeit: [2, 'crash'] });
  store.writer.insert([
    storedMatch(['ann', 'bo'], [1, 2]),
    storedMatch(['ann', 'bo'], [1, 1]),
    storedMatch(['bo', 'ann'], [1, 2], { forfeit: [1, 'crash'] }),
    storedMatch(['bo', 'ann'], [2, 1], { forfeit: [0, 'timeout'] }),
    storedMatch(['ann', 'ann'], [1, 2]),
    storedMatch(['ann', 'bo'], 'aborted'),
    storedMatch(['ann', 'bo', 'cy'], [1, 1, 3]),
    storedMatch(['ann', 'cy', 'cy'], [2, 3, 1]),
    late,
    storedMatch(['ann', 'di'], [2, 1], { game: 'winter' }),
  ]);
  const [volcanoes, winter] = store.bots.record('ann').games;
  expect(volcanoes).toEqual({
    game: 'volcanoes',
    ...{ matches: 8, won: 3, drawn: 1, lost: 3, selfPlay: 1, opponents: 2 },
    bySeat: [
      { seats: 2, seat: 0, won: 1, drawn: 1, lost: 0, meanRank: 1 },
      { seats: 2, seat: 1, won: 1, drawn: 0, lost: 1, meanRank: 1.5 },
      { seats: 3, seat: 0, won: 1, drawn: 0, lost: 1, meanRank: 1.5 },
      { seats: 3, seat: 2, won: 0, drawn: 0, lost: 1, meanRank: 3 },
    ],
    byOpponent: [
      { name: 'bo', ahead: 2, level: 2, behind: 2 },
      { name: 'cy', ahead: 1, level: 0, behind: 2 },
    ],
    forfeits: [{ cause: 'crash', count: 2, latestMatch: late.id }],
  });
  expect(winter).toMatchObject({ game: 'winter', matches: 1, lost: 1, forfeits: [] });
  expect(store.bots.list({ search: 'AN' }).items).toMatchObject([
    { name: 'ann', games: ['volcanoes', 'winter'], matches: 9, won: 3, drawn: 1, lost: 4, selfPlay: 1 },
  ]);
});

test('bots are paged by name, and a search is no pattern', () => {
  const store = opened();
  store.writer.insert([storedMatch(['b', 'B', '100%', 'a', 'C'], 'aborted')]);
  const pages = [store.bots.list({ limit: 1 })];
  while (pages.at(-1).next) pages.push(store.bots.list({ limit: 1, after: pages.at(-1).next }));
  expect(pages.map(({ items }) => items[0].name)).toEqual(['100%', 'a', 'B', 'b', 'C']);
  expect(store.bots.list({ search: '%' }).items).toMatchObject([{ name: '100%', matches: 0, lastPlayedAt: null }]);
});

test('a result that does not fit its players is stored all the same', () => {
  const store = opened();
  store.writer.insert([storedMatch(['a', 'b'], [1]), storedMatch(['a', 'b'], [], { forfeit: [7, 'crash'] })]);
  expect(store.matches.list({ bot: ['b'] }).items).toHaveLength(2);
});
