import { expect, test } from 'vitest';
import { findGame } from '../../games/catalog.ts';
import { tileIndex } from '../../games/volcanoes/index.ts';
import { arena } from '../support/arena.ts';
import { endToEnd } from '../support/long-gamelog.ts';
import { recordedMatch } from '../support/recorded.ts';
import { expectAccessible, expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { middleOf, serveNoting } from './noting.ts';
import { boardDrawn, boardOn, servedMatch, servePublished, turnOn } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

inChromium('studying a replay', (newTab) => {
  test('the timeline marks key events, a rejected action and a forfeit, and leads to each', async () => {
    const body = "if (calls === 3) return { tile: 'N99' }; if (turn > 18) process.exit(3);";
    const [{ replay, log }, { page }] = await Promise.all([serveNoting('snow-fight', body, 'starter'), newTab(still)]);
    await page.goto(replay);
    const marks = page.getByLabel('Key moments');
    const turnsOf = async (kind) => (await marks.locator(`${kind} b`).allTextContents()).map(Number);
    const where = (found) => log.frames.flatMap((frame, index) => (found(frame) ? index + 1 : []));
    await eventually(() => turnsOf('.forfeit')).toEqual([log.turns]);
    const rejected = where(({ reports }) => reports.some((report) => report.rejected));
    expect(await turnsOf('.rejection')).toEqual(rejected);
    const { importance } = findGame(log.game);
    const weighty = where(({ events }) => events.some(({ event }) => importance(event) > 1));
    const others = weighty.filter((turn) => turn < log.turns && !rejected.includes(turn));
    expect(others).not.toEqual([]);
    expect(await turnsOf('.event')).toEqual(others);

    await marks.locator('.rejection a').click();
    expect(await turnOn(page)).toBe(rejected[0]);
    expect(await page.getByLabel('What happened').textContent()).toMatch(/Rejected.*N99/);
    const all = await turnsOf('li');
    await page.keyboard.press(']');
    expect(await turnOn(page)).toBe(all[all.indexOf(rejected[0]) + 1]);
    await page.keyboard.press('End');
    await page.keyboard.press('[');
    expect(await turnOn(page)).toBe(all.at(-2));
    await expectFinished(page);
  });

  test('a step forward is animated, and a step back, or any under reduced motion, is not', async () => {
    const [{ replay, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    await page.clock.install({ time: 0 });
    await page.goto(`${replay}?turn=25`);
    await eventually(() => boardOn(page)).toEqual(boards[25]);
    await page.clock.pauseAt(3_600_000);
    /** How many pictures of the board a key leads to. */
    async function picturesAfter(key) {
      await page.keyboard.press(key);
      const pictures = new Set();
      for (let step = 0; step < 5; step++) {
        pictures.add(await page.locator('.map').innerHTML());
        await page.clock.fastForward(150);
      }
      return pictures.size;
    }
    expect(await picturesAfter('ArrowRight')).toBeGreaterThan(2);
    expect(await picturesAfter('ArrowLeft')).toBe(1);
    expect(await boardOn(page)).toEqual(boards[25]);
    await page.emulateMedia(still);
    expect(await picturesAfter('ArrowRight')).toBe(1);
    expect(await boardOn(page)).toEqual(boards[26]);
  });

  test('a clicked tile is followed from turn to turn, and the keyboard reaches any tile', async () => {
    const [{ replay, log, boards }, { page }] = await Promise.all([servePublished(), newTab(still)]);
    const { tile } = log.frames[0].steps[0].action;
    await page.goto(`${replay}?turn=1`);
    expect(await page.getByLabel('Actions').textContent()).toContain(tile);
    const { x, y } = await middleOf(page.locator('.map > g > .label', { hasText: tile }));
    await page.mouse.click(x, y);
    const inspected = page.getByLabel('Inspected');
    expect(await inspected.textContent()).toMatch(new RegExp(`${tile}, Blue’s.*level 1`));
    await page.locator(`.cue.inspected[data-cue="${tile}"]`).first().waitFor({ state: 'attached' });
    await expectFinished(page);

    await page.setViewportSize({ width: 390, height: 600 });
    await page.getByRole('button', { name: `${tile}, Blue’s` }).click();
    expect((await inspected.boundingBox()).y, 'on a phone, a line by the controls leads to it').toBeLessThan(400);

    await page.keyboard.press('End');
    expect(await inspected.textContent()).toContain(`is ${boards[26][tileIndex(tile)]}`);
    await page.keyboard.press('Home');
    expect(await inspected.textContent()).toContain(`${tile}, empty`);
    await page.getByLabel('Place', { exact: true }).selectOption({ label: 'S40, empty' });
    expect(await inspected.textContent()).toContain('S40');
    await page.getByLabel('Turn').focus();
    await page.keyboard.press('Escape');
    await page.getByLabel('What happened').waitFor();
  });

  test("charts give the game's measures and the bots' evaluations, and a click on one seeks", async () => {
    const body = 'note({ search: { evaluation: calls } });';
    const [{ replay, log, turns }, { page }] = await Promise.all([
      serveNoting('winter', body, 'starter', '--set=roundLimit=30'),
      newTab(still),
    ]);
    await page.goto(replay);
    const chart = page.getByRole('region', { name: 'Chart' });
    const readings = async () =>
      (await chart.locator('.readings li').allTextContents()).map((text) => text.split(' ').at(-1));
    const { width, height } = await chart.locator('.plot').boundingBox();
    const late = log.turns - 3;
    await chart.locator('.plot').click({ position: { x: (width * late) / log.turns, y: height / 2 } });
    expect(await turnOn(page)).toBe(late);

    const [name, figures] = Object.entries(findGame('winter').measures(turns[late].view))[0];
    expect(name).toMatch(/food/i);
    expect(figures[0]).not.toBe(figures[1]);
    expect(await chart.getByLabel('Measure').inputValue()).toBe(name);
    expect(await readings()).toEqual(figures.map(String));
    expect(await chart.locator('.series').count()).toBe(2);

    await chart.getByLabel('Measure').selectOption('Bots’ evaluations');
    const said = log.frames.slice(0, late).flatMap(({ reports }) => reports.filter(({ seat }) => seat === 0));
    expect((await readings()).map(Number)).toEqual([said.at(-1).notes.at(-1).search.evaluation]);
  });

  test('"Copy link" gives an address that opens at the same turn, and `?` lists the keys', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const [{ replay, boards }, { page }] = await Promise.all([servePublished(), newTab({ ...still, permissions })]);
    await page.goto(replay);
    await page.getByLabel('Turn').fill('17');
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await eventually(() => boardOn(page)).toEqual(boards[17]);

    await page.keyboard.press('?');
    const keys = page.getByRole('dialog', { name: 'Keys' });
    expect(await keys.textContent()).toMatch(/Space.*←.*Home.*End/);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await keys.waitFor({ state: 'hidden' });
  });

  test('a Winter gamelog of over 10 MB opens, and scrubs to the right positions', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const usual = recordedMatch('winter.json.gz');
    const copies = Math.ceil(10e6 / JSON.stringify(usual.frames).length);
    server.store.writer.insert([usual, endToEnd(Array(copies).fill(usual))]);
    const board = async (turn) => {
      await page.getByLabel('Turn').fill(String(turn));
      return page.locator('.board').innerHTML();
    };
    await page.goto((await servedMatch(server.url, usual.id)).replay);
    await boardDrawn(page);
    const expected = [await board(9), await board(usual.turns - 1)];
    expect(expected[0]).not.toBe(expected[1]);

    await page.goto(`${server.url}/matches/end-to-end`);
    await boardDrawn(page);
    for (const copy of [copies - 1, 1, copies >> 1]) {
      const start = copy * usual.turns;
      expect([await board(start + 9), await board(start + usual.turns - 1)]).toEqual(expected);
    }
  });
});
