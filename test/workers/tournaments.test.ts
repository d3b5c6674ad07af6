import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../arena/store/store.ts';
import { keys } from '../../arena/workers/redis.ts';
import { isAlive, rawBot, sdkBot, seededBot } from '../support/bots.ts';
import { cli, cliJson, cliPath, start, startCli } from '../support/cli.ts';
import { freePort } from '../support/ports.ts';
import { needs } from '../support/programs.ts';
import { startRedis, startWorker } from '../support/redis.ts';
import { scratch } from '../support/scratch.ts';
import { clientOf, gatedBot, until } from './fleet.ts';

function gamelogsOf(folder: string, { matches }) {
  const store = openStore(join(folder, 'matchyard.db'));
  onTestFinished(() => store.close());
  return matches.map(({ id }) => store.matches.gamelog(id));
}

const story = ({ players, seeds, settings, result, firstView, frames }) => ({
  ...{ players, seeds, settings, result, firstView },
  frames: frames.map(({ steps, events, patch }) => [steps.map(({ action }) => action), events, patch]),
});

const printed = (log): string => log.frames.flatMap(({ reports }) => reports.map(({ output = '' }) => output)).join('');

test('workers give a tournament and a comparison, side by side, the matches that one machine does', async (context) => {
  const { url } = await startRedis(context);
  const folder = scratch({
    'common/skip.ts': 'export const skip: number = 7;',
    'team/bot.ts': sdkBot({
      top: "import { skip } from '../common/skip.ts';",
      turn: 'return legal[skip % legal.length];',
    }),
    'built/bot.json': JSON.stringify({
      command: ['node', '.build/bot.mjs'],
      build: ['cp', 'bot.txt', '.build/bot.mjs'],
    }),
    'built/bot.txt': seededBot({ turn: "if (message.turn < 3) console.error('pid ' + process.pid)" }),
  });
  const terms = ['--seed', 'same', '--clock', 'off'];
  const tournament = ['tournament', 'volcanoes', 'team/bot.ts', 'built', 'random', '--games', '4', ...terms];
  const comparison = ['compare', 'volcanoes', 'starter', 'random', '--elo1', '200', ...terms];
  await Promise.all([startWorker(url, '--jobs', '1'), startWorker(url, '--jobs', '1')]);
  const [remote, verdict] = await Promise.all([
    cliJson(folder, ...tournament, '--redis', url),
    cliJson(folder, ...comparison, '--redis', url, '--db', 'other.db'),
  ]);
  const [local, localVerdict] = await Promise.all([
    cliJson(folder, ...tournament),
    cliJson(folder, ...comparison, '--db', 'other.db'),
  ]);

  const logs = gamelogsOf(folder, remote);
  expect(logs).toHaveLength(12);
  expect(logs.map(story)).toEqual(gamelogsOf(folder, local).map(story));
  expect(remote.standings).toEqual(local.standings);
  expect(verdict.comparison).toEqual(localVerdict.comparison);
  expect((await cli(folder, 'verify')).code).toBe(0);

  // Each worker kept one process of the bot for all its matches, and ends it with the tournament.
  const pids = [...new Set(logs.flatMap((log) => printed(log).match(/(?<=pid )\d+/g) ?? []))];
  expect([1, 2]).toContain(pids.length);
  await until(() => !pids.map(Number).some(isAlive));
});

test('with no worker it says so, Ctrl-C withdraws its jobs, and a password is shown to nobody', async (context) => {
  const password = 'hush/hush#1';
  const { url } = await startRedis(context, { password });
  const secret = /hush/;
  const client = clientOf(url);
  const nosy = rawBot({ turn: 'if (message.turn < 3) console.error(JSON.stringify(process.env));' });
  const folder = scratch({ 'nosy.mjs': nosy });
  const waiting = startCli(
    folder,
    'tournament',
    'volcanoes',
    'nosy.mjs',
    'random',
    '--id',
    'cup',
    '--clock',
    'off',
    '--redis',
    url,
  );
  await waiting.printed(/Waiting for a worker/);
  if (process.platform === 'linux')
    expect(readFileSync(`/proc/${waiting.child.pid}/cmdline`, 'utf8')).not.toMatch(secret);
  expect(await client.keys(`${keys.queues}:*:wait`)).toHaveLength(1);
  waiting.child.kill('SIGINT');
  const stopped = await waiting.finished;
  expect(stopped.code).toBe(130);
  expect(stopped.stderr).toContain("tournament --resume cup --redis 'redis://:***@127.0.0.1:");
  expect(await client.keys('*')).toEqual([keys.coordinators]);

  const worker = start(process.execPath, [cliPath, 'worker'], scratch(), { ...process.env, MATCHYARD_REDIS: url });
  const resumed = await cli(folder, 'tournament', '--resume', 'cup', '--redis', url, '--json');
  const output = gamelogsOf(folder, JSON.parse(resumed.stdout)).map(printed).join('');
  expect(output).toContain('MATCHYARD_GAME');
  // All that is left either expires or is a heartbeat.
  await until(async () => (await client.hlen(keys.coordinators)) === 0);
  worker.child.kill('SIGTERM');
  const { stderr } = await worker.finished;
  for (const key of await client.keys('*')) expect(await client.pttl(key), key).not.toBe(-1);
  for (const text of [output, stderr, stopped.stderr, resumed.stderr, resumed.stdout]) expect(text).not.toMatch(secret);
  expect(readFileSync(join(folder, 'matchyard.db'), 'latin1')).not.toMatch(secret);
});

