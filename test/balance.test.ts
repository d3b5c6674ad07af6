import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentFor } from '../games/ascension/content/catalogue.ts';
import { rawBot } from './support/bots.ts';
import { cli, cliJson, startCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

test('balance reports seats, lengths, endings and actions, and stores nothing', async () => {
  const folder = scratch();
  const args = ['balance', 'snow-fight', '--seats', '3', '--matches', '12', '--seed', 'x'];
  const [{ stdout }, report] = [await cli(folder, ...args), await cliJson(folder, ...args, '--jobs', '3')];
  expect(report).toMatchObject({ game: 'snow-fight', matches: 12, bots: [{ name: 'starter' }], aborted: [] });
  expect(report.seats.reduce((sum, { wins }) => sum + wins, report.draws.count)).toBe(12);
  for (const { name, wins, winRate } of report.seats) {
    const [value, error] = [winRate.value, winRate.error].map((part) => (100 * part).toFixed(1));
    expect(stdout).toMatch(new RegExp(`^${name} +${wins} +${value}% ± +${error} `, 'm'));
  }
  expect(stdout).toContain('A fair share is 33.3%.');
  expect(stdout).toContain(`Turns: median ${report.turns.median}`);
  expect(stdout).toMatch(new RegExp(`^${report.endings[0].by} +${report.endings[0].count} `, 'm'));
  expect(stdout).toMatch(/^Never legal: make, gather$/m);
  expect(readdirSync(folder)).toEqual([]);
});

test('for Ascension it also reports rounds, claimants and each card of that map', async () => {
  const folder = scratch();
  const args = ['balance', 'ascension', 'starter:land', 'starter:loyalty', '--matches', '4', '--seed', 'x'];
  const [{ stdout }, report] = [await cli(folder, ...args), await cliJson(folder, ...args)];
  const { sides, rounds, actions, neverLegal } = report;
  expect(sides.reduce((sum, { matches }) => sum + matches, 0)).toBe(8);
  expect(stdout).toMatch(/^Claimant +Matches +Wins +Win rate +Times fair$/m);
  for (const { name, matches, wins } of sides) {
    expect(stdout).toMatch(new RegExp(`^${name} +${matches} +${wins} .* ${((2 * wins) / matches).toFixed(2)}$`, 'm'));
  }
  expect(stdout).toContain(`Rounds: median ${rounds.median}, mean ${rounds.mean.toFixed(1)}, from ${rounds.min} to`);
  const listed = [...actions.map(({ kind }) => kind), ...neverLegal].filter((kind) => kind.startsWith('play: '));
  const cards = Object.keys(contentFor(2, { diplomacy: false }).cards);
  expect(listed.sort()).toEqual(cards.map((card) => `play: ${card}`).sort());
});

test.each([
  'king-of-the-hill --set preset=classic',
  'king-of-the-hill',
  'snow-fight --set range=2',
  'winter',
  'ascension starter:land starter:improvements random',
])('the command that "balance %s" prints plays that very match between processes', async (words) => {
  const folder = scratch();
  const args = ['balance', ...words.split(' '), '--matches', '1', '--seed', 'again'];
  const [{ stdout }, { turns, seats }] = [await cli(folder, ...args), await cliJson(folder, ...args)];
  const summary = await cliJson(folder, .../matchyard (match .*) --open/.exec(stdout)[1].split(' '));
  expect([summary.turns, summary.result.scores]).toEqual([turns.max, seats.map(({ meanScore }) => meanScore)]);
});

test("a user's bots are started as processes, and give the same figures at any --jobs", async () => {
  const folder = scratch({ 'first.mjs': rawBot(), 'broken.mjs': rawBot({ turn: 'process.exit(3);' }) });
  const args = ['balance', 'volcanoes', 'first.mjs', 'starter', '--matches', '6', '--seed', 'x'];
  const report = await cliJson(folder, ...args, '--jobs', '1');
  expect(report.bots.map(({ name, matches }) => [name, matches])).toEqual([
    ['first', 6],
    ['starter', 6],
  ]);
  expect(await cliJson(folder, ...args, '--jobs', '3')).toEqual(report);
  const { stdout } = await cli(folder, 'balance', 'volcanoes', 'broken.mjs', 'random', '--matches', '2');
  expect(stdout).toMatch(/crash: broken exited with code 3.*\n.*match volcanoes broken.mjs random --seed/);
});

test('Ctrl-C reports the matches played so far', async () => {
  const running = startCli(scratch(), 'balance', 'volcanoes', '--matches', '100000', '--json');
  await running.printed(/ [1-9]\d*\/100000 matches/);
  running.child.kill('SIGINT');
  const { code, stdout, stderr } = await running.finished;
  expect([code, stderr]).toEqual([130, expect.stringContaining(`Stopped after ${JSON.parse(stdout).matches} of`)]);
});

test.each([
  ['winter --seats 3', 'Winter has 2 seats, not 3'],
  ['snow-fight starter starter starter starter starter', 'Snow Fight has 2 to 4 seats, not 5'],
  ['winter --matches 0', 'whole number from 1 to 100000'],
  ['winter stater', 'did you mean "starter"?'],
  ['snow-fight --set preset=v1', 'settings.preset must be one of playtest2, playtest1, v01'],
  ['king-of-the-hill --set defence=intercept', /defence.*turnStructure/],
])('"balance %s" is refused', async (words, complaint) => {
  const { code, stdout, stderr } = await cli(scratch(), 'balance', ...words.split(' '));
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(complaint);
});
