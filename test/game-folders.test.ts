import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dial } from './support/arena.ts';
import { projectErrors, rawBot } from './support/bots.ts';
import { cli, cliJson, exported, serveCli, start, startCli, tsxLoader } from './support/cli.ts';
import { edit, withNewGame } from './support/new-game.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

describe('a new game', () => {
  test('is under 200 lines in all, has its types, and passes a suite that can fail', async () => {
    const folder = await withNewGame();
    const game = join(folder, 'Tile Grab');
    const files = readdirSync(game).filter((name) => name !== 'node_modules');
    expect(files).toEqual(expect.arrayContaining(['README.md', 'board.tsx', 'game.test.ts', 'rules.ts']));
    expect(files.flatMap((name) => readFileSync(join(game, name), 'utf8').split('\n')).length).toBeLessThan(200);
    expect(await projectErrors(game)).toBe('');

    const suite = () => start(process.execPath, ['--import', tsxLoader, 'game.test.ts'], game).finished;
    expect(await suite()).toMatchObject({ code: 0, stdout: expect.stringContaining('4 seats: legal and check agree') });
    edit(folder, 'rules.ts', 'whyNot(state, tile) : ', 'undefined : ');
    expect(await suite()).toMatchObject({ code: 1, stdout: expect.stringContaining('not legal, but passes check') });
  });

  test('is taken by every command, and found again by those that read its matches', async () => {
    const folder = await withNewGame();
    const info = await cliJson(folder, 'games', 'Tile Grab');
    expect(info).toMatchObject({ id: 'tile-grab', title: 'Tile Grab', houseBots: ['random', 'mcts'] });
    const { id, settings } = await cliJson(
      folder,
      'match',
      './Tile Grab',
      'mcts:playouts=9',
      'random',
      'random',
      '--set',
      'size=4',
    );
    expect(settings).toEqual({ size: 4 });

    writeFileSync(
      join(folder, 'Tile Grab/cup.yaml'),
      'game: .\nbots: [random, "mcts:playouts=100"]\ngames: 8\nseed: 1\n',
    );
    const { standings } = await cliJson(folder, 'tournament', '--config', 'Tile Grab/cup.yaml');
    expect(standings[0].name).toBe('mcts:playouts=100');
    const compared = await cli(
      folder,
      'compare',
      'Tile Grab',
      'mcts:playouts=100',
      'random',
      '--elo1',
      '200',
      '--seed',
      '1',
    );
    expect(compared.code, compared.stderr).toBe(0);
    expect(await cliJson(folder, 'balance', 'Tile Grab', '--matches', '6', '--seats', '4')).toMatchObject({
      matches: 6,
    });

    expect(new Set((await cliJson(folder, 'verify')).map(({ status }) => status))).toEqual(new Set(['verified']));
    expect(await cliJson(folder, 'rerun', id, 'mcts:playouts=9')).toMatchObject({ seat: 0, differences: [] });
    expect((await cli(folder, 'export', id, '--format', 'csv')).stdout).toContain('size');
  });

  test('that has moved, or whose gamelog travels alone, is named with --game', async () => {
    const folder = await withNewGame();
    const { id } = await cliJson(folder, 'match', 'Tile Grab', 'random', 'random');
    writeFileSync(join(folder, 'log.json'), JSON.stringify(await exported(folder, id)));
    renameSync(join(folder, 'Tile Grab'), join(folder, 'moved'));
    for (const target of [id, 'log.json']) {
      expect((await cli(folder, 'verify', target)).stdout).toContain('give its folder with --game');
      expect(await cliJson(folder, 'verify', target, '--game', 'moved')).toEqual([{ id, status: 'verified' }]);
    }
    await cliJson(folder, 'import', 'log.json', '--game', 'moved', '--db', 'other.db');
    expect(await cliJson(folder, 'verify', '--db', 'other.db')).toEqual([{ id, status: 'verified' }]);
  });

  test('has typed bots in TypeScript and Python, which play it launched', async (context) => {
    needs('python3', context);
    needs('mypy', context);
    const folder = await withNewGame();
    await cliJson(folder, 'new', 'bot', 'ts', '--game', 'Tile Grab');
    await cliJson(folder, 'new', 'bot', 'py', '--game', 'Tile Grab', '--language', 'python');
    expect(await cliJson(folder, 'match', 'Tile Grab', 'ts', 'py')).toMatchObject({ status: 'finished', forfeits: [] });

    edit(folder, '../ts/bot.ts', 'turn.random.float()', 'turn.view.points[action.tile] + turn.view.pints');
    edit(folder, '../py/bot.py', 'turn.random.random()', 'float(turn.view.points[action.tile] + turn.view.pints)');
    const errors = [
      await projectErrors(join(folder, 'ts')),
      (await start('mypy', ['--strict', 'bot.py'], join(folder, 'py')).finished).stdout,
    ];
    for (const text of errors)
      expect(text.match(/error\b.*(pints|TS\d+)/g)).toEqual([expect.stringContaining('error')]);
    for (const text of errors) expect(text).toContain('pints');
  });

  test('tells a Python bot whose types are out of date, until they are renewed', async (context) => {
    needs('python3', context);
    const folder = await withNewGame();
    await cliJson(folder, 'new', 'bot', 'py', '--game', 'Tile Grab', '--language', 'python');
    const said = async () => (await cli(folder, 'match', 'Tile Grab', 'py', 'random')).stderr;
    edit(
      folder,
      'rules.ts',
      'view: (state) => structuredClone(state)',
      'view: ({ size, ...rest }) => structuredClone(rest)',
    );
    expect(await said()).toMatch(/^\[py\] .*out of date \(the view has no size\).*--python\n$/);
    edit(folder, 'rules.ts', 'version: 1', 'version: 2');
    expect(await said()).toContain('the arena has version 2, not 1');
    edit(folder, 'schema.ts', "  size: Count('Tiles along each side.'),", '');
    writeFileSync(
      join(folder, 'py/matchyard/games/tile_grab.py'),
      (await cli(folder, 'games', 'Tile Grab', '--python')).stdout,
    );
    expect(await said()).toBe('');
  });

  test.each([
    ['1 + worth.filter', 'worth.filter', 'ranks count from 1'],
    [
      'scores: [...state.scores]',
      'scores: state.scores.map(() => NaN)',
      'scores are finite numbers, and these are NaN, NaN',
    ],
    ['return { ranks,', 'return { winner: ranks,', 'it must give {turn, toAct} or {ranks, scores, reason}'],
    ['toAct: [state.mover]', 'toAct: [state.mover + 2]', 'seats are 0 to 1'],
    ['toAct: [state.mover]', 'toAct: [1 - state.mover]', 'seat 1 is to act, and has no legal action'],
  ])('whose status has %j as %j announces no winner', async (from, to, complaint) => {
    const folder = await withNewGame();
    edit(folder, 'rules.ts', from, to);
    const { code, stdout } = await cli(folder, 'match', 'Tile Grab', 'random', 'random');
    expect([code, stdout]).toEqual([1, expect.stringContaining(complaint)]);
  });

  test('that never ends is aborted, and fails its suite', async () => {
    const folder = await withNewGame();
    edit(folder, 'rules.ts', 'state.taken.push({ seat, tile });', 'state.points[1]++;');
    edit(folder, 'rules.ts', 'turn: state.taken.length + 1', 'turn: state.points[1]');
    edit(folder, 'rules.ts', 'state.scores[seat] += points;', '');
    edit(folder, 'schema.ts', 'default: 6', 'default: 3');
    const endless = 'the match has not ended after 20000 turns';
    expect((await cli(folder, 'balance', 'Tile Grab', '--matches', '1')).stderr).toContain(endless);
    const suite = await start(process.execPath, ['--import', tsxLoader, 'game.test.ts'], join(folder, 'Tile Grab'))
      .finished;
    expect([suite.code, suite.stdout]).toEqual([1, expect.stringContaining(endless)]);
  });

  test('is hosted by serve, with mcts, and its folder is told to no one', async () => {
    const folder = await withNewGame();
    const { url } = await serveCli(folder, '--game', 'Tile Grab');
    const games = await (await fetch(`${url}/api/games`)).text();
    expect(JSON.parse(games).items.at(-1).id).toBe('tile-grab');
    // The threads of mcts get the rules that the server started with.
    edit(folder, 'game.ts', 'export const game', 'export cons game');
    const bot = await dial(url);
    bot.join({ game: 'tile-grab', opponents: ['mcts:playouts=50', 'random'] });
    expect(await bot.playOut()).toMatchObject({
      status: 'finished',
      result: { reason: expect.stringContaining('points') },
    });

    const script = async (id) => (await fetch(`${url}/api/games/${encodeURIComponent(id)}/page.js`)).text();
    expect(await script('tile-grab')).toContain('Tile Grab');
    expect(games + (await script('tile-grab'))).not.toContain(folder);
    for (const id of ['Tile Grab', './Tile Grab', 'volcanoes']) expect(await script(id)).toBe('export {};\n');
    bot.join({ game: './Tile Grab' });
    expect(await bot.next('error')).toMatchObject({ code: 'unknown-game' });
  });

  test('resumes its tournament after a move, but not under other rules', async () => {
    const folder = await withNewGame();
    const slow =
      "if (!existsSync('go')) { writeFileSync('stuck', ''); await new Promise(() => setInterval(() => {}, 99)); }";
    writeFileSync(
      join(folder, 'slow.mjs'),
      rawBot({ top: "import { existsSync, writeFileSync } from 'node:fs';", turn: slow }),
    );
    const running = startCli(folder, 'tournament', 'Tile Grab', 'slow.mjs', 'random', '--id', 'cup', '--clock', 'off');
    await expect.poll(() => readdirSync(folder), { timeout: 30_000 }).toContain('stuck');
    running.child.kill('SIGINT');
    await running.finished;

    const moved = scratch({ go: '' });
    cpSync(folder, moved, { recursive: true, filter: (path) => !path.includes('node_modules') });
    rmSync(join(folder, 'Tile Grab'), { recursive: true });
    rmSync(join(folder, 'slow.mjs'));
    edit(moved, 'rules.ts', 'layout.int(9)', 'layout.int(8)');
    expect((await cli(moved, 'tournament', '--resume', 'cup')).stderr).toMatch(/the rules in .* have changed/);
    edit(moved, 'rules.ts', 'layout.int(8)', 'layout.int(9)');
    expect(await cliJson(moved, 'tournament', '--resume', 'cup')).toMatchObject({ status: 'finished', played: 2 });
  });

  test('whose rules throw aborts the match, and shows the line', async () => {
    const folder = await withNewGame();
    edit(folder, 'rules.ts', 'state.points[tile];', 'state.pints[tile];');
    const { code, stdout, stderr } = await cli(folder, 'match', 'Tile Grab', 'random', 'random');
    expect([code, stdout]).toEqual([1, expect.stringContaining('Aborted')]);
    expect(stderr).toMatch(/Tile Grab\/rules.ts:\d+:\d+\)\n +> \d+ \| const points = state.pints/);
  });
});

