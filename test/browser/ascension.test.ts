import { expect, test } from 'vitest';
import { faceOf } from '../../games/ascension/faces.ts';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { expectAccessible, expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { servedMatch } from './site.ts';

/** Serves a short match of starters. */
async function serveReign(seats, rounds) {
  const folder = scratch();
  const options = ['--seed', 'purple', '--clock', 'off', '--set', `roundLimit=${rounds}`];
  const { id } = await cliJson(folder, 'match', 'ascension', ...Array(seats).fill('starter'), ...options);
  return servedMatch((await serveCli(folder)).url, id);
}

function boardOn(page) {
  return page.locator('.ascension').evaluate((board) => {
    const all = (within, selector, read) => [...within.querySelectorAll(selector)].map(read);
    const names = (within, selector) => all(within, selector, ({ dataset }) => dataset.read);
    return {
      counties: all(board, '.county', (county) => [
        county.querySelector('text').textContent,
        ...all(county, '[data-holds]', ({ dataset }) => dataset.holds),
      ]),
      loyalties: Object.fromEntries(all(board, '[data-loyal]', ({ dataset }) => [dataset.read, dataset.loyal])),
      row: all(board, '.section', (section) => names(section, '.chip')),
      stability: Number(board.querySelector('.step.now').textContent),
      houses: all(board, '.house', (house) => ({
        numbers: all(house, '.ledger b', ({ textContent }) => Number(textContent)),
        open: names(house, '.hand .chip:not(.blind, .back)'),
        hand: names(house, '.hand .chip:not(.back)').sort(),
        improvements: names(house, '.works li'),
      })),
    };
  });
}

function boardOf({ view: { counties, offices, row, round, stability, houses } }) {
  return {
    counties: counties.map((county) => [
      `${county.name} ${county.development}`,
      ...county.estates.flatMap((count, seat) => Array(count).fill(`estate ${seat}`)),
      ...['castle', 'barracks'].flatMap((it) => (county[it] === null ? [] : `${it} ${county[it]}`)),
    ]),
    loyalties: Object.fromEntries(offices.map(({ character, loyalTo }) => [character, String(loyalTo ?? 'nobody')])),
    row: round === 0 ? [] : row,
    stability,
    houses: houses.map((house) => ({
      numbers: [house.power, house.legitimacy, house.solidi, house.manpower, house.wards],
      open: house.open,
      hand: house.hand.toSorted(),
      improvements: [...house.works.map(({ card }) => card), ...house.improvements],
    })),
  };
}

function firstDraft(turns) {
  return turns.findIndex(({ events }) => events.some(({ type }) => type === 'draft'));
}

/** Opens a replay at its first draft, and has `reach` go to the last card of the row. Its text must then be in sight. */
async function expectReadable(tab, reach) {
  const [{ replay, turns }, { page }] = await Promise.all([serveReign(3, 1), tab]);
  const turn = firstDraft(turns);
  const { row, content } = turns[turn].view;
  const card = content.cards[row.flat().at(-1)];
  await page.goto(`${replay}?turn=${turn}`);
  const [chip, tip] = [page.locator('.section .chip').last(), page.getByRole('tooltip')];
  await chip.evaluate((it) => it.scrollIntoView({ block: 'center' }));
  expect(await tip.count()).toBe(0);

  await reach(chip, page);
  await eventually(() => tip.textContent()).toContain(card.name);
  expect(await tip.textContent()).toContain(faceOf(card).text);
  const [box, window] = [await tip.boundingBox(), page.viewportSize()];
  const margins = [box.x, box.y, window.width - box.x - box.width, window.height - box.y - box.height];
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
}

inChromium('the Ascension board', (newTab) => {
  test('the map, the court, the row and the seats agree with the gamelog and fit, and the end says why', async () => {
    const [{ replay, log, turns }, { page }] = await Promise.all([
      serveReign(5, 6),
      newTab({ reducedMotion: 'reduce' }),
    ]);
    await page.goto(replay);
    await page.getByRole('region', { name: /^The map of the empire: 28 counties/ }).waitFor();
    for (const turn of [...turns.keys()].filter((it) => it % 12 === 0 || it === turns.length - 1)) {
      await page.getByRole('slider', { name: 'Turn', exact: true }).fill(String(turn));
      await eventually(() => boardOn(page)).toEqual(boardOf(turns[turn]));
      const overflowing = await page
        .locator('html, .ascension, .house, .supply')
        .evaluateAll((parts) => parts.filter((it) => it.scrollHeight > it.clientHeight + 1).map((it) => it.className));
      expect(overflowing).toEqual([]);
    }
    expect((await page.locator('.triumph .gloss').textContent()).toLowerCase()).toBe(
      `${log.result.reason}.`.toLowerCase(),
    );
    expect(await page.locator('.house .state').allTextContents()).toEqual(
      log.result.ranks.map((rank) => ['winner', 'second', 'third', 'fourth', 'fifth'][rank - 1]),
    );
    await expectAccessible(page);
  });

  test('a step forward flies the drafted card across the board, and then leaves a gap in the row', async () => {
    const [{ replay, turns }, { page }] = await Promise.all([serveReign(2, 1), newTab()]);
    const turn = firstDraft(turns);
    const { card } = turns[turn].events.find(({ type }) => type === 'draft');
    await page.goto(`${replay}?turn=${turn - 1}`);
    await page.locator('.market').waitFor();
    await page.getByLabel('Speed').selectOption('0.25');
    await Promise.all([
      page.waitForFunction((name) => document.querySelector('.flyer:not([hidden])')?.textContent.includes(name), card),
      page.getByLabel('Forward').click(),
    ]);
    await eventually(() => boardOn(page)).toEqual(boardOf(turns[turn]));
    expect(await page.locator('.market .gap').count()).toBe(1);
    expect(await page.locator('.spotlight .chip').getAttribute('data-read')).toBe(card);
  });

  test('a seat sees only its own blind cards, and a spectator none', async () => {
    const [{ replay, turns }, { page }] = await Promise.all([serveReign(3, 1), newTab({ reducedMotion: 'reduce' })]);
    const turn = firstDraft(turns);
    const whole = boardOf(turns[turn]);
    await page.goto(`${replay}?turn=${turn}`);
    for (const viewer of ['0', '1', '2', 'spectator', 'referee']) {
      await page.getByLabel('See as').selectOption(viewer);
      const houses = whole.houses.map((house, seat) =>
        [String(seat), 'referee'].includes(viewer) ? house : { ...house, hand: house.open.toSorted() },
      );
      await eventually(() => boardOn(page)).toEqual({ ...whole, houses });
      const hidden = houses.map(({ hand }, seat) => whole.houses[seat].hand.length - hand.length);
      expect(await page.locator('.house .chip.back').count()).toBe(hidden.reduce((a, b) => a + b));
      expect(Math.max(...hidden) > 0).toBe(viewer !== 'referee');
    }
  });

  test('a click in a replay gives the details of a county, a character, a card, a seat or the deck', async () => {
    const [{ replay, turns }, { page }] = await Promise.all([serveReign(2, 1), newTab({ reducedMotion: 'reduce' })]);
    const turn = firstDraft(turns);
    const { counties, offices, row, houses, deckSize } = turns[turn].view;
    await page.goto(`${replay}?turn=${turn}`);
    const [[county], [office]] = [counties, offices];
    for (const [thing, words] of [
      [page.locator('.county > text').first(), `${county.name}, in ${county.province}`],
      [page.locator(`[data-loyal][data-read="${office.character}"]`), `${office.character}, ${office.title}`],
      [page.locator('.section .chip').last(), `{"card":"${row[2].at(-1)}","section":3}`],
      [page.locator('.house .ledger').last(), `Orange, for ${houses[1].claimant}`],
      [page.getByRole('button', { name: /^Deck/ }), `The deck, ${deckSize} cards`],
    ]) {
      await thing.click({ force: true });
      await eventually(() => page.getByLabel('Inspected').textContent()).toContain(words);
    }
    await expectFinished(page);
  });

  test('pointing at a card shows its full text', () => expectReadable(newTab(), (chip) => chip.hover()));

  test('tapping a card on a phone shows its full text', () =>
    expectReadable(newTab({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }), (chip) =>
      chip.tap(),
    ));

  test('tabbing to a card shows its full text', () =>
    expectReadable(newTab(), async (_, page) => {
      await page.locator('.section .chip').nth(-2).focus();
      await page.keyboard.press('Tab');
    }));
});
