import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { crossTable } from '../arena/cli/cross-table.ts';
import { resolveEntrant, withDistinctNames } from '../arena/runner/entrants.ts';
import { openStore } from '../arena/store/store.ts';
import { structureOf } from '../arena/tournament/structure.ts';
import { playTournament } from '../arena/tournament/tournament.ts';
import { defaultClock } from '../protocol/options.ts';
import { auction } from './fixtures/auction.ts';
import { rawBot, sdkBot, seededBot } from './support/bots.ts';
import { cli, cliJson, exported, root, startCli } from './support/cli.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';
import { storyOf } from './support/story.ts';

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
    '--standings',
    's.csv',
  );
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('6/6 matches');
  expect(stdout.trim().split('\n').slice(0, 4)).toEqual([
    '#  Bot          1  2  3  Won  Drawn  Lost  Forfeits   CS    NS      Elo  Rank',
    expect.stringMatching(/^1 {2}starter {6}· {2}2 {2}2 {4}4 {6}0 {5}0 {9}0 {2}4\.0 {2}4\.00 +≥ [-+]\d+ {5}1$/),
    expect.stringMatching(/^2 {2}\+SUM\(1,"é"\) {2}0 {2}· {2}2 {4}2 {6}0 {5}2 {9}0 {2}2\.0 {2}0\.00 +0 ± \d+ {5}2$/),
    expect.stringMatching(/^3 {2}crash {8}0 {2}0 {2}· {4}0 {6}0 {5}4 {3}4 crash {2}0\.0 {2}0\.00 +≤ [-+]\d+ {5}3$/),
  ]);
  expect(stdout).toMatch(/\nstarter wins\.\n$/);

  const table = readFileSync(join(folder, 's.csv'), 'utf8');
  expect(parse(table, { bom: true, columns: true })).toMatchObject([
    { Rank: '1', Bot: 'starter', Score: '4', 'Elo High': '', 'vs starter': '', 'vs crash': '2' },
    { Rank: '2', Bot: `'${formula}`, Elo: '0', 'Elo Low': expect.stringMatching(/^-\d/), Won: '2', Lost: '2' },
    { Rank: '3', Bot: 'crash', Forfeits: '4', Crash: '4', Timeout: '0', 'Elo Low': '' },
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
  expect((await cli(folder, 'export', id, '--format', 'standings')).stdout).toBe(table);
  expect(await exported(folder, id)).toMatchObject({ id, seed: '1', played: 6 });

  const imported = await cliJson(folder, 'import', 'out/r.csv', '--db', 'other.db');
  expect(imported.map(({ players, result }) => players[result.ranks.indexOf(1)].name).sort()).toEqual([
    formula,
    formula,
    ...Array(4).fill('starter'),
  ]);
});

