import { expect, test } from 'vitest';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servePublished, turnOn } from './site.ts';

/** Gives the pixels of the WebGL canvas alone, once the next frame is drawn. */
async function globeOn(page) {
  await page.getByLabel('Globe').waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const style = '.globe canvas + canvas { display: none } .globe { outline: none }';
  return (await page.locator('.globe').screenshot({ style })).toString('base64');
}

inChromium('the Volcanoes board', (newTab) => {
  test('the globe shows the position, and is turned by dragging and by keys', async () => {
    const [{ replay }, { page }] = await Promise.all([servePublished(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(replay);
    const empty = await globeOn(page);
    await page.getByLabel('Turn').fill('20');
    const played = await globeOn(page);
    expect(played === empty).toBe(false);
    expect((await globeOn(page)) === played).toBe(true);

    const { x, y, width, height } = await page.getByLabel('Globe').boundingBox();
    await page.mouse.move(x + width * 0.3, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 3 });
    await page.mouse.up();
    const dragged = await globeOn(page);
    expect(dragged === played).toBe(false);

    await page.getByLabel('Globe').press('ArrowRight');
    expect((await globeOn(page)) === dragged).toBe(false);
    expect(await turnOn(page)).toBe(20);
  });

  test('a step forward shows the eruption on the way, and then drawing stops', async () => {
    const [{ replay, log, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    const before = log.frames.findIndex(({ events }) => events.some(({ event }) => event.type === 'eruption'));
    await page.goto(`${replay}?turn=${before}`);
    await page.getByLabel('Globe').waitFor();
    await page.getByLabel('Speed').selectOption('0.5');
    await Promise.all([
      page.waitForFunction(() => document.querySelector('.erupting')),
      page.getByLabel('Forward').click(),
    ]);
    await eventually(() => boardOn(page)).toEqual(boards[before + 1]);

    const framesAsked = () =>
      page.evaluate(async () => {
        const request = window.requestAnimationFrame;
        let asked = 0;
        window.requestAnimationFrame = (callback) => ++asked && request(callback);
        for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
        window.requestAnimationFrame = request;
        return asked;
      });
    await eventually(framesAsked).toBe(0);
  });

  test('the map draws the winning path across its seam, and points out neighbours and opposites', async () => {
    const [{ replay }, { page }] = await Promise.all([servePublished(), newTab()]);
    await page.goto(`${replay}?turn=26`);
    expect(await page.locator('.path').getAttribute('data-path')).toBe(
      'N13 N03 N04 N05 N19 N20 N39 N38 S28 S29 S12 S13',
    );
    expect(await page.locator('.crossing').allTextContents()).toEqual(['A', 'A']);
    await page.getByLabel('Back').click();
    expect(await page.locator('.path').count()).toBe(0);

    const outlines = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getAttribute('points')).sort());
    await page.locator('[data-tile=N22]').hover();
    expect(await outlines('.neighbour')).toEqual(await outlines('[data-tile=N21], [data-tile=N23], [data-tile=S32]'));
    expect(await outlines('.opposite')).toEqual(await outlines('[data-tile=S22]'));
  });

  test('without WebGL the map carries on alone, and three is not fetched', async () => {
    const [{ replay, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await page.goto(`${replay}?turn=9`);
    await page.getByText('this browser has no WebGL').waitFor();
    expect(await boardOn(page)).toEqual(boards[9]);
    expect(fetched.filter((url) => url.includes('globe'))).toEqual([]);
  });
});
