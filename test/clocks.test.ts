import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startupOf } from '../arena/cli/flags.ts';
import { dial } from './support/arena.ts';
import { rawBot, sdkBot } from './support/bots.ts';
import { cliJson, exported, serveCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

// The arithmetic is tested beside the referee. These are the faults that take real processes to show.

test('an answer that arrived in time counts, however late the server reads it', async () => {
  const server = await serveCli(scratch());
  const bot = await dial(server.url);
  bot.join({ opponents: ['random'], clock: { bankMs: 1000 } });
  const turn = await bot.next('turn');
  // Once it has answered this, it has certainly started the clock.
  await fetch(`${server.url}/api/health`);
  server.child.kill('SIGSTOP');
  await sleep(50);
  bot.act(turn, turn.legal[0]);
  await sleep(2000);
  server.child.kill('SIGCONT');
  const next = await bot.next('turn', 'end');
  expect(next).toMatchObject({ type: 'turn', applied: 1 });
  expect(next.timeMs).toBeGreaterThan(0);
});

test("the runner's own stall is not charged to a launched bot", async () => {
  const turn = `if (message.turn === 1) {
    await new Promise((done) => setTimeout(done, 100));
    process.kill(process.ppid, 'SIGSTOP');
    setTimeout(() => process.kill(process.ppid, 'SIGCONT'), 4000);
  }`;
  const folder = scratch({ 'bot.mjs': rawBot({ turn }) });
  const summary = await cliJson(folder, 'match', 'volcanoes', 'bot.mjs', 'random', '--clock', '2');
  expect(summary.forfeits).toEqual([]);
  expect((await exported(folder, summary.id)).frames[0].reports[0].bankMs).toBeGreaterThan(0);
  expect(summary.durationMs).toBeGreaterThanOrEqual(4000);
});

test('the time that a bot takes is charged', async () => {
  const folder = scratch({ 'bot.ts': sdkBot({ turn: 'await new Promise((done) => setTimeout(done, 2000));' }) });
  const { id, result } = await cliJson(
    folder,
    'match',
    'volcanoes',
    'bot.ts',
    'random',
    '--clock',
    'off',
    '--turn-limit',
    '0.25',
  );
  expect(result.reason).toBe('timeout: bot took more than the 0.25 s allowed for a turn on turn 1');
  expect((await exported(folder, id)).frames[0].reports[0].ms).toBe(250);
});

test('start-up has its own allowance, off the clock', async () => {
  const folder = scratch({ 'slow.mjs': rawBot({ top: 'await new Promise((done) => setTimeout(done, 3000));' }) });
  const play = (...flags) =>
    cliJson(folder, 'match', 'volcanoes', join(folder, 'slow.mjs'), 'random', '--clock', '2', ...flags);
  const [patient, hasty] = await Promise.all([play(), play('--startup', '2.5')]);
  expect(patient.forfeits).toEqual([]);
  expect(hasty.result.reason).toBe('timeout: slow was not ready within 2.5 s of starting');
});

test('with --clock off a launched bot has no limit to run into, on a turn or at start-up', async () => {
  const folder = scratch({ 'bot.mjs': rawBot({ turn: 'console.log(message.timeMs);' }) });
  const { id, clock } = await cliJson(folder, 'match', 'volcanoes', 'bot.mjs', 'random', '--clock', 'off');
  expect((await exported(folder, id)).frames[0].reports[0].output).toBe('null\n');
  expect(startupOf({ clock, db: '' })).toBeNull();
});
