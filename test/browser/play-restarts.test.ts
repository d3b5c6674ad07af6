import { expect, test } from 'vitest';
import { dial } from '../support/arena.ts';
import { cli } from '../support/cli.ts';
import { restartable } from '../support/restarts.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { inChromium } from './chromium.ts';
import { clickOpen, sitDown } from './person.ts';
import { boardOn } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

/** The browser logs each connection that fails. */
function forgiveRefusals(errors: string[]): void {
  errors.splice(0, errors.length, ...errors.filter((error) => !/^WebSocket connection to .* failed/.test(error)));
}

inChromium('a person whose server is restarted', (newTab) => {
  test('is told so, keeps the board, and plays on from the same turn', async () => {
    const folder = scratch();
    const [server, { page, errors }] = await Promise.all([restartable(folder), newTab(still)]);
    const heard = await sitDown(page, server.url, 'volcanoes');
    await clickOpen(page, 'N01');
    await page.locator('[data-asked="2"]').waitFor();
    const story = async () =>
      (await page.getByRole('log').locator('.line').allTextContents()).map((line) => line.replace(/^\d+/, ''));
    const [board, told, { turn }] = [await boardOn(page), await story(), heard.ask];

    await server.stop('SIGKILL');
    await page.getByText('The server is out of reach').waitFor();
    expect(await boardOn(page)).toEqual(board);
    expect(await page.locator('.cue.open').count()).toBe(0);
    expect(await page.getByRole('button', { name: 'Resign' }).isDisabled()).toBe(true);
    await expectFinished(page);

    await server.start();
    await page.locator('[data-asked]').waitFor();
    expect([await boardOn(page), await story(), heard.ask.turn]).toEqual([board, told, turn]);
    const { id, legal } = heard.ask;
    await clickOpen(page, legal[0].tile);
    await page.locator(`[data-asked="${id + 1}"]`).waitFor();
    await page.getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('button', { name: 'Yes, resign' }).click();
    await page.getByText('You lost.').waitFor();
    const { frames } = await server.get(`/api/matches/${heard.end.match}/gamelog`);
    expect(frames.flatMap(({ steps }) => steps).filter(({ seat }) => seat === 0)).toMatchObject([
      { action: { tile: 'N01' } },
      { action: legal[0] },
      { cause: 'resign' },
    ]);
    expect((await cli(folder, 'verify')).stdout).toBe('1 match verified.\n');
    forgiveRefusals(errors);
  });

  test('goes back to the room that they were waiting in', async () => {
    const [server, { page, errors }] = await Promise.all([restartable(scratch()), newTab(still)]);
    await sitDown(page, server.url, 'volcanoes', { Opponent: '', Room: 'ours' });
    await page.getByText('1 seat to fill').waitFor();
    await server.stop('SIGTERM');
    await page.getByText('The server is out of reach').waitFor();
    await server.start();
    await page.getByText('1 seat to fill').waitFor();
    (await dial(server.url)).join({ room: 'ours' });
    await page.locator('[data-asked]').waitFor();
    forgiveRefusals(errors);
  });
});
