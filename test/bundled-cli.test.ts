// What the command line must keep although it is bundled, and seats house bots in its own process.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { houseHash } from '../arena/runner/house-hash.ts';
import { PortTaken } from '../arena/server/server.ts';
import { bundledGames } from '../games/catalog.ts';
import type { Gamelog } from '../protocol/gamelog.ts';
import { Refusal } from '../protocol/refusal.ts';
import { cli, cliJson, cliPath, exported, root, start } from './support/cli.ts';
import { edit, withNewGame } from './support/new-game.ts';
import { scratch } from './support/scratch.ts';

/** A folder whose bot is a house bot in a process, as a tournament starts it. */
function launching(name: string): string {
  return JSON.stringify({ command: [process.execPath, join(root, 'dist/arena/runner/house-process.js'), name] });
}

function timeless({ frames, result, forfeits, firstView }: Gamelog): unknown {
  const times = ['ms', 'bankMs'];
  return JSON.parse(
    JSON.stringify({ frames, result, forfeits, firstView }, (key, value) => (times.includes(key) ? 0 : value)),
  );
}

test.each(bundledGames)('in $id the house bots of a match play as their processes do', async ({ id }) => {
  const folder = scratch({ 'a/bot.json': launching('starter'), 'b/bot.json': launching('random') });
  const play = async (...bots: string[]): Promise<Gamelog> =>
    exported(folder, (await cliJson(folder, 'match', id, ...bots, '--seed', 'same', '--clock', 'off')).id);
  const [hosted, launched] = [await play('starter', 'random'), await play('starter=./a', 'random=./b')];
  expect([hosted.status, hosted.forfeits]).toEqual(['finished', []]);
  expect(timeless(hosted)).toEqual(timeless(launched));
});

test("a house bot's hash is that of the built code", async () => {
  const { players } = await cliJson(scratch(), 'match', 'volcanoes', 'random', 'mcts:playouts=1');
  expect(players.map(({ hash }) => hash)).toEqual([houseHash(false), houseHash(true)]);
});

test("a refusal from a game's folder is shown as one", async () => {
  const folder = await withNewGame();
  edit(folder, 'game.ts', 'import {', "import { Refusal } from 'matchyard/protocol';\nimport {");
  edit(folder, 'game.ts', '...rules,', "...rules, checkSettings() { throw new Refusal('not today'); },");
  expect(await cli(folder, 'match', 'Tile Grab', 'random', 'random')).toMatchObject({
    code: 2,
    stderr: 'error: not today\n',
  });
});

test('a kind of refusal is a refusal, but not the other way round', () => {
  const values = [new PortTaken('taken'), new Refusal('no'), new Error('no'), 'no', null];
  expect(values.map((value) => value instanceof Refusal)).toEqual([true, true, false, false, false]);
  expect(values.map((value) => value instanceof PortTaken)).toEqual([true, false, false, false, false]);
});

test.runIf(process.platform === 'linux')('replay hands its address to the browser', async () => {
  const folder = scratch({ browser: '#!/bin/sh\nprintf %s "$1" > opened\n' });
  chmodSync(join(folder, 'browser'), 0o755);
  await cliJson(folder, 'match', 'volcanoes', 'random', 'random');
  // With no desktop in its environment, xdg-open runs $BROWSER.
  const env = { PATH: process.env.PATH, BROWSER: './browser' };
  const running = start(process.execPath, [cliPath, 'replay', '--port', '0'], folder, env);
  const [, url] = await running.printed(/The replay is at (\S+)\n/);
  const opened = join(folder, 'opened');
  await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8'), { timeout: 30_000 }).toBe(url);
});