test.each([
  ['rules.ts', 'function passTurn', 'functio passTurn', /Tile Grab\/rules.ts:\d+:9\n +> \d+ \| functio passTurn/],
  ['rules.ts', 'export const rules', "throw new Error('early');\nexport const rules", /Error: early\n.*rules.ts/],
  ['rules.ts', "id: 'tile-grab'", "id: '../Tile'", /a game's id is a letter/],
  ['rules.ts', "id: 'tile-grab'", "id: 'winter'", /"winter" is a bundled game's/],
  ['rules.ts', 'max: 4', 'max: 40', /game.seats.max must be <= 16/],
  ['rules.ts', 'imagine:', 'imagin:', /lacks these functions: imagine/],
  ['game.ts', 'const game', 'const other', /must export an object named "game"/],
  ['game.ts', 'event: Event }', "event: { type: 'object' } }", /schemas.event must be a schema/],
  ['schema.ts', "'matchyard/kit'", "'matchyard/kitt'", /there is no matchyard\/kitt/],
  ['schema.ts', ', default: 6', '', /setting "size": it has no default/],
  ['schema.ts', 'default: 6', 'default: 60', /setting "size": its default must be <= 12/],
  ['schema.ts', 'points: Type.Integer()', 'points: Type.Date()', /schemas.event must describe plain JSON/],
])('a game whose %s has %j as %j is refused by name', async (file, from, to, complaint) => {
  const folder = await withNewGame();
  edit(folder, file, from, to);
  const { code, stderr } = await cli(folder, 'match', 'Tile Grab', 'random', 'random');
  expect([code, stderr]).toEqual([2, expect.stringMatching(complaint)]);
  expect(stderr).toMatch(/^error: Tile Grab: /);
});

test('a path that is no game, and two folders of one id, are refused', async () => {
  const folder = await withNewGame();
  await cliJson(folder, 'new', 'game', 'twin', '--id', 'tile-grab');
  for (const [args, complaint] of [
    [['games', './absent'], './absent does not exist'],
    [['games', 'twin/rules.ts'], 'name its folder, twin'],
    [['serve', '--port', '0', '--game', 'twin', '--game', 'Tile Grab'], 'both hold tile-grab'],
  ]) {
    expect(await cli(folder, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(complaint) });
  }
});
