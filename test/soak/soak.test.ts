import { expect, test } from 'vitest';
import { bundledGames } from '../../games/catalog.ts';
import { root, start, tsxLoader } from '../support/cli.ts';

test('a short soak run loses nothing, with bots that misbehave and a server that is killed', {
  timeout: 400_000,
}, async ({ onTestFinished }) => {
  const run = start(process.execPath, ['--import', tsxLoader, 'test/soak/main.ts', '--matches', '200'], root);
  // It ends its servers and bots when it is asked to stop, which it cannot do once it is killed.
  onTestFinished(async () => {
    run.child.kill('SIGTERM');
    await run.finished;
  });
  const { code, stdout, stderr } = await run.finished;
  expect(code, stdout + stderr).toBe(0);
  const met = ['server SIGKILL', 'tournament SIGKILL', 'forfeit by timeout', 'forfeit by crash'];
  for (const what of [...met, ...bundledGames.map(({ id }) => id)])
    expect(stdout).toMatch(new RegExp(`[1-9]\\d*  ${what}\n`));
  expect(stdout).toMatch(/^met +every announced result is stored/m);
});