const field = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}=bot.mjs`);

test.each([
  ['volcanoes --format round-robin', 20],
  ['volcanoes --format gauntlet --rounds 2', 16],
  ['volcanoes --format swiss --rounds 4 --games 1', 8],
  ['volcanoes --format elimination --lives 3', undefined],
  ['snow-fight --seats 3 --set roundLimit=2', 30],
  ['snow-fight --seats 4 --set roundLimit=2 --format swiss', 12],
  ['ascension --seats 3 --set roundLimit=2 --format elimination', undefined],
])('%s prints one JSON document, and a seed gives the same results at any --jobs', async (words, matches) => {
  const [game, ...flags] = words.split(' ');
  const play = (jobs) =>
    cliJson(scratch({ 'bot.mjs': seededBot() }), 'tournament', game, ...field, ...flags, '--seed', 'x', '--jobs', jobs);
  const [alone, together] = [await play('1'), await play('3')];
  expect(alone).toMatchObject({
    status: 'finished',
    scheduled: matches ?? alone.matches.length,
    played: alone.matches.length,
  });
  expect(alone.meetings.flatMap((meeting) => meeting.matches).sort()).toEqual(alone.matches.map(({ id }) => id).sort());
  expect(alone.matches.flatMap(({ forfeits }) => forfeits)).toEqual([]);
  expect(storyOf(together)).toEqual(storyOf(alone));
  expect(new Set(alone.matches.map(({ result, turns }) => JSON.stringify([result, turns]))).size).toBeGreaterThan(
    game === 'snow-fight' ? 0 : 5,
  );
});

test('an elimination prints each meeting, and says when one was settled by seed', async () => {
  const folder = scratch({ 'same.mjs': rawBot() });
  const bots = ['top=same.mjs', 'next=same.mjs', 'starter'];
  const { stdout } = await cli(
    folder,
    'tournament',
    'volcanoes',
    ...bots.toReversed(),
    '--format',
    'elimination',
    '--seed',
    '1',
  );
  expect(stdout).toMatch(
    /^Round 1 +next 3, top 3 +level, so by seed; out: top\nRound 2 +Final +starter 2, next 0 +out: next$/m,
  );
});

test('a bot that cannot start is reported, with its own words, before any match', async () => {
  const folder = scratch({
    'typo.mjs': 'const = 1;',
    'team/bot.json': '{"command": ["no-such-program"]}',
    'quiet.mjs': '',
  });
  const args = ['tournament', 'volcanoes', 'random', 'typo.mjs', 'team', 'quiet.mjs', '--id', 'cup'];
  const { code, stderr } = await cli(folder, ...args);
  expect(code).toBe(2);
  expect(stderr).toMatch(/typo exited with code 1 while starting\n.*SyntaxError/s);
  expect(stderr).toContain('team could not be started: there is no program "no-such-program"');
  expect(stderr).toContain('"typo", "team", "quiet" cannot start, so nothing was played');
  expect(await cliJson(folder, 'verify')).toEqual([]);

  const { standings } = await cliJson(folder, ...args, '--allow-broken');
  expect(standings.map(({ forfeitsByCause }) => forfeitsByCause.crash)).toEqual([0, 6, 6, 6]);
});

test('what a bot prints as it starts is kept with its first match', async () => {
  const folder = scratch({ 'bot.mjs': rawBot({ top: "console.error('loading');" }) });
  const { matches } = await cliJson(folder, 'tournament', 'volcanoes', 'bot.mjs', 'random', '--jobs', '1');
  expect(JSON.stringify((await exported(folder, matches[0].id)).frames[0].reports)).toContain('loading');
});

test('a large field keeps few processes alive, and starts far fewer than it has meetings', async () => {
  const log = (mark) => `appendFileSync('lives.txt', '${mark}')`;
  const top = `import { appendFileSync } from 'node:fs'; ${log('+')}; process.on('SIGTERM', () => { ${log('-')}; process.exit(); });`;
  const folder = scratch({ 'bot.mjs': rawBot({ top, turn: "send({ type: 'resign' }); continue;" }) });
  const { played } = await cliJson(folder, 'tournament', 'volcanoes', ...Array(32).fill('bot.mjs'), '--jobs', '2');
  const marks = [...readFileSync(join(folder, 'lives.txt'), 'utf8')];
  let alive = 0;
  const most = Math.max(...marks.map((mark) => (alive += mark === '+' ? 1 : -1)));
  expect(played).toBe(992);
  expect(most).toBeLessThanOrEqual(16 + 4 + 2 * 2);
  expect(marks.filter((mark) => mark === '+').length).toBeLessThan(496 / 3);
});

test("a machine that runs out of files costs no bot a match: that is the arena's fault", async (context) => {
  needs('prlimit', context);
  const top =
    "import { existsSync } from 'node:fs'; while (!existsSync('go')) await new Promise((done) => setTimeout(done, 20));";
  const folder = scratch({ 'bot.mjs': seededBot({ top }) });
  const { child, printed, finished } = startCli(
    folder,
    'tournament',
    'volcanoes',
    ...field,
    '--id',
    'cup',
    '--seed',
    'x',
    '--jobs',
    '20',
    '--json',
  );
  await printed(/Tournament cup/);
  execFileSync('prlimit', ['--pid', `${child.pid}`, '--nofile=90']);
  writeFileSync(join(folder, 'go'), '');
  expect((await finished).stderr).toMatch(/A match was aborted: the machine is short of room: .*EMFILE/);
  const roomy = await cliJson(folder, 'tournament', 'volcanoes', ...field, '--seed', 'x', '--db', 'roomy.db');
  expect(storyOf(await cliJson(folder, 'tournament', '--resume', 'cup'))).toEqual(storyOf(roomy));
});

test('many matches on one layout, and bots that only repeat themselves, are pointed out', async () => {
  const folder = scratch({ 'same.mjs': rawBot() });
  const repeats = await cli(folder, 'tournament', 'volcanoes', 'same.mjs', 'same.mjs', '--games', '8');
  expect(repeats.stdout).toContain('Warning: 8 matches ended in only 2 ways');
  expect(repeats.stderr).not.toContain('share one layout');
  const flags = ['--games', '6', '--set', 'roundLimit=1'];
  expect((await cli(folder, 'tournament', 'snow-fight', 'random', 'random', ...flags)).stderr).toContain(
    'the 6 matches of a meeting share one layout; --rounds 3 would',
  );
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

function auctionCup(game, options = { rounds: 2 }) {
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
    structure: structureOf(game, 2, options),
    startupMs: null,
  };
  return { store, plan, played: playTournament(store, plan, { jobs: 1 }) };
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

test('a Swiss whose game keeps throwing stops at that round, with the stack in the log, and goes on once that is mended', async () => {
  const broken = {
    ...auction,
    apply() {
      throw new Error('the rules are broken');
    },
  };
  const { store, plan, played } = auctionCup(broken, { format: 'swiss', rounds: 3, games: 1 });
  expect(await played).toMatchObject({ status: 'interrupted', scheduled: 1, played: 0 });
  const stacks = store.matches.ids().map((id) => store.matches.gamelog(id).faultStack);
  expect(stacks).toEqual(Array(3).fill(expect.stringMatching(/the rules are broken\n +at /)));
  const mended = await playTournament(store, { ...plan, game: auction }, { jobs: 1, resume: true });
  expect(mended).toMatchObject({ status: 'finished', played: 3 });
});

test('in a narrow terminal the standings go without the cross table', async () => {
  const tournament = await auctionCup(auction).played;
  const headings = [80, 60].map((width) => crossTable(tournament, width).split('\n')[0].split(/ +/).slice(0, 3));
  expect(headings).toEqual([
    ['#', 'Bot', '1'],
    ['#', 'Bot', 'Won'],
  ]);
});
