import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { sdkBot } from './support/bots.ts';
import { cli, cliJson, cliPath, exported, root, serveCli, start, startCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const recorded = join(root, 'test/fixtures/recorded/volcanoes.json');
const json = async (url) => (await fetch(url)).json();

test('match stores what it was given, and its printed seed plays it again', async () => {
  const folder = scratch();
  const args = [
    'match',
    'volcanoes',
    'me=starter',
    'random',
    '--set',
    'eruptionsSeedEmptyTiles=false',
    '--clock',
    '30+1',
    '--turn-limit',
    '20',
  ];
  const { stdout } = await cli(folder, ...args);
  const [, seed, id] = /Seed: +([0-9a-f]{32})\nReplay: .*replay (\w+)/.exec(stdout);
  const again = await cliJson(folder, ...args, '--seed', seed);
  expect(again).toMatchObject({
    game: 'volcanoes',
    status: 'finished',
    players: [{ name: 'me' }, { name: 'random' }],
    settings: { eruptionsSeedEmptyTiles: false },
    clock: { bankMs: 30_000, incrementMs: 1000, turnMs: 20_000 },
  });
  const moves = async (match) => (await exported(folder, match)).frames.map(({ events }) => events);
  expect(await moves(again.id)).toEqual(await moves(id));
});

test.each([
  ['match vulcanoes random random', 'unknown game "vulcanoes"; did you mean "volcanoes"?'],
  ['match volcanoes random', 'Volcanoes has 2 seats, not 1'],
  ['match volcanoes random stater', 'unknown bot "stater"; did you mean "starter"?'],
  ['match volcanoes random ./bot.ts', 'there is no bot at ./bot.ts'],
  ['match volcanoes random notes.txt', 'a bot is a .ts, .js or .py file'],
  ['match volcanoes random shell', 'must be a list'],
  ['match volcanoes random .', 'has no bot.json'],
  ['match volcanoes random random --set lava=1', 'unknown setting "lava"'],
  ['match winter random random --set fog=true', 'unknown setting "fog"; did you mean "fogOfWar"?'],
  ['match snow random random', 'did you mean "snow-fight"?'],
  ['match volcanoes random random --clock 10s', '"10s" is not a clock'],
  ['match volcanoes random random --db notes.txt', 'cannot use notes.txt as the database'],
  ['tournament volcanoes a=random a=starter', 'two bots are named "a"'],
  ['tournament volcanoes random', 'takes 2 to 256 bots'],
  ['tournament volcanoes random starter --games 0', 'whole number from 1'],
  ['tournament volcanoes random starter --id ../x', '--id "../x" must be'],
  ['tournament volcanoes random starter --csv shell', 'cannot write shell: it is a folder'],
  ['tournament volcanoes --csv mine.ts random starter', 'mine.ts looks like a bot'],
  ['tournament volcanoes random starter --csv matchyard.db', 'would overwrite the database'],
  ['import missing.csv', 'cannot read missing.csv: there is no such file'],
  ['export abc', 'there is no database at matchyard.db'],
  ['replay', 'there is no database at matchyard.db'],
  ['tournament', 'give a game and its bots, or --config FILE, or --resume ID'],
  ['tournament volcanoes random starter random --seats 3', '--seats is 3, but Volcanoes has 2 seats'],
  ['tournament ascension random starter --seats 3', 'a tournament of 3 seats takes 3 to 256 bots, not 2'],
  ['tournament volcanoes random starter --lives 2', '--lives does not apply: the format is round-robin'],
  ['tournament volcanoes random starter --format elimination --rounds 2', '--rounds does not apply'],
  ['tournament volcanoes random starter --format swiss --rounds 1001', 'the limit for a Swiss is 1000'],
  ['tournament volcanoes random starter --rounds 50001', 'that would be 100002 matches'],
  ['tournament volcanoes random starter --csv a.csv --standings ./a.csv', 'name the same file'],
  ['tournament volcanoes nope.ts stater', '2 mistakes:\n  there is no bot at nope.ts\n  unknown bot "stater"'],
  ['tournament --resume cup --seed 1 --turn-limit 2', 'so leave out --seed, --turn-limit'],
  ['compare volcanoes random', 'give a game, the new bot and the old one'],
  ['compare volcanoes random starter --elo0 40', '--elo1 is 30, and must be more than --elo0'],
  ['compare volcanoes random starter --alpha 5', 'Give a number from 0.0001 to 0.4'],
  ['tournament cup.yaml', 'write --config cup.yaml'],
  ['tornament', 'Did you mean tournament?'],
])('"%s" is refused, and leaves nothing behind', async (command, complaint) => {
  const folder = scratch({ 'notes.txt': 'a few words of my own', 'shell/bot.json': '{"command": "node bot.js"}' });
  const { code, stdout, stderr } = await cli(folder, ...command.split(' '));
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(complaint)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder).sort()).toEqual(['notes.txt', 'shell']);
});

