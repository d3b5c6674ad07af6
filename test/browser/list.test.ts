import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servePublished } from './site.ts';

inChromium('the list of matches', (newTab) => {
  test('a row gives the result and leads to the replay, whose gamelog can be downloaded', async () => {
    const [{ url, replay, log, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    await page.goto(url);
    const row = page.getByRole('row').filter({ hasText: 'Orange connected N13 to S13' });
    expect(await row.textContent()).toMatch(/Parallel MCTS won.*Volcanoes26/);
    await row.click();
    await page.waitForURL(replay);
    await eventually(() => boardOn(page)).toEqual(boards[0]);

    await page.getByRole('button', { name: 'Download' }).click();
    const gamelog = page.getByRole('link', { name: /^Gamelog/ });
    const [download] = await Promise.all([page.waitForEvent('download'), gamelog.click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(log);
  });

  test('an empty list says what to run, then fills by itself, pages and filters', async () => {
    const folder = scratch();
    const [{ url }, { page }] = await Promise.all([serveCli(folder), newTab()]);
    const rows = page.locator('.matches tbody tr');
    await page.goto(url);
    await page.getByText('matchyard match').waitFor();

    await cliJson(folder, 'match', 'volcanoes', 'random', 'random');
    const cup = await cliJson(folder, 'tournament', 'volcanoes', 'starter', 'random', '--games', '52', '--id', 'cup');
    await page.getByText('52 of 52 played').waitFor();
    await eventually(() => rows.count()).toBe(50);
    await page.getByRole('button', { name: 'Show more' }).click();
    await eventually(() => rows.count()).toBe(53);
    expect(await page.getByRole('button', { name: 'Show more' }).count()).toBe(0);

    await rows.first().getByRole('link', { name: 'cup' }).click();
    await page.waitForURL(`${url}/tournaments/cup`);
    await eventually(() => page.locator('.standings .bot, .standings .bot + td').allTextContents()).toEqual(
      cup.standings.flatMap(({ name, score }) => [name, String(score)]),
    );
    await page.getByRole('link', { name: 'All its matches' }).click();
    await page.getByRole('button', { name: 'Show more' }).click();
    await eventually(() => rows.count()).toBe(52);
  });

  test('while the arena is away the list stays and says so, and it recovers', async () => {
    const [{ url }, { page, errors }] = await Promise.all([servePublished(), newTab()]);
    await page.goto(url);
    await page.locator('.matches').waitFor();
    await page.route('**/api/matches?*', (route) => route.abort());
    expect(await page.getByRole('alert').textContent()).toContain('The arena does not answer');
    expect(await page.locator('.matches tbody tr').count()).toBe(3);
    await page.unrouteAll();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
  });

  test('an unknown match or tournament is named, with a way back', async () => {
    const [{ url }, { page, errors }] = await Promise.all([serveCli(scratch()), newTab()]);
    for (const path of ['/matches/nope', '/tournaments/nope']) {
      await page.goto(url + path);
      expect(await page.getByRole('alert').textContent()).toMatch(/^There is no \w+ "nope"/);
    }
    await page.getByRole('link', { name: 'See all matches' }).click();
    await page.getByText('No matches yet').waitFor();
    expect((await page.goto(`${url}/tournament/nope`)).status()).toBe(404);
    await page.getByRole('link', { name: 'See the matches' }).click();
    await page.getByText('No matches yet').waitFor();
    expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
  });
});
