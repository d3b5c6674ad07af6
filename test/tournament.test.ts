import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { resolveEntrant, withDistinctNames } from '../arena/runner/entrants.ts';
import { openStore } from '../arena/store/store.ts';
import { playTournament } from '../arena/tournament/tournament.ts';
import { defaultClock } from '../protocol/options.ts';
import { auction } from './fixtures/auction.ts';
import { sdkBot } from './support/bots.ts';
import { cli, cliJson, root, startCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

test('a round robin prints a cross table, and its CSV has the published columns and imports again', async () => {
  const folder = scratch({ 'crash.ts': sdkBot({ turn: "if (turn > 3) throw new Error('lava');" }) });
  const formula = '+SUM(1,"é")';
  const bots = ['crash.ts', `${formula}=random`, 'starter'];
  const { code, stdout, stderr } = await cli(
    folder,
    'tournament',
    'volcanoes',
    ...bots,
    '--seed',
    '1',
    '--csv',
    'out/r.csv',
  );
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('6/6 matches');
  expect(stdout.trim().split('\n').slice(0, 4)).toEqual([
    '#  Bot          1  2  3  Won  Drawn  Lost  Forfeits   CS    NS  Rank',
    '1  starter      ·  2  2    4      0     0         0  4.0  4.00     1',
    '2  +SUM(1,"é")  0  ·  2    2      0     2         0  2.0  0.00     2',
    '3  crash        0  0  ·    0      0     4         4  0.0  0.00     3',
  ]);
  expect(stdout).toMatch(/crash forfeited 4 matches.*exited with code 1\n +Error: lava/);

  const written = readFileSync(join(folder, 'out/r.csv'), 'utf8');
  const [header, ...rows] = parse(written, { bom: true });
  expect(header).toEqual(
    readFileSync(join(root, 'games/volcanoes/fixtures/published.tsv'), 'utf8').split('\n')[0].split('\t'),
  );
  expect(rows.slice(0, 3).map((row) => row.slice(0, 4))).toEqual([
    [`'${formula}`, 'starter', 'Two', 'Normal'],
    ['starter', `'${formula}`, 'One', 'Normal'],
    ['crash', `'${formula}`, 'Two', 'Crash'],
  ]);
  const [, id] = /replay (\w+)/.exec(stdout);
  expect((await cli(folder, 'export', id, '--format', 'csv')).stdout).toBe(written);

  const imported = await cliJson(folder, 'import', 'out/r.csv', '--db', 'other.db');
  expect(imported.map(({ players, result }) => players[result.ranks.indexOf(1)].name).sort()).toEqual([
    formula,
    formula,
    ...Array(4).fill('starter'),
  ]);
});

test('with --json it prints one document, and a seed gives the same results at any --jobs', async () => {
  const play = (jobs) =>
    cliJson(
      scratch(),
      'tournament',
      'volcanoes',
      'random',
      'random',
      'starter',
      '--games',
      '4',
      '--seed',
      'x',
      '--jobs',
      jobs,
      '--id',
      'cup',
    );
  const [alone, together] = [await play('1'), await play('3')];
  const story = ({ matches }) => matches.map(({ players, result, turns }) => ({ players, result, turns }));
  expect(alone).toMatchObject({ id: 'cup', status: 'finished', scheduled: 12 });
  expect(alone.standings.map(({ name }) => name).sort()).toEqual(['random', 'random-2', 'starter']);
  expect(story(together)).toEqual(story(alone));
  expect(new Set(story(alone).map(({ result }) => result.reason)).size).toBeGreaterThan(6);
});

test('files of one name go by their paths, and settings travel with the table', async () => {
  const folder = scratch({ 'ann/bot.ts': sdkBot(), 'bob/bot.js': sdkBot(), 'package.json': '{"type": "commonjs"}' });
  const flags = ['--set', 'eruptionsSeedEmptyTiles=false', '--csv', 'r.tsv', '--id', 'cup'];
  const { matches } = await cliJson(folder, 'tournament', 'volcanoes', 'ann/bot.ts', './bob/bot.js', ...flags);
  expect(matches[0]).toMatchObject({ players: [{ name: 'ann/bot' }, { name: 'bob/bot' }], forfeits: [] });
  const story = ({ settings, result, turns }) => ({ settings, result, turns });
  expect((await cliJson(folder, 'import', 'r.tsv', '--db', 'other.db')).map(story)).toEqual(matches.map(story));
  expect(await cliJson(folder, 'verify', 'cup')).toEqual(matches.map(({ id }) => ({ id, status: 'verified' })));
});

test('Ctrl-C keeps the results so far, and says how many there are', async () => {
  const top = 'let matches = 0;';
  const hooks = "start() { if (++matches === 3) process.kill(process.ppid, 'SIGINT'); },";
  const folder = scratch({ 'bot.ts': sdkBot({ top, hooks, turn: 'if (matches === 3) await new Promise(() => {});' }) });
  const { code, stdout, stderr } = await startCli(
    folder,
    'tournament',
    'volcanoes',
    'bot.ts',
    'random',
    '--games',
    '10',
    '--jobs',
    '1',
    '--json',
  ).finished;
  expect([code, stderr]).toEqual([130, expect.stringContaining('Only 2 of 10 matches have a result')]);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'interrupted', seed: null, matches: [{}, {}] });
});

function auctionCup(game) {
  const store = openStore(join(scratch(), 'cup.db'));
  onTestFinished(() => store.close());
  const entrants = withDistinctNames(['random', 'random'].map((bot) => resolveEntrant(bot, game.id)));
  const plan = {
    id: 'cup',
    game,
    entrants,
    settings: { rounds: 2 },
    clock: defaultClock,
    seed: 'x',
    games: 4,
    jobs: 1,
    startupMs: null,
  };
  return { store, played: playTournament(store, plan) };
}

test('seats rotate over the same layout, with other dice', async () => {
  const { store, played } = auctionCup(auction);
  const [a, b, c] = (await played).matches.map(({ id }) => store.matches.gamelog(id));
  expect(b.players).toEqual(a.players.toReversed());
  expect(b.firstView.prizes).toEqual(a.firstView.prizes);
  expect(b.firstView.hands).not.toEqual(a.firstView.hands);
  expect(c.firstView.prizes).not.toEqual(a.firstView.prizes);
});

test.each([
  [2, 'finished', 4],
  [3, 'interrupted', 3],
])(
  "a match that the game's code aborts %i times is played again up to three tries, and never scored",
  async (faults, status, results) => {
    let setups = 0;
    const { store, played } = auctionCup({
      ...auction,
      setup: (...args) => (setups++ < faults ? JSON.parse('{') : auction.setup(...args)),
    });
    const tournament = await played;
    expect([tournament.status, tournament.matches.length, tournament.standings[0].played]).toEqual([
      status,
      results,
      results,
    ]);
    expect(store.matches.list({ status: 'aborted' }).items).toHaveLength(faults);
  },
);