test('games lists the games, and shows where a rule book is', async () => {
  const folder = scratch();
  expect(await cliJson(folder, 'games')).toMatchObject([
    { id: 'volcanoes', houseBots: ['random', 'starter', 'mcts'], schemas: { action: { required: ['tile'] } } },
    ...['king-of-the-hill', 'snow-fight', 'winter'].map((id) => ({ id, houseBots: ['random', 'starter', 'mcts'] })),
    {
      id: 'ascension',
      houseBots: ['random', 'starter', 'starter:land', 'starter:loyalty', 'starter:improvements', 'mcts'],
    },
  ]);
  const { stdout } = await cli(folder, 'games', 'volcanoes');
  expect(stdout).toMatch(/eruptionsSeedEmptyTiles +true/);
  expect(existsSync(/Rule book: (.*)/.exec(stdout)[1])).toBe(true);
});

test('verify names the turn at which a gamelog breaks the rules, and fails', async () => {
  const log = JSON.parse(readFileSync(recorded, 'utf8'));
  log.frames[1].steps[0].action = log.frames[0].steps[0].action;
  const folder = scratch({ 'forged.json': JSON.stringify(log) });
  expect(await cli(folder, 'verify', recorded)).toMatchObject({ code: 0, stdout: '1 match verified.\n' });
  await cliJson(folder, 'import', 'forged.json');
  expect(await cli(folder, 'verify', log.id)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed: turn 2: seat 1 may not play/),
  });
});

describe('serve', () => {
  test('--demo plays a tournament of each game on an empty database, and only then', async () => {
    const folder = scratch();
    const first = await serveCli(folder, '--demo');
    await first.printed(new RegExp(`A demo tournament of ${bundledGames.at(-1).title}`));
    expect((await json(`${first.url}/api/tournaments`)).items.toReversed()).toMatchObject(
      bundledGames.map(({ id }) => ({ game: id, status: 'finished', scheduled: 6 })),
    );
    first.child.kill('SIGINT');
    expect((await first.finished).code).toBe(0);
    const second = await serveCli(folder, '--demo');
    expect((await json(`${second.url}/api/tournaments`)).items).toHaveLength(bundledGames.length);
  }, 180_000);

  test('shows what another command stores, and says so if its port is taken', async () => {
    const folder = scratch();
    const { url } = await serveCli(folder);
    const summary = await cliJson(folder, 'match', 'volcanoes', 'random', 'random');
    expect(await json(`${url}/api/matches/${summary.id}`)).toEqual(summary);
    expect(await cli(folder, 'serve', '--port', new URL(url).port)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is in use'),
    });
  });
});

test('a server marks the match of a tournament that was killed as aborted', async () => {
  const folder = scratch({ 'bot.ts': sdkBot({ turn: 'await new Promise(() => {});' }) });
  const { url } = await serveCli(folder);
  const statuses = async () =>
    (await Promise.all(['matches', 'tournaments'].map((list) => json(`${url}/api/${list}`)))).map(
      ({ items }) => items[0]?.status,
    );
  const tournament = startCli(folder, 'tournament', 'volcanoes', 'bot.ts', 'random', '--clock', 'off');
  await expect.poll(statuses, { timeout: 20_000 }).toEqual(['running', 'running']);
  tournament.child.kill('SIGKILL');
  await expect.poll(statuses, { timeout: 20_000 }).toEqual(['aborted', 'interrupted']);
});

test('no output file replaces a database', async () => {
  const folder = scratch();
  const [{ id }] = await cliJson(folder, 'import', recorded);
  await cliJson(folder, 'import', recorded, '--db', 'other');
  for (const file of ['./matchyard.db', 'matchyard.db-wal', 'other']) {
    expect(await cli(folder, 'export', id, '--out', file)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('would overwrite the database'),
    });
  }
  expect(await cliJson(folder, 'verify', '--db', 'other')).toEqual([{ id, status: 'verified' }]);
});

describe('replay', () => {
  test('serves a file without touching the database', async () => {
    const folder = scratch();
    const [url] = await startCli(folder, 'replay', recorded, '--no-open', '--port', '0').printed(/http:\S+/);
    expect(await json(`${url.replace('/matches', '/api/matches')}/gamelog`)).toEqual(
      JSON.parse(readFileSync(recorded, 'utf8')),
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test.runIf(process.platform === 'linux').each([['replay'], ['match', 'volcanoes', 'random', 'random', '--open']])(
    '%s opens the newest match in the browser',
    async (...args) => {
      const folder = scratch();
      await cliJson(folder, 'import', recorded);
      writeFileSync(join(folder, 'browser'), `#!/bin/sh\nprintf %s "$1" > '${folder}/opened'\n`);
      chmodSync(join(folder, 'browser'), 0o755);
      const env = { PATH: [folder, process.env.PATH].join(delimiter), BROWSER: 'browser' };
      const [url] = await start(process.execPath, [cliPath, ...args], folder, env).printed(/http:\S+/);
      await expect.poll(() => readFileSync(join(folder, 'opened'), 'utf8'), { timeout: 20_000 }).toBe(url);
      expect(url).toContain((await json(new URL('/api/matches', url))).items[0].id);
    },
  );
});
