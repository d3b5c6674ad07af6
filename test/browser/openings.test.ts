import { expect, test } from 'vitest';
import { tileIndex } from '../../games/volcanoes/index.ts';
import { arena } from '../support/arena.ts';
import { storedMatch } from '../support/stored-matches.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { clickOpen } from './person.ts';
import { boardOn, servePublished, turnOn } from './site.ts';

const path = '/games/volcanoes/openings';
const movesOn = (page) => page.locator('.moves .row-link').allTextContents();
const lineOn = (page) => page.getByRole('navigation', { name: 'Moves so far' }).getByRole('link').allTextContents();

inChromium('the opening table', (newTab) => {
  test('is walked by its rows, the keys and the board, and narrowed to a bot', async () => {
    const [{ url, store }, { page }] = await Promise.all([arena(), newTab({ reducedMotion: 'reduce' })]);
    const hostile = '<img src=x onerror=alert(1)>';
    await page.goto(url + path);
    await page.getByText('No finished match has come here yet.').waitFor();
    store.writer.insert([
      storedMatch(['ann', hostile], [1, 2], { tiles: ['N01', 'N07', 'S01'] }),
      storedMatch(['ann', 'bo'], [2, 1], { tiles: ['S01', 'S07'] }),
      storedMatch(['bo', 'ann'], [1, 2], { tiles: ['N01', 'S01'] }),
      storedMatch([hostile, 'ann'], [1, 1], { tiles: ['S07'] }),
    ]);
    await eventually(() => movesOn(page)).toEqual(['N01', 'N07']);
    await page.getByRole('img', { name: '2 won by Blue (67%), 0 drawn (0%), 1 won by Orange (33%)' }).waitFor();
    expect(await page.locator('.examples').textContent()).toContain(hostile);
    expect(await page.locator('main img').count()).toBe(0);

    await page.getByRole('link', { name: 'N01', exact: true }).click();
    await eventually(() => movesOn(page)).toEqual(['N07', 'S01']);
    await eventually(async () => (await boardOn(page))[tileIndex('N01')]).toBe(1);
    await page.keyboard.press('ArrowRight');
    await eventually(() => lineOn(page)).toEqual(['Start', '1. N01', '2. N07']);
    await page.keyboard.press('ArrowLeft');
    await eventually(() => lineOn(page)).toEqual(['Start', '1. N01']);
    await clickOpen(page, 'S01');
    await eventually(() => lineOn(page)).toEqual(['Start', '1. N01', '2. S01']);
    await page.getByRole('link', { name: 'Start' }).click();

    await page.getByLabel('Bot', { exact: true }).fill(hostile);
    await page.keyboard.press('Enter');
    await page.getByLabel('Playing as').selectOption('Blue');
    await eventually(() => movesOn(page)).toEqual(['N07']);
    await expectFinished(page);
  });

  test('leads to a replay at that move, and names a move that is not legal', async () => {
    const [{ url }, { page, errors }] = await Promise.all([servePublished(), newTab()]);
    await page.goto(`${url}${path}?move=Z9`);
    expect(await page.getByRole('alert').textContent()).toContain('Move 1, "Z9", is not legal');
    expect(errors.splice(0).filter((error) => !error.includes('400'))).toEqual([]);
    await page.getByRole('link', { name: 'Start again' }).click();
    await page
      .getByRole('link', { name: /^Watch a match/ })
      .first()
      .click();
    await eventually(() => turnOn(page)).toBe(1);
  });
});
