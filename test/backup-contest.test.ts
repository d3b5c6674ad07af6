import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliJson } from './support/cli.ts';
import { eventually, hostContest, rawBot, teamAt, zipOf } from './support/contest.ts';
import { scratch } from './support/scratch.ts';

test('a server on the copy of a live contest takes its tokens, and ends its trial and its final', async () => {
  // While the gate is shut, a bot stands still at its first turn.
  const gate = join(scratch({ gate: 'open' }), 'gate');
  const bot = rawBot(`while (require('node:fs').readFileSync(${JSON.stringify(gate)}, 'utf8') !== 'open')
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return legal[0];`);
  const [file, flags] = [{ clock: '600+1' }, ['--no-sandbox', '--jobs', '3']];
  const first = await hostContest(file, { flags });
  const [ada] = await Promise.all([first.enter('Ada', bot), first.enter('Bob', bot)]);
  const ladder = await first.settled();
  writeFileSync(gate, 'shut');
  await first.organiser.call('POST', '/api/contest/finals', { format: 'round-robin' });
  await first.organiser.call('POST', `${ada.path}/submissions`, zipOf({ ...bot, 'notes.txt': 'the second' }));
  await eventually(async () => (await first.organiser.get('/api/contest/queue')).playing === 3);
  await eventually(async () => (await first.organiser.get('/api/matches?tournament=final&status=running')).items[0]);

  const folder = scratch();
  await cliJson(first.folder, 'backup', join(folder, 'matchyard.db'));
  const second = await hostContest(file, { flags, folder, token: first.token });
  expect(await second.ladder()).toEqual(ladder);
  writeFileSync(gate, 'open');

  const again = teamAt(second.url, ada, ada.token);
  expect(await again.verdict(2)).toMatchObject({ status: 'passed' });
  const code = `${ada.path}/submissions/2/code`;
  expect((await again.ask('GET', code)).bytes).toEqual((await ada.ask('GET', code)).bytes);
  const [one, other] = await Promise.all([first.finished(), second.finished()]);
  expect([other.played, other.standings]).toEqual([2, one.standings]);
  expect((await second.stranger.ask('GET', '/api/tournaments/final')).status).toBe(404);
  await second.stop();
  expect((await cli(folder, 'verify')).code).toBe(0);
});
