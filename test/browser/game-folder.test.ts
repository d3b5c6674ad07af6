import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliJson, serveCli, startCli } from '../support/cli.ts';
import { edit, withNewGame } from '../support/new-game.ts';
import { eventually, inChromium } from './chromium.ts';
import { playByClicks, sitDown } from './person.ts';

inChromium('a game from a folder', (newTab) => {
  test("is listed by its title, and replays on its own board with its words and mcts's marks", async () => {
    const folder = await withNewGame();
    const { url } = await serveCli(folder);
    const { id } = await cliJson(folder, 'match', 'Tile Grab', 'mcts:playouts=30', 'random', '--set', 'size=4');
    const { page } = await newTab();
    await page.goto(url);
    await page.getByRole('table').getByText('Tile Grab').waitFor();

    await page.goto(`${url}/matches/${id}?turn=3`);
    await eventually(() => page.locator('[data-place]').count()).toBe(16);
    expect(await page.locator('[data-place][fill*="--seat-"]').count()).toBe(3);
    const details = await page.getByRole('region', { name: 'What happened' }).innerText();
    const [, tile] = /Seat 0 takes tile (\d+), for \d\./.exec(details);
    const box = await page.locator(`[data-place="${tile}"]`).boundingBox();
    const near = (other) =>
      Math.hypot(
        other.x + other.width / 2 - box.x - box.width / 2,
        other.y + other.height / 2 - box.y - box.height / 2,
      ) < 3;
    const marks = async () =>
      Promise.all((await page.locator('polygon.highlight').all()).map((mark) => mark.boundingBox()));
    await eventually(async () => (await marks()).some(near)).toBe(true);
  });

  test('shows an edit of its board on a reload, with its CSS, and says why one does not compile', async () => {
    const folder = await withNewGame();
    const { id } = await cliJson(folder, 'match', 'Tile Grab', 'random', 'random');
    await cliJson(folder, 'verify', id);
    const [url] = await startCli(folder, 'replay', '--no-open', '--port', '0').printed(/http:\S+/);
    const { page } = await newTab();
    const afterReload = (read) => eventually(() => page.goto(url).then(read));

    writeFileSync(join(folder, 'Tile Grab/board.css'), '[data-place] { stroke: rgb(1, 2, 3) }');
    edit(folder, 'board.tsx', 'import type { VNode }', "import './board.css';\nimport type { VNode }");
    const stroke = () => page.locator('[data-place="0"]').evaluate((tile) => getComputedStyle(tile).stroke);
    await afterReload(stroke).toBe('rgb(1, 2, 3)');

    edit(folder, 'board.tsx', '</svg>', '</sv>');
    const stage = page.getByRole('region', { name: 'Board' });
    await afterReload(() =>
      stage
        .locator('svg, .tree')
        .first()
        .waitFor()
        .then(() => stage.innerText()),
    ).toMatch(/did not load \(board.tsx:\d+: .*"sv"/);
    expect(await stage.innerText()).toContain('points');
  });

  test('is played by clicking its board', async () => {
    const folder = await withNewGame();
    const [{ url }, { page }] = await Promise.all([serveCli(folder, '--game', 'Tile Grab'), newTab()]);
    const heard = await sitDown(page, url, 'tile-grab', { 'Other settings': 'size=3' });
    const gestures = (legal) => legal.map((take) => ({ clicks: [take.tile], label: '', actions: [take] }));
    const { clicks } = await playByClicks(page, heard, { gestures });
    expect(clicks).toBe(heard.end.view.taken.filter(({ seat }) => seat === heard.start.seat).length);
  });
});