test('the matches under way follow the workers that come, and Ctrl-C stops them there', async (context) => {
  const [{ url }, bot] = [await startRedis(context), gatedBot()];
  await startWorker(url, '--jobs', '1');
  const running = startCli(
    scratch(),
    'tournament',
    'volcanoes',
    bot.path,
    'random',
    '--games',
    '8',
    '--clock',
    'off',
    '--redis',
    url,
  );
  await bot.start();
  await startWorker(url, '--jobs', '2');
  await bot.start(3);
  running.child.kill('SIGINT');
  expect((await running.finished).code).toBe(130);
  await until(() => !bot.started().some(({ pid }) => isAlive(pid)));
  expect(bot.started()).toHaveLength(3);
});

test('a Redis that cannot be used is named, with the reason, before anything is stored', async (context) => {
  const { url } = await startRedis(context, { password: 'right-secret' });
  const web = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void web.close());
  await once(web, 'listening');
  const folder = scratch();
  const reasons = {
    [url.replace('right', 'wrong')]: 'it refuses the password',
    [url.replace(':right-secret@', '')]: 'it needs a password',
    [`${url}/99`]: 'DB index is out of range',
    [`redis://127.0.0.1:${await freePort()}`]: 'nothing is listening there',
    [`redis://127.0.0.1:${web.address().port}`]: 'is not Redis',
    'http://:a-secret@127.0.0.1': 'the URL of Redis must be like',
    'redis://:a/secret@127.0.0.1': 'write / as %2F',
  };
  for (const [index, [given, reason]] of Object.entries(reasons).entries()) {
    const command = index % 2 ? ['worker'] : ['tournament', 'volcanoes', 'random', 'starter', '--id', 'cup'];
    const { code, stderr } = await cli(folder, ...command, '--redis', given);
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stderr).not.toContain('secret');
  }
  expect((await cli(folder, 'tournament', '--resume', 'cup')).stderr).toMatch(/there is no/);
});

test('a tournament that began in the sandbox stays in it, here and on workers', async (context) => {
  needs('bwrap', context);
  const { url } = await startRedis(context);
  const outside = join(scratch({ 'secret.txt': '' }), 'secret.txt');
  const folder = scratch({
    'peek.mjs': rawBot({
      top: "import { existsSync } from 'node:fs';",
      turn: `if (message.turn < 3) console.error(existsSync(${JSON.stringify(outside)}) ? 'seen' : 'unseen');`,
    }),
  });
  const sights = (played) => new Set(gamelogsOf(folder, played).flatMap((log) => printed(log).match(/\w*seen/g)));
  const args = ['tournament', 'volcanoes', 'peek.mjs', 'random', '--clock', 'off'];
  for (const id of ['here', 'there', 'nowhere']) {
    const waiting = startCli(folder, ...args, '--sandbox', '--id', id, '--redis', url);
    await waiting.printed(/in a sandbox/);
    waiting.child.kill('SIGINT');
    await waiting.finished;
  }
  await startWorker(url, '--sandboxed-only');
  expect(sights(await cliJson(folder, 'tournament', '--resume', 'here'))).toEqual(new Set(['unseen']));
  expect(sights(await cliJson(folder, 'tournament', '--resume', 'there', '--redis', url))).toEqual(new Set(['unseen']));
  const bare = { ...process.env, PATH: scratch() };
  const refused = await start(process.execPath, [cliPath, 'tournament', '--resume', 'nowhere'], folder, bare).finished;
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('there is no sandbox here')]);
  expect(sights(await cliJson(folder, ...args))).toEqual(new Set(['seen']));
});
