import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledGames } from '../games/catalog.ts';
import { misfit } from '../protocol/validator.ts';
import { codeBlocks, projectErrors } from './support/bots.ts';
import { cli, cliJson, exported, root, serveCli, start } from './support/cli.ts';
import { installed, runLine } from './support/manual.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

async function expectToPlay(folder: string, game: string, bot: string) {
  const log = await exported(folder, (await cliJson(folder, 'match', game, bot, 'starter', '--clock', '60+1')).id);
  const reports = log.frames.flatMap((frame) => frame.reports).filter(({ seat }) => seat === 0);
  expect([log.status, log.forfeits, log.players[0].name]).toEqual(['finished', [], bot]);
  expect(reports.filter(({ rejected, output }) => rejected || output)).toEqual([]);
  expect(reports[0].notes[0].text).toMatch(/\d/);
}

describe.each(bundledGames.map(({ id }) => id))('a new bot for %s', (game) => {
  test('in TypeScript plays at once, and has its types, in a folder with nothing installed', async () => {
    const folder = scratch();
    await cliJson(folder, 'new', 'bot', 'mon bôt', '--game', game);
    await expectToPlay(folder, game, 'mon bôt');
    expect(await projectErrors(join(folder, 'mon bôt'))).toBe('');
  });

  test('in Python plays at once, and passes strict mypy', async (context) => {
    needs('python3', context);
    needs('mypy', context);
    const folder = scratch();
    await cliJson(folder, 'new', 'bot', 'mon bôt', '--game', game, '--language', 'python');
    await expectToPlay(folder, game, 'mon bôt');
    const checked = await start('mypy', ['--strict', 'bot.py'], join(folder, 'mon bôt')).finished;
    expect(checked.stdout).toMatch(/^Success/);
    expect(readdirSync(join(folder, 'mon bôt/matchyard/games')).filter((name) => /^[a-z]/.test(name))).toHaveLength(1);
  });
});

test.for([
  ['cpp', 'g++'],
  ['java', 'javac'],
])('a new bot in %s is built, and plays', async ([language, compiler], context) => {
  needs(compiler, context);
  const folder = scratch();
  const { edit } = await cliJson(folder, 'new', 'bot', 'mine', '--game', 'volcanoes', '--language', language);
  expect(existsSync(edit)).toBe(true);
  await expectToPlay(folder, 'volcanoes', 'mine');
});

test("the three commands of a new bot's README run, and its links lead somewhere", async () => {
  const folder = installed();
  await runLine(folder, "npx matchyard new bot 'teams/ada l' --game volcanoes");
  const bot = join(folder, 'teams/ada l');
  const readme = readFileSync(join(bot, 'README.md'), 'utf8');
  const links = [...readme.matchAll(/\]\(<(.*?)>\)/g)].map(([, path]) => existsSync(join(bot, path)));
  expect(links).toEqual([true, true, true]);

  // As it comes it is no better than random, which a comparison would take long to find.
  const starter = readFileSync(join(root, 'sdk/bots/volcanoes.ts'), 'utf8')
    .replace('../../games/volcanoes/index.ts', 'matchyard/games/volcanoes')
    .replace('../index.ts', 'matchyard/sdk');
  const imports = "import { play } from 'matchyard/sdk'; import { volcanoes } from 'matchyard/games/volcanoes';";
  writeFileSync(join(bot, 'bot.ts'), `${imports}${starter}play(volcanoes, starter);`);
  const commands = codeBlocks(readme, 'sh')[0].trimEnd().split('\n');
  expect(commands.map((line) => line.split(' ')[2])).toEqual(['match', 'replay', 'compare']);
  for (const command of commands) await runLine(folder, command);
});

test('inside a new bot its own tools are at hand, a slip is a type error, and it goes by its folder on a server', async () => {
  const folder = scratch();
  await cliJson(folder, 'new', 'bot', 'ada', '--game', 'volcanoes');
  const bot = join(folder, 'ada');
  expect((await runLine(bot, 'npx matchyard match volcanoes . random')).stdout).toContain('ada (Blue) vs random');
  const { url } = await serveCli(folder);
  expect((await runLine(bot, `npx tsx bot.ts ${url} --opponent random`)).stderr).toContain('ada vs random');

  const source = readFileSync(join(bot, 'bot.ts'), 'utf8');
  writeFileSync(join(bot, 'bot.ts'), source.replace('turn.random.float()', 'turn.view.bored.length'));
  expect(await projectErrors(bot)).toContain("Did you mean 'board'?");
});

test('a new bot still plays once it is sent elsewhere, and has its types again once it is linked', async () => {
  const [home, away] = [scratch(), scratch()];
  await cliJson(home, 'new', 'bot', 'ada', '--game', 'volcanoes');
  cpSync(join(home, 'ada'), join(away, 'ada'), { recursive: true, filter: (path) => !path.includes('node_modules') });
  await expectToPlay(away, 'volcanoes', 'ada');
  expect(await projectErrors(join(away, 'ada'))).toContain('Cannot find');
  for (const _ of ['once', 'again']) expect((await cli(away, 'link', 'ada')).code).toBe(0);
  mkdirSync(join(away, 'deeper'));
  renameSync(join(away, 'ada'), join(away, 'deeper/ada'));
  expect(await projectErrors(join(away, 'deeper/ada'))).toBe('');
});

test.each([
  ['new bot mine', 'give its game with --game'],
  ['new bot mine --game vulcanoes', 'did you mean "volcanoes"?'],
  ['new bot mine --game winter --language rust', 'typescript, python, cpp, java'],
  ['new bot taken --game winter', 'taken is not empty (it has bot.ts)'],
  ['new bot taken/bot.ts --game winter', 'is a file'],
  ['new game taken', 'taken is not empty'],
  ['new game winter', 'give --id: the id "winter" is a bundled game'],
  ['new game 2048', '"2048" is not'],
  ['link taken', 'no other folder needs a link'],
  ['games --schema', 'name a game'],
])('"%s" is refused, and writes nothing', async (line, complaint) => {
  const folder = scratch({ 'taken/bot.ts': 'mine' });
  expect(await cli(folder, ...line.split(' '))).toMatchObject({ code: 2, stderr: expect.stringContaining(complaint) });
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['taken', 'taken/bot.ts']);
  expect(readFileSync(join(folder, 'taken/bot.ts'), 'utf8')).toBe('mine');
});

test.each(bundledGames)('games $id --schema prints schemas that fit a real match', async ({ id }) => {
  const folder = scratch();
  const schemas = JSON.parse((await cli(folder, 'games', id, '--schema')).stdout);
  const { settings, firstView, frames } = await exported(
    folder,
    (await cliJson(folder, 'match', id, 'random', 'random')).id,
  );
  const { event } = frames.flatMap(({ events }) => events)[0];
  for (const [name, value] of Object.entries({ settings, view: firstView, action: frames[0].steps[0].action, event })) {
    const { $schema, ...schema } = schemas[name];
    expect([$schema, misfit(schema, value, name)]).toEqual([expect.stringContaining('draft-07'), undefined]);
    expect(misfit(schema, 7, name)).toBeDefined();
  }
});
