import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { placeKey } from '../../games/kit/board/places.ts';
import { input } from '../../games/winter/board/input.ts';
import { baseTiles, distanceMap, inBase, survivorById, survivorsOf } from '../../games/winter/index.ts';
import { arena } from '../support/arena.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { type Choose, playByClicks, sitDown } from './person.ts';

const still = { reducedMotion: 'reduce' } as const;
const phone = { ...still, viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

/** Plants the flag, and sends the survivor who is nearest to food to fetch it. */
const forage: Choose = (all, view) => {
  const seat = view.toAct;
  const piles = view.piles.filter((pile) => pile.food > 0 && !inBase(view, seat, pile));
  const toFood = distanceMap(view, piles, []);
  const team = survivorsOf(view, seat).sort((a, b) => b.food - a.food || toFood(a) - toFood(b));
  const [runner] = team;
  const way = runner.food > 0 ? distanceMap(view, baseTiles(view, seat), []) : toFood;
  const [walk] = all
    .filter(({ label, clicks: [id, to] }) => label.startsWith('Walk') && id === runner.id && way(to) < way(runner))
    .sort((a, b) => way(a.clicks[1]) - way(b.clicks[1]));
  const chore = all.find(({ label, clicks }) => clicks.length === 1 && /^(Plant|Store|Take \d+ food)/.test(label));
  return chore ?? walk ?? all.at(-1);
};

/** The town is new each time and the opponent may stumble on a win, so no test depends on the result. */
const quiet = { Opponent: 'random', 'Other settings': 'zombiesPerSide=0 foodToWin=1 roundLimit=10' };

async function expectSentAsStored(server, heard, made) {
  const log = await server.get(`/api/matches/${heard.end.match}/gamelog`);
  const steps = log.frames.flatMap((frame) => frame.steps).filter(({ seat }) => seat === heard.start.seat);
  expect(steps.map(({ action }) => action)).toEqual(made.flatMap(({ actions }) => actions));
}

/** Touches the middle of an element where it is now, with no scrolling. */
async function touch(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

const figure = (id) => `[data-unit="${id}"] > text`;
const cue = (place) => `.cue.open[data-cue='${placeKey(place)}'] circle`;

inChromium('a person playing Winter', (newTab) => {
  test('forages by clicks until the match ends, and inspects the replay', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'winter', { ...quiet, 'Your seat': 'Blue' });
    await page.locator('[data-asked]').waitFor();
    await page.locator(figure(2)).click({ force: true });
    await page.getByRole('button', { name: 'Cancel' }).waitFor();
    await expectFinished(page);

    const { made } = await playByClicks(page, heard, input, forage);
    await expectSentAsStored(server, heard, made);
    expect(heard.end.view.founded[0]).toBe(true);
    expect(made.some(({ actions }) => actions.length > 1)).toBe(true);
    expect(await page.locator('.store strong').allTextContents()).toEqual(heard.end.view.food.map(String));

    await page.getByRole('link', { name: 'Study the replay' }).click();
    await page.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
    await page.locator(figure(6)).click({ force: true });
    await eventually(() => page.getByLabel('Inspected').textContent()).toMatch(/Orange 6.*Carriesthe flag/);
    await page.locator('.pile').first().click({ force: true });
    await eventually(() => page.getByLabel('Inspected').textContent()).toContain('On the ground');
    await expectFinished(page);
  }, 180_000);

  test('plays any gesture in fog, and the replay shows each viewer only its own', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const fields = { 'Your seat': 'Orange', 'Other settings': 'fogOfWar=true roundLimit=2' };
    const heard = await sitDown(page, server.url, 'winter', fields);
    let count = 0;
    // Walks outnumber all else, so a kind of gesture is drawn first.
    const { made } = await playByClicks(page, heard, input, (all, _, chance) => {
      const deeds = all.slice(0, -1);
      if (++count % 7 === 0 || deeds.length === 0) return all.at(-1);
      const kind = chance.pick([...new Set(deeds.map(({ actions }) => actions[0].type))]);
      return chance.pick(deeds.filter(({ actions }) => actions[0].type === kind));
    });
    await expectSentAsStored(server, heard, made);

    await page.getByRole('link', { name: 'Study the replay' }).click();
    await page.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
    const shown = () => Promise.all([0, 1].map((seat) => page.locator(`.figure.seat-${seat}`).count()));
    for (const [viewer, figures] of Object.entries({ referee: [5, 5], 0: [5, 0], 1: [0, 5], spectator: [0, 0] })) {
      await page.getByLabel('See as').selectOption(viewer);
      await eventually(shown).toEqual(figures);
    }
    await page.getByText('spectators see nothing').waitFor();
  }, 120_000);

  test('on a phone, zooms by a tap, takes back a choice, and walks a survivor found by its card', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(phone)]);
    const heard = await sitDown(page, server.url, 'winter', { ...quiet, 'Your seat': 'Blue' });
    await page.locator('[data-asked]').waitFor();
    const prompt = () => page.getByRole('region', { name: 'Your move' }).textContent();

    await touch(page, figure(1));
    await page.getByRole('button', { name: 'Zoom out' }).waitFor();
    expect(await prompt()).toContain("Click one of Blue's survivors");
    await touch(page, figure(1));
    await eventually(prompt).toContain('Blue 1 has 4 moves');
    await page.getByRole('button', { name: 'Cancel' }).tap();
    await eventually(prompt).toContain("Click one of Blue's survivors");
    expect(heard.sent).toHaveLength(1);

    await page.getByRole('button', { name: 'Zoom out' }).tap();
    await page.locator('[data-survivor="3"]').tap();
    await eventually(prompt).toContain('Blue 3 has 4 moves');
    expect(await page.locator('.map-controls').textContent()).toContain('Blue 3: health 10');
    const { clicks, actions } = input
      .gestures(heard.ask.legal, heard.view, 0)
      .findLast(({ label, clicks }) => label.startsWith('Walk') && clicks[0] === 3);
    await touch(page, cue(clicks[1]));
    await page.getByRole('button', { name: /^Walk/ }).tap();
    await eventually(() => heard.sent.at(-1).actions).toEqual(actions);
    await eventually(() => survivorById(heard.view, 3)).toMatchObject(clicks[1]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
