import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledGames } from '../../games/catalog.ts';
import { arena } from '../support/arena.ts';
import { serveCli } from '../support/cli.ts';
import { withNewGame } from '../support/new-game.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';

const picturesOn = (page) =>
  page.locator('main img').evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth > 0));

inChromium("the games' pages", (newTab) => {
  test('each game has a card, which leads to its rule book', async () => {
    const [{ url }, { page }] = await Promise.all([arena({ games: bundledGames }), newTab()]);
    await page.goto(`${url}/games`);
    await eventually(() => picturesOn(page)).toEqual(bundledGames.map(() => true));
    expect(await page.locator('main h2').allTextContents()).toEqual(bundledGames.map(({ title }) => title));
    await expectFinished(page);

    await page.getByRole('link', { name: 'Volcanoes' }).click();
    await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'The end' }).click();
    const heading = page.getByRole('heading', { name: 'The end' });
    await page.reload();
    await eventually(() => picturesOn(page)).toEqual([true]);
    await eventually(async () => Math.abs((await heading.boundingBox()).y)).toBeLessThan(100);
    await page.getByRole('cell', { name: 'Both are connected.' }).waitFor();
    await expectFinished(page);
  });

  test("the API reference names all that is in each game's schemas", async () => {
    const [{ url }, { page }] = await Promise.all([arena(), newTab()]);
    for (const { id, schemas } of bundledGames) {
      await page.goto(`${url}/games/${id}/api`);
      await page.getByRole('heading', { name: 'Settings', exact: true }).waitFor();
      const fields = [schemas.view, schemas.settings].flatMap(({ properties }) => Object.keys(properties));
      const kinds = [schemas.action, schemas.event].flatMap(({ anyOf = [] }) => anyOf.map((kind) => kind.properties));
      const names = kinds.flatMap(({ type, ...rest }) => [type.const, ...Object.keys(rest)]);
      expect(await page.locator('article code').allTextContents()).toEqual(
        expect.arrayContaining([...fields, ...names]),
      );
    }
    await page.goto(`${url}/games/volcanoes/api`);
    await page.getByText(/^\{ "tile": "[NS]\d\d" \}$/).waitFor();
    await page.getByText('3 fields: winner, by, paths').click();
    await page.getByRole('term').filter({ hasText: 'paths' }).waitFor();
    await expectFinished(page);
  });

  test('the rule book of a game from a folder has its linked pages, and its HTML stays text', async () => {
    const folder = await withNewGame();
    const markup = '<img src=x onerror=alert(1)>';
    const readme = `# Tile Grab\n\n${markup}\n\nA &lt;b&gt; [trap](javascript:alert(1)), and [the tiles](tiles.md).`;
    writeFileSync(join(folder, 'Tile Grab/README.md'), readme);
    writeFileSync(join(folder, 'Tile Grab/tiles.md'), '# Tiles\n\nEach is *square*.');
    const [{ url }, { page }] = await Promise.all([serveCli(folder, '--game', 'Tile Grab'), newTab()]);
    const article = page.getByRole('article');
    await page.goto(`${url}/games/tile-grab`);
    expect(await article.textContent()).toBe(`${markup}A <b> trap, and the tiles.`);
    expect(await article.locator('a, img, b').allTextContents()).toEqual(['the tiles']);
    expect(await page.getByRole('link', { name: 'Openings' }).count()).toBe(0);
    await article.getByRole('link').click();
    expect(await article.locator('em').textContent()).toBe('square');
  });

  test('an unknown game is named, with the one that was meant', async () => {
    const [{ url }, { page, errors }] = await Promise.all([arena(), newTab()]);
    await page.goto(`${url}/games/vulcanoes`);
    expect(await page.getByRole('alert').textContent()).toContain('did you mean "volcanoes"?');
    expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
  });
});
