import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Builder } from '../arena/runner/build.ts';
import { resolveEntrant } from '../arena/runner/entrants.ts';
import { isAlive, rawBot, sdkBot } from './support/bots.ts';
import { cli, cliJson, exported, startCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const node = (code: string) => [process.execPath, '-e', code];
/** Counts itself in a file outside the bot's folder, and copies the source to where the command expects it. */
const compile = (to: string) => node(`fs.appendFileSync('../builds', 'x'); fs.copyFileSync('source.txt', '${to}')`);
const team = (manifest: object) => scratch({ 'team/source.txt': rawBot(), 'team/bot.json': JSON.stringify(manifest) });
const builds = (folder: string) => readFileSync(join(folder, 'builds'), 'utf8').length;
const match = (folder: string) => cliJson(folder, 'match', 'volcanoes', 'team', 'team');

describe('a build step', () => {
  test('runs once for both seats, and again only after an edit', async () => {
    const folder = team({ build: compile('.build/bot.mjs'), command: [process.execPath, '.build/bot.mjs'] });
    const [first, second] = [await match(folder), await match(folder)];
    expect([first.forfeits, second.players, builds(folder)]).toEqual([[], first.players, 1]);

    rmSync(join(folder, 'team/.build/bot.mjs'));
    expect([(await match(folder)).forfeits, builds(folder)]).toEqual([[], 2]);

    writeFileSync(join(folder, 'team/source.txt'), rawBot({ turn: 'process.exit(7);' }));
    expect((await match(folder)).result.reason).toContain('exited with code 7');
    expect(builds(folder)).toBe(3);
  });

  test('may have several commands, and outputs that are no part of the hash and are made again if lost', async () => {
    const build = [node("fs.mkdirSync('out', { recursive: true })"), compile('out/bot.mjs')];
    const folder = team({ build, outputs: ['out/'], command: [process.execPath, 'out/bot.mjs'] });
    const first = await match(folder);
    expect([(await match(folder)).players, builds(folder)]).toEqual([first.players, 1]);
    rmSync(join(folder, 'team/out'), { recursive: true });
    expect([(await match(folder)).forfeits, builds(folder)]).toEqual([[], 2]);
  });

  test('that writes among the sources is told of "outputs", and not taken to be up to date', async () => {
    const folder = team({ build: compile('bot.mjs'), command: ['bot.mjs'] });
    const { stdout, stderr } = await cli(folder, 'match', 'volcanoes', 'team', 'random');
    expect(stdout).not.toContain('crash');
    expect(existsSync(join(folder, 'team/.build/matchyard.json'))).toBe(false);
    expect(stderr).toContain('the files of team changed during its build; list what it writes as "outputs"');
  });

  const failing = {
    build: node("console.error('line 1: no\\n' + 'more\\n'.repeat(9999)); process.exitCode = 4"),
    command: ['x'],
  };

  test('that fails is a forfeit, which keeps the first error, and is tried again next time', async () => {
    const folder = team(failing);
    const { id, result } = await cliJson(folder, 'match', 'volcanoes', 'team', 'random');
    expect(result.reason).toBe('crash: team did not build: node exited with code 4');
    expect((await exported(folder, id)).frames[0].reports[0].lastOutput).toMatch(/^line 1: no\n/);
    expect((await cli(folder, 'match', 'volcanoes', 'team', 'random')).stderr).toContain('[team] line 1: no');
  });

  test('that fails stops a tournament before it starts, unless broken bots are allowed', async () => {
    const folder = team(failing);
    const refused = await cli(folder, 'tournament', 'volcanoes', 'team', 'random');
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/did not build.*\n +line 1: no/) });
    const { standings } = await cliJson(folder, 'tournament', 'volcanoes', 'team', 'random', '--allow-broken');
    expect(standings).toMatchObject([{ name: 'random', score: 2 }, { score: 0 }]);
  });

  test('names a compiler that is not installed', async () => {
    const { result } = await match(team({ build: ['no-such-compiler'], command: ['x'] }));
    expect(result.reason).toContain('did not build: there is no program "no-such-compiler"');
  });

  const endless = {
    build: node("fs.writeFileSync('../pid', String(process.pid)); setInterval(() => {}, 99)"),
    command: ['x'],
  };
  const pidIn = (folder: string) =>
    Number(existsSync(join(folder, 'pid')) && readFileSync(join(folder, 'pid'), 'utf8'));

  test('is ended at its limit', async () => {
    const failure = await new Builder({ limitMs: 200 }).build(resolveEntrant('team', 'volcanoes', team(endless)));
    expect(failure?.what).toBe('did not build: it took more than 0.2 s');
  });

  test('is ended by Ctrl-C', async () => {
    const folder = team(endless);
    const { child, finished } = startCli(folder, 'match', 'volcanoes', 'team', 'random');
    await expect.poll(() => pidIn(folder), { timeout: 30_000 }).toBeGreaterThan(0);
    child.kill('SIGINT');
    expect([(await finished).code, isAlive(pidIn(folder))]).toEqual([130, false]);
  });
});

test('a command that names a script of the folder runs it with the SDK, and passes its arguments on', async () => {
  const turn = "if (process.argv[2] !== 'deep') throw new Error('no argument');";
  const folder = scratch({ 'team/main.ts': sdkBot({ turn }), 'team/bot.json': '{"command": ["main.ts", "deep"]}' });
  expect((await match(folder)).forfeits).toEqual([]);
});

test.each([
  [{ command: ['x'], build: 'make all' }, 'the build in bot.json must be a list'],
  [{ command: ['x'], build: [['make'], []] }, 'bot.json.build[1] must not have fewer than 1 items'],
  [{ command: ['x'], biuld: ['make'] }, 'unknown key "biuld"; did you mean "build"?'],
  [{ command: ['renamed.ts'] }, 'runs "renamed.ts", and the folder has no such file'],
  [{ comand: ['x'] }, 'did you mean "command"?'],
  [{ command: ['x'], debug: [''] }, 'the debug in bot.json names no program'],
  ...['..', '.', '/tmp', 'a/../../b', '*.o'].map((path) => [{ command: ['x'], outputs: [path] }, `"${path}" is not`]),
])('the bot.json %j is refused', (manifest, complaint) => {
  expect(() => resolveEntrant('team', 'volcanoes', team(manifest))).toThrow(complaint);
});

test("keys of the author's own, and nulls, are let be", () => {
  const folder = team({ command: ['x'], name: 'ours', uuid: 'x', guild: 'us', build: null });
  expect(resolveEntrant('team', 'volcanoes', folder).manifest).toMatchObject({ build: [], outputs: [] });
});
