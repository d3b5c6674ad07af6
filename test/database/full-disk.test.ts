import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dial } from '../support/arena.ts';
import { seededBot } from '../support/bots.ts';
import { cli, cliJson, cliPath, serveCli, start } from '../support/cli.ts';
import { earlier, expectFailure, expectWhole, finishedIds, smallDisk, withEarlierMatch } from '../support/databases.ts';
import { needs } from '../support/programs.ts';
import { recordedMatch } from '../support/recorded.ts';
import { scratch } from '../support/scratch.ts';
import { storyOf } from '../support/story.ts';

const full = /^error: .*matchyard\.db.*: the disk is full.*; free some space/;

function fill(folder: string): void {
  expect(() => writeFileSync(join(folder, 'filler'), Buffer.alloc(4 << 20))).toThrow('ENOSPC');
}

test.for([
  ['a match', ['match', 'winter', 'random', 'random', '--json']],
  ['an import', ['import', 'winter.json']],
] as const)('%s that does not fit gives no result, and stores none', async ([, args], context) => {
  needs('prlimit', context);
  const folder = withEarlierMatch(scratch({ 'winter.json': JSON.stringify(recordedMatch('winter.json.gz')) }));
  const ended = await start('prlimit', ['--fsize=50000', process.execPath, cliPath, ...args], folder).finished;
  expectFailure(ended, 1, full);
  expect(finishedIds(folder)).toEqual([earlier.id]);
  expectWhole(folder);
});

test('on a disk with no byte to spare, even for temporary files, nothing starts and export works', async (context) => {
  const { folder } = smallDisk(context, '1m');
  withEarlierMatch(folder);
  fill(folder);
  expectFailure(await cli(folder, 'serve', '--port', '0'), 1, full);
  expectFailure(await cli(folder, 'match', 'volcanoes', 'random', 'random', '--db', 'new/matchyard.db'), 1, full);
  const env = { ...process.env, TMPDIR: folder };
  const { stdout, stderr } = await start(process.execPath, [cliPath, 'export', earlier.id], folder, env).finished;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(earlier);
  rmSync(join(folder, 'filler'));
  expectWhole(folder);
});

test('a tournament that fills its disk stops, can be read, and with more room ends as it would have', async (context) => {
  const { folder: disk, remount } = smallDisk(context, '1m');
  withEarlierMatch(disk);
  const [folder, db] = [scratch({ 'bot.mjs': seededBot() }), ['--db', join(disk, 'matchyard.db')]];
  const args = 'tournament volcanoes a=bot.mjs b=bot.mjs --games 20 --seed 1 --id cup --jobs 2 --clock off'.split(' ');
  const stopped = await cli(folder, ...args, ...db);
  expectFailure(stopped, 1, full);
  expect(stopped.stderr).toContain('matchyard tournament --resume cup');

  const sofar = JSON.parse((await cli(folder, 'export', 'cup', ...db)).stdout);
  expect(sofar.status).toBe('interrupted');
  expect(sofar.played).toBeGreaterThan(0);
  remount('size=16m');
  const resumed = await cliJson(folder, 'tournament', '--resume', 'cup', ...db);
  expect(resumed.matches).toEqual(expect.arrayContaining(sofar.matches));
  expect(storyOf(resumed)).toEqual(storyOf(await cliJson(folder, ...args)));
  expectWhole(disk);
});

test('a server whose disk fills says so, holds its match, and goes on once there is room', async (context) => {
  const { folder } = smallDisk(context, '2m');
  withEarlierMatch(folder);
  const server = await serveCli(folder);
  const bot = await dial(server.url);
  bot.join({ opponents: ['random'], clock: { bankMs: null } });
  const turn = await bot.next('turn');
  fill(folder);
  bot.act(turn, turn.legal[0]);
  await server.printed(/the server cannot write to its database: the disk is full; free some space/);
  expect(bot.inbox).toEqual([]);
  rmSync(join(folder, 'filler'));
  const { match } = await bot.playOut();
  server.child.kill('SIGTERM');
  expect((await server.finished).code).toBe(0);
  expect(finishedIds(folder).sort()).toEqual([earlier.id, match].sort());
  expectWhole(folder);
});
