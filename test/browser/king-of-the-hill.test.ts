import { expect, test } from 'vitest';
import { sectorName } from '../../games/king-of-the-hill/index.ts';
import { Timeline } from '../../visualizer/replay/timeline.ts';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { servedMatch } from './site.ts';

/** Serves a match between two starters, and finds its first turn with a shot. */
async function serveMatch() {
  const folder = scratch();
  const options = ['--seed', 'orbit', '--set', 'debrisFields=true', '--set', 'roundLimit=20'];
  const { id } = await cliJson(folder, 'match', 'king-of-the-hill', 'starter', 'starter', ...options);
  const { replay, log } = await servedMatch((await serveCli(folder)).url, id);
  const fight = 1 + log.frames.findIndex(({ events }) => events.some(({ event }) => event.type === 'shot'));
  expect(fight).toBeGreaterThan(0);
  return { replay, timeline: new Timeline(log), fight };
}

function boardOn(page) {
  return page.locator('.king-of-the-hill').evaluate((board) => {
    const all = (name) => [...board.querySelectorAll(`[data-${name}]`)];
    return {
      pieces: all('piece').map(({ dataset }) => [dataset.piece, dataset.sector, dataset.fuel, dataset.shot].join(' ')),
      markers: all('marker').map(({ dataset }) => dataset.marker),
      debris: all('debris')
        .map(({ dataset }) => dataset.debris)
        .sort(),
      scores: all('score').map(({ textContent }) => Number(textContent)),
      attacks: all('attack')
        .map(({ dataset }) => `${dataset.attack} ${dataset.result}`)
        .sort(),
      wrecks: all('wreck')
        .map(({ dataset }) => dataset.wreck)
        .sort(),
    };
  });
}

function boardOf({ view, events }) {
  return {
    pieces: view.pieces.map(({ id, sector, fuel, hasShot }) => [id, sectorName(sector), fuel, hasShot].join(' ')),
    markers: view.markers.map(sectorName),
    debris: view.debris.map(sectorName).sort(),
    scores: view.scores,
    attacks: events.flatMap((event) => ('hit' in event ? `${event.piece} ${event.hit ? 'hit' : 'miss'}` : [])).sort(),
    wrecks: events.flatMap(({ type, piece }) => (type === 'destroyed' ? piece : [])).sort(),
  };
}

inChromium('the King of the Hill board', (newTab) => {
  test('it agrees with the gamelog from the start to the verdict', async () => {
    const [{ replay, timeline, fight }, { page }] = await Promise.all([serveMatch(), newTab()]);
    await page.goto(replay);
    for (const turn of [0, 1, 2, fight, timeline.last]) {
      await page.getByRole('slider', { name: 'Turn', exact: true }).fill(String(turn));
      await eventually(() => boardOn(page)).toEqual(boardOf(timeline.sceneAt(turn)));
    }
    const titles = { 0: 'Blue wins', 1: 'Orange wins', null: 'Draw' };
    expect(await page.locator('.verdict').textContent()).toContain(
      titles[timeline.viewAt(timeline.last).ending.winner],
    );
  });

  test('each viewer sees the same board, and a click inspects a wreck, an entry or a sector', async () => {
    const [{ replay, timeline }, { page }] = await Promise.all([serveMatch(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(replay);
    let turn = 1;
    while (boardOf(timeline.sceneAt(turn)).wrecks.length === 0) turn++;
    const board = boardOf(timeline.sceneAt(turn));
    await page.getByRole('slider', { name: 'Turn', exact: true }).fill(String(turn));
    for (const viewer of ['0', '1', 'spectator']) {
      await page.getByLabel('See as').selectOption(viewer);
      await eventually(() => boardOn(page)).toEqual(board);
    }

    const title = () => page.getByRole('region', { name: 'Inspected' }).locator('.title').textContent();
    for (const [selector, name] of [
      [`[data-wreck=${board.wrecks[0]}]`, `${board.wrecks[0]}, destroyed`],
      ['.entry[data-about=OX] .chip', "OX, Orange's asset"],
      ['.plot text:text-is("1,1")', 'Sector (1,1)'],
    ]) {
      await page.locator(selector).click({ force: true });
      await eventually(title).toContain(name);
    }
    await expectFinished(page);
  });

  test('a step forward shows shots in flight, and pointing at an attack picks out its piece', async () => {
    const [{ replay, timeline, fight }, { page }] = await Promise.all([serveMatch(), newTab()]);
    await page.goto(`${replay}?turn=${fight - 1}`);
    await page.getByRole('img', { name: /^The orbits/ }).waitFor();
    await page.getByLabel('Speed').selectOption('0.5');
    await Promise.all([
      page.waitForFunction(() => document.querySelector('.bolt')),
      page.getByLabel('Forward').click(),
    ]);
    await eventually(() => boardOn(page)).toEqual(boardOf(timeline.sceneAt(fight)));

    const row = page.locator('.exchange').first();
    await row.hover();
    const piece = page.locator(`.plot [data-about=${await row.getAttribute('data-about')}] .hull`);
    await eventually(async () => {
      const [ring, hull] = await Promise.all([page.locator('.focus').boundingBox(), piece.boundingBox()]);
      return Math.hypot(
        ring.x + ring.width / 2 - hull.x - hull.width / 2,
        ring.y + ring.height / 2 - hull.y - hull.height / 2,
      );
    }).toBeLessThan(2);
  });
});
