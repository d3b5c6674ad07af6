import { expect, test } from 'vitest';
import { arena } from '../support/arena.ts';
import { recordedMatch } from '../support/recorded.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { serveNoting } from './noting.ts';
import { boardDrawn, turnOn } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

inChromium('"See as"', (newTab) => {
  async function open(log, query: string) {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    server.store.writer.insert([log]);
    await page.goto(`${server.url}/matches/${log.id}?${query}`);
    return { page, seeAs: page.getByLabel('See as') };
  }

  test('shows a seat what was in its sight, at the same turn, and the address keeps it', async () => {
    const { page, seeAs } = await open(recordedMatch('winter-fog.json.gz'), 'turn=4');
    await page.getByRole('button', { name: 'State' }).click();
    await page.getByLabel('Find a field or a value').fill('survivors');
    await boardDrawn(page);
    const picture = () => page.locator('.board').textContent();
    const state = () => page.getByLabel('Whole view').textContent();
    const referee = { picture: await picture(), state: await state() };

    await seeAs.selectOption('1');
    await eventually(picture).not.toBe(referee.picture);
    const seat = { picture: await picture(), state: await state() };
    expect(seat.state).not.toBe(referee.state);
    expect(await turnOn(page)).toBe(4);
    await expectFinished(page);

    await page.waitForURL(/turn=4&as=1$/);
    await page.reload();
    await eventually(picture).toBe(seat.picture);
    await page.keyboard.press('v');
    expect(await seeAs.inputValue()).toBe('spectator');
    await page.keyboard.press('v');
    await eventually(picture).toBe(referee.picture);
  });

  test("keeps one seat's orders and notes from the other", async () => {
    const [{ replay }, { page }] = await Promise.all([
      serveNoting('king-of-the-hill', "note('my secret plan');", 'starter'),
      newTab(still),
    ]);
    await page.goto(`${replay}?turn=1`);
    const told = async () => {
      const details = page.getByLabel('What happened');
      return [await details.getByText('my secret plan').count(), await details.locator('.actions').count()];
    };
    await eventually(told).toEqual([1, 2]);
    for (const [viewer, expected] of [
      ['1', [0, 1]],
      ['0', [1, 1]],
      ['spectator', [0, 0]],
    ] as const) {
      await page.getByLabel('See as').selectOption(viewer);
      await eventually(told).toEqual(expected);
    }
  });

  test('sets up no game with absurd settings', async () => {
    const log = recordedMatch('winter.json.gz');
    const { page } = await open({ ...log, settings: { ...log.settings, zombiesPerSide: 1e9 } }, 'as=0');
    await page.getByText('zombiesPerSide must be a whole number from 0 to 30, not 1000000000').waitFor();
  });

  test('is not needed to find that the settings in a view are absurd, and no board draws them', async () => {
    const log = recordedMatch('king-of-the-hill.json.gz');
    log.firstView.settings.rings = 1e9;
    const { page } = await open(log, 'turn=2');
    await page.getByText('cannot draw this position (settings.rings must be').waitFor();
  });

  test('is off for another version of the rules, whose replay still opens', async () => {
    const { page, seeAs } = await open({ ...recordedMatch('volcanoes.json'), gameVersion: 99 }, 'turn=2&as=0');
    await page.locator('.map').waitFor();
    expect(await seeAs.isDisabled()).toBe(true);
    expect(await page.locator('.see-as').getAttribute('title')).toContain('need version 99');
  });
});
