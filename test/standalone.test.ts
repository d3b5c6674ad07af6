import { describe, expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { project, sdkBot, typeErrors } from './support/bots.ts';
import { serveCli, start, tsxLoader } from './support/cli.ts';

const runBot = (folder, ...args) => start(process.execPath, ['--import', tsxLoader, 'bot.ts', ...args], folder);

describe('a bot that is run by itself', () => {
  test('plays on the server that it is given, and prints where to watch', async () => {
    const folder = project({ 'bot.ts': sdkBot() });
    const { url } = await serveCli(folder);
    const { code, stderr } = await runBot(folder, url, '--opponent', 'starter', '--matches', '2', '--seat', '1')
      .finished;
    expect(code, stderr).toBe(0);
    const replays = [...stderr.matchAll(/^replay: (.*)$/gm)].map(([, replay]) => replay);
    expect(replays).toHaveLength(2);
    const summary = await (await fetch(replays[1].replace('/matches', '/api/matches'))).json();
    expect(summary).toMatchObject({ status: 'finished', players: [{ name: 'starter' }, { name: 'bot' }] });
  });

  test('meets another in a room', async () => {
    const folder = project({ 'bot.ts': sdkBot() });
    const { url } = await serveCli(folder);
    const first = runBot(folder, url, '--room', 'ours', '--password', 'x', '--name', 'one');
    await first.printed(/waiting in room "ours": 1 of 2/);
    const second = await runBot(folder, url, '--room', 'ours', '--password', 'x', '--name', 'two').finished;
    expect([(await first.finished).code, second.code]).toEqual([0, 0]);
    expect(second.stderr).toContain('one vs two, in seat 1');
  });

  test('exits with a clear message when the server is gone, or was never there', async () => {
    const folder = project({ 'bot.ts': sdkBot({ turn: "console.log('thinking'); await new Promise(() => {});" }) });
    const server = await serveCli(folder);
    const bot = runBot(folder, server.url, '--opponent', 'random', '--patience', '0.5');
    await bot.printed(/thinking/);
    server.child.kill('SIGKILL');
    expect(await bot.finished).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/error: the server at ws:.* is gone \(ECONNREFUSED\)/),
    });
    expect(await runBot(folder, server.url).finished).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: cannot reach a server.*\n$/),
    });
  });

  test('is told when a server that keeps no matches stops in the middle of one', async () => {
    const folder = project({ 'bot.ts': sdkBot({ turn: "console.log('thinking'); await new Promise(() => {});" }) });
    const server = await serveCli(folder, '--rejoin-wait', '0');
    const bot = runBot(folder, server.url, '--opponent', 'random');
    await bot.printed(/thinking/);
    server.child.kill('SIGTERM');
    expect((await bot.finished).stderr).toContain('aborted: the server was stopped');
    expect((await server.finished).code).toBe(0);
  });

  test('names a mistake in its command line', async () => {
    const folder = project({ 'bot.ts': sdkBot() });
    expect((await runBot(folder, '--seat', 'blue').finished).stderr).toBe(
      'error: --seat: "blue" is not a whole number\n',
    );
  });
});

test('a bot loads no SQLite, Fastify or schema library', async () => {
  const ids = bundledGames.map(({ id }) => id);
  const folder = project({
    'spy.mjs':
      "import { writeSync } from 'node:fs'; export const load = (url, context, next) => (writeSync(1, url), next(url, context));",
    'bot.mjs': `import { register } from 'node:module';
      register('./spy.mjs', import.meta.url);
      await import('matchyard/sdk');
      for (const id of ${JSON.stringify(ids)}) await import('matchyard/games/' + id);`,
  });
  const { stdout } = await start(process.execPath, ['bot.mjs'], folder).finished;
  for (const id of ids) expect(stdout).toContain(`dist/games/${id}/rules.js`);
  expect(stdout).not.toMatch(/sqlite|fastify|typebox|ajv|dist\/arena/);
});

test('a misspelt field, tile or event is a compile error', async () => {
  const mistakes = {
    'view.ts': 'view.bored;',
    'action.ts': "return { tiel: 'N01' };",
    'tile.ts': "return { tile: 'N41' };",
    'act.ts': "await act({ tile: 'N01', twice: true });",
    'event.ts': "events.some((event) => event.type === 'explosion');",
    'setting.ts': 'settings.eruptionsSeedEmpty;',
  };
  const bot = (body) => `import { play } from 'matchyard/sdk';
    import { volcanoes } from 'matchyard/games/volcanoes';
    play(volcanoes, async ({ view, act, events, settings }) => { ${body} });`;
  const good = `const outcome = await act({ tile: 'N01' });
    if (outcome.view.board[0] === view.ply && settings.eruptionsSeedEmptyTiles) return [{ tile: 'S40' }];
    if (events.some((event) => event.type === 'eruption' && event.wave > 1)) return { tile: 'N02' };`;
  const sources = Object.fromEntries(
    Object.entries({ ...mistakes, 'good.ts': good }).map(([name, body]) => [name, bot(body)]),
  );
  const errors = await typeErrors(project(sources), Object.keys(sources));
  expect(new Set(errors.match(/^\S+(?=\(\d+,\d+\): error)/gm))).toEqual(new Set(Object.keys(mistakes)));
});

test.each([
  [
    'kingOfTheHill',
    'king-of-the-hill',
    "[{ type: 'shoot', piece: 'B0', target: view.pieces[0].id }, { type: 'end' }]",
    ["{ type: 'shoot', piece: 'B0' }", "{ type: 'move', piece: 'B0', direction: 'up' }", "settings.preset === 'old'"],
  ],
  [
    'snowFight',
    'snow-fight',
    "events.some((event) => event.type === 'throw' && event.roll > 9) ? { type: 'end' } : { type: 'make', piece: 0 }",
    ["{ type: 'move', piece: 0, to: { x: 1, y: 2 } }", "{ type: 'move', piece: 0, to: view.pieces[0].at }"],
  ],
  [
    'winter',
    'winter',
    "{ type: 'attack', unit: view.survivors[0].id, at: view.zombies[0], weapon: 'pistol' }",
    ["{ type: 'use', unit: 1, item: 'machete' }", "events.some((event) => event.type === 'move' && event.damage)"],
  ],
  [
    'ascension',
    'ascension',
    "view.content.cards.Siege.effects.some((it) => it.type === 'settle' && it.amount > 1) ? { type: 'pass' } : { type: 'target', rival: 1 }",
    [
      "{ type: 'draft', card: 'Siege' }",
      "view.pending.some(({ effect }) => effect.type === 'sway' && effect.province)",
      "view.pending.some(({ effect }) => effect.type === 'gain' && effect.resource === 'gold')",
    ],
  ],
])('the types of %s take a good answer, and refuse bad ones', async (rules, id, good, bad) => {
  const bot = (answer) => `import { play } from 'matchyard/sdk';
    import { ${rules} } from 'matchyard/games/${id}';
    play(${rules}, ({ view, events, settings }) => { ${answer} });`;
  const body = (code) => (code.startsWith('{') ? `return ${code};` : `if (${code}) return;`);
  const mistakes = Object.fromEntries(bad.map((code, index) => [`bad${index}.ts`, bot(body(code))]));
  const sources = { ...mistakes, 'good.ts': bot(`return ${good};`) };
  const errors = await typeErrors(project(sources), Object.keys(sources));
  expect(new Set(errors.match(/^\S+(?=\(\d+,\d+\): error)/gm))).toEqual(new Set(Object.keys(mistakes)));
});
