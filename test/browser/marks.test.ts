import { expect, test } from 'vitest';
import { tileIndex } from '../../games/volcanoes/index.ts';
import { eventually, inChromium } from './chromium.ts';
import { apart, boxOf, least, marksOn, middleOf, misfit, serveNoting, underTip } from './noting.ts';

const still = { reducedMotion: 'reduce' } as const;
const phone = { ...still, viewport: { width: 390, height: 844 } };
const firstWith = ({ turns }, type) => turns.findIndex(({ events }) => events.some((event) => event.type === type));

inChromium('marks on the board', (newTab) => {
  test('Volcanoes: they are on the map, and on the globe until it is turned away', async () => {
    const body = `note({ marks: [highlight('N07'), label(${tileIndex('N07')}, 'by index'), label('N07', 'by name'), arrow('N07', 'S07')] });`;
    const [{ replay }, { page }] = await Promise.all([serveNoting('volcanoes', body, 'random'), newTab(still)]);
    const { highlights, labels, heads } = marksOn(page);
    await page.goto(`${replay}?turn=1`);
    await eventually(() => highlights.count()).toBe(2);
    const tile = page.locator('[data-tile=N07]');
    expect(await misfit(highlights.first(), tile)).toBeLessThan(1);
    expect(await heads.count(), 'the opposite tile is behind the globe').toBe(1);
    expect(await underTip(heads, 'data-tile')).toBe('S07');
    const [upper, lower] = [await boxOf(labels.nth(0)), await boxOf(labels.nth(1))];
    expect([upper.left, upper.bottom <= lower.top]).toEqual([lower.left, true]);

    // The globe knows by a ray of its own which tile is under the pointer, and the map outlines that one.
    for (const key of ['ArrowRight', 'ArrowDown']) {
      const before = await middleOf(highlights.last());
      await page.getByLabel('Globe').press(key);
      await eventually(() => middleOf(highlights.last())).not.toEqual(before);
      const { x, y } = await middleOf(highlights.last());
      await page.mouse.move(x, y);
      await eventually(() => misfit(page.locator('.map .pointed'), tile)).toBeLessThan(1);
    }
    for (let step = 0; step < 11; step++) await page.getByLabel('Globe').press('ArrowRight');
    await eventually(() => highlights.count()).toBe(1);

    await page.setViewportSize({ width: 700, height: 900 });
    await eventually(() => misfit(highlights.first(), tile)).toBeLessThan(1);
    await page.getByLabel('Forward').click();
    await eventually(() => highlights.count()).toBe(0);
  });

  test('King of the Hill: a sector has its own outline, and a mark ends up with its piece after a drift', async () => {
    const body = `note({ marks: [highlight({ index: 2, ring: 3 }), highlight('OX'), highlight({ ring: 3, index: 8 })] });`;
    const [served, { page }] = await Promise.all([serveNoting('king-of-the-hill', body, 'starter'), newTab()]);
    const { highlights } = marksOn(page);
    await page.goto(`${served.replay}?turn=${firstWith(served, 'drift') - 1}`);
    const asset = page.locator('[data-piece=OX]');
    const before = await middleOf(highlights.nth(1));
    expect(await misfit(highlights.first(), page.locator('.sector', { hasText: /Sector \D*3\D+2\D*$/ }))).toBeLessThan(
      1,
    );
    await page.getByText('Not on the board: {"ring":3,"index":8}').waitFor();

    await page.getByLabel('Forward').click();
    await page.getByText('Not on the board').waitFor();
    expect(await middleOf(highlights.nth(1))).not.toEqual(before);
    expect(await apart(highlights.nth(1), asset)).toBeLessThan(2);
  });

  test('Snow Fight: a hex, a piece, and a piece that was knocked out in the turn', async () => {
    const body = `const shot = legal.find(({ type }) => type === 'throw');
      if (shot) note({ marks: [highlight({ r: -1, q: 2 }), highlight(shot.piece), highlight(shot.target)] });
      if (shot) return shot;`;
    const [served, { page }] = await Promise.all([serveNoting('snow-fight', body, 'starter'), newTab(still)]);
    const isHit = (event) => event.type === 'out' && event.seat === 1;
    const turn = served.turns.findIndex(({ events }) => events.some(isHit));
    const { view, events } = served.turns[turn];
    const [out, { piece }] = [events.find(isHit), events.find(({ type }) => type === 'throw')];
    const hex = ({ q, r }) => page.locator('.hex', { hasText: `(${q}, ${r})` });
    const { highlights } = marksOn(page);
    await page.goto(`${served.replay}?turn=${turn}`);
    expect(await misfit(highlights.first(), hex({ q: 2, r: -1 }))).toBeLessThan(1);
    expect(await apart(highlights.nth(1), hex(view.pieces[piece].at))).toBeLessThan(15);
    expect(await page.locator(`.field [data-piece="${out.piece}"]`).count()).toBe(0);
    expect(await least(apart, highlights, hex(out.at))).toBeLessThan(15);
  });

  test('Winter: a heat map covers the town, and marks follow a zoom and a scroll', async () => {
    const body = `const [unit] = view.survivors;
      const heat = Array.from({ length: 800 }, (_, n) => highlight({ x: n % 40, y: Math.floor(n / 40) }, { weight: n / 800 }));
      note({ marks: turn === 1 ? heat : [highlight(unit), highlight(unit.id), label(unit.id, 'me')] });`;
    const [{ replay, turns }, { page }] = await Promise.all([
      serveNoting('winter', body, 'starter', '--set=roundLimit=3'),
      newTab(phone),
    ]);
    const { highlights, labels } = marksOn(page);
    await page.goto(`${replay}?turn=1`);
    await eventually(() => highlights.count()).toBe(800);
    const [{ id, x, y }] = turns[1].view.survivors;
    const number = page.locator(`[data-unit="${id}"] > text`);
    expect(await apart(highlights.nth(40 * y + x), number)).toBeLessThan(3);
    const strengths = await highlights.evaluateAll((all) => all.map((one) => +getComputedStyle(one).fillOpacity));
    expect(strengths[799]).toBeGreaterThan(5 * strengths[0]);

    await page.getByRole('slider', { name: 'Turn', exact: true }).fill('3');
    await page.getByRole('button', { name: 'Zoom in' }).click();
    const scroll = (left) => page.locator('.town').evaluate((town, left) => town.scrollTo(left, 0), left);
    for (const left of [0, 60]) {
      await scroll(left);
      for (const mark of [0, 1]) await eventually(() => apart(highlights.nth(mark), number)).toBeLessThan(5);
    }
    expect(await labels.count()).toBe(1);
    await scroll(1000);
    await eventually(() => labels.count()).toBe(0);
    expect(await page.getByText('Not on the board').count()).toBe(0);
  });

  test('Winter: a zombie that died in the turn is marked where it fell', async () => {
    const body = `const blow = legal.find(({ type, at }) => type === 'attack' && view.zombies.some((z) => z.x === at.x && z.y === at.y));
      const gap = ({ x, y }) => Math.min(...view.zombies.map((z) => Math.abs(z.x - x) + Math.abs(z.y - y)));
      const [step] = legal.filter(({ type }) => type === 'move').sort((a, b) => gap(a.to) - gap(b.to));
      if (blow) note({ marks: [highlight(view.zombies.find((z) => z.x === blow.at.x && z.y === blow.at.y).id), highlight(blow.at)] });
      if (blow ?? step) return blow ?? step;`;
    const [{ replay, turns, log }, { page }] = await Promise.all([
      serveNoting('winter', body, 'random', '--set=roundLimit=6'),
      newTab(still),
    ]);
    const isKill = (event) => event.type === 'death' && event.seat === null;
    const turn = turns.findIndex(({ events }, turn) => turn % 2 === 1 && events.some(isKill));
    const { unit } = turns[turn].events.find(isKill);
    const notes = log.frames[turn - 1].reports[0].notes;
    await page.goto(`${replay}?turn=${turn}`);
    await page
      .locator('.notes > li')
      .nth(notes.findLastIndex(({ marks }) => marks[0].at === unit))
      .hover();
    const { highlights } = marksOn(page);
    await eventually(() => highlights.count()).toBe(2);
    expect(await page.locator(`[data-unit="${unit}"]`).count()).toBe(0);
    expect(await apart(highlights.first(), highlights.last())).toBeLessThan(1);
  });

  test('Ascension: a seat, a county, a character and a card', async () => {
    const body = `const draft = legal.find(({ type }) => type === 'draft');
      const places = [1, view.counties[2].name, view.houses[1].claimant, draft?.card];
      if (draft) note({ marks: [...places.map((at) => highlight(at)), arrow(0, places[1])] });
      if (draft) return draft;`;
    const [{ replay, log }, { page }] = await Promise.all([serveNoting('ascension', body, 'starter'), newTab(still)]);
    const { turn, reports } = log.frames.find(({ reports }) => reports.some(({ seat, notes }) => seat === 0 && notes));
    const [, county, claimant, card] = reports[0].notes[0].marks.map(({ at }) => at);
    const { highlights, heads } = marksOn(page);
    await page.goto(`${replay}?turn=${turn}`);
    await heads.waitFor();
    const house = page.getByRole('region', { name: 'Orange', exact: true });
    const name = page.locator(`[data-county="${county}"] > text`);
    expect(await least(misfit, highlights, house)).toBeLessThan(1);
    expect(await least(apart, highlights, name)).toBeLessThan(15);
    expect(await apart(heads, name)).toBeLessThan(50);
    expect(await least(misfit, highlights, house.locator('.banner', { hasText: claimant }))).toBeLessThan(1);
    const held = page.getByRole('region', { name: 'Blue', exact: true }).locator('.chip', { hasText: card });
    expect(await least(misfit, highlights, held.first())).toBeLessThan(1);
  });

  test("an element's data-place is matched by an object with more fields, in any order", async () => {
    const body = `note({ marks: [highlight({ row: 2, name: 'rook', file: 'c' }), highlight({ row: 2 })] });`;
    const [{ replay }, { page }] = await Promise.all([serveNoting('volcanoes', body, 'random'), newTab(still)]);
    await page.goto(`${replay}?turn=1`);
    await page.getByText('"rook"').waitFor();
    await page.locator('.board').evaluate((board) => {
      const square = board.appendChild(document.createElement('div'));
      square.dataset.place = '{"file":"c","row":2}';
      square.style.cssText = 'position: absolute; left: 30px; top: 40px; width: 50px; height: 60px';
    });
    await page.setViewportSize({ width: 1200, height: 700 });
    expect(await misfit(marksOn(page).highlights, page.locator('[data-place]'))).toBeLessThan(1);
    await eventually(() => page.locator('.notes .lost').textContent()).toBe('Not on the board: {"row":2}');
  });
});
