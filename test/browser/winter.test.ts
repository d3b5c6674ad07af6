import { expect, test } from 'vitest';
import { Timeline } from '../../visualizer/replay/timeline.ts';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { eventually, inChromium } from './chromium.ts';
import { servedMatch } from './site.ts';

/** Serves a match between starters that a base of 15 food wins. */
async function serveWinter() {
  const folder = scratch();
  const short = ['foodToWin=15', 'roundLimit=20'].flatMap((setting) => ['--set', setting]);
  const { id } = await cliJson(folder, 'match', 'winter', 'starter', 'starter', '--seed=town', '--clock=off', ...short);
  const { replay, log } = await servedMatch((await serveCli(folder)).url, id);
  return { replay, timeline: new Timeline(log) };
}

/** The units, the food on the ground, the roster and the scores, as the board shows them. */
function townOn(page) {
  return page.locator('.winter').evaluate((board) => {
    const read = (selector, pick) => [...board.querySelectorAll(selector)].map(pick);
    return {
      units: read('.figure', ({ dataset }) => `${dataset.unit} on ${dataset.tile}: ${dataset.health}`).sort(),
      piles: read('.pile', ({ dataset }) => `${dataset.tile}: ${dataset.food}`),
      roster: read(
        '[data-survivor]',
        (card) => `${card.dataset.survivor}: ${card.querySelector('.load').textContent}`,
      ).sort(),
      food: read('.store strong', ({ textContent }) => Number(textContent)),
    };
  });
}

function townIn({ survivors, zombies, piles, food }) {
  return {
    units: [...survivors, ...zombies].map(({ id, x, y, health }) => `${id} on ${x},${y}: ${health}`).sort(),
    piles: piles.map((pile) => `${pile.x},${pile.y}: ${pile.food}`),
    roster: survivors.map((one) => `${one.id}: ${one.food || ''}${one.junk || ''}`).sort(),
    food,
  };
}

inChromium('the Winter board', (newTab) => {
  test('it agrees with the gamelog, names the winner, and tells of a tile that is pointed at', async () => {
    const [{ replay, timeline }, { page }] = await Promise.all([serveWinter(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(replay);
    for (const turn of [0, 1, 6, timeline.last]) {
      await page.getByRole('slider', { name: 'Turn', exact: true }).fill(String(turn));
      await eventually(() => townOn(page)).toEqual(townIn(timeline.viewAt(turn)));
    }
    const { ending, survivors } = timeline.viewAt(timeline.last);
    expect(await page.locator('.standing b').textContent()).toBe(`${['Blue', 'Orange'][ending.winner]} wins`);

    const [{ id, x, y, health }] = survivors;
    await page.locator(`[data-unit="${id}"] text`).hover({ force: true });
    expect(await page.getByRole('tooltip').textContent()).toMatch(
      new RegExp(`^\\(${x}, ${y}\\).* ${id}: health ${health},`),
    );
  });

  test('on a phone the whole map is in view, until it is zoomed', async () => {
    const [{ replay }, { page }] = await Promise.all([
      serveWinter(),
      newTab({ viewport: { width: 390, height: 844 } }),
    ]);
    await page.goto(replay);
    const hidden = () => page.locator('.winter .town').evaluate((town) => town.scrollWidth - town.clientWidth);
    expect(await hidden()).toBe(0);
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await eventually(hidden).toBeGreaterThan(300);
  });

  test('a step forward shows a survivor between tiles, and leaves its trail', async () => {
    const [{ replay, timeline }, { page }] = await Promise.all([serveWinter(), newTab()]);
    await page.goto(`${replay}?turn=0`);
    await page.getByRole('img', { name: /^Map of the town/ }).waitFor();
    await page.getByLabel('Speed').selectOption('0.5');
    await Promise.all([
      page.waitForFunction(() =>
        [...document.querySelectorAll('.figure.seat-0')].some(({ transform }) => {
          const { e, f } = transform.baseVal[0].matrix;
          return e % 20 !== 0 || f % 20 !== 0;
        }),
      ),
      page.getByLabel('Forward').click(),
    ]);
    await eventually(() => townOn(page)).toEqual(townIn(timeline.viewAt(1)));
    const walkers = new Set(timeline.eventsAt(1).flatMap(({ type, unit }) => (type === 'move' ? [unit] : [])));
    await eventually(() => page.locator('.action .trail').count()).toBe(walkers.size);
  });
});
