import { expect, test } from 'vitest';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servePublished, turnOn } from './site.ts';

inChromium("a replay's controls", (newTab) => {
  test('scrubbing shows the position of each turn, and the address follows', async () => {
    const [{ replay, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    await page.goto(replay);
    const slider = page.getByLabel(/turn/i);
    await eventually(() => boardOn(page)).toEqual(boards[0]);
    expect(await slider.getAttribute('max')).toBe('26');

    for (const turn of [13, 26, 1, 20, 6]) {
      await slider.fill(String(turn));
      expect(await boardOn(page)).toEqual(boards[turn]);
    }
    await page.getByText('Turn 6', { exact: true }).waitFor();

    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + width * 0.9, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
    expect(await boardOn(page)).toEqual(boards[13]);
    await page.mouse.up();

    await page.waitForURL(`${replay}?turn=13`);
    await page.reload();
    await eventually(() => boardOn(page)).toEqual(boards[13]);
  });

  test('each key acts once, wherever the focus is', async () => {
    const [{ replay }, { page }] = await Promise.all([servePublished(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(`${replay}?turn=5`);
    await eventually(() => turnOn(page)).toBe(5);
    const speed = page.getByLabel('Speed');
    async function press(key) {
      await page.keyboard.press(key);
      return [await turnOn(page), Number(await speed.inputValue())];
    }

    for (const focused of [page.locator('body'), page.getByLabel('Turn'), page.getByLabel('Last')]) {
      await focused.focus();
      expect(await press('End')).toEqual([26, 1]);
      expect(await press('ArrowLeft')).toEqual([25, 1]);
      expect(await press('Home')).toEqual([0, 1]);
      expect(await press('ArrowRight')).toEqual([1, 1]);
      expect(await press('ArrowUp')).toEqual([1, 2]);
      expect(await press('-')).toEqual([1, 1]);
    }
    // On a button, Space presses that button and does not also play.
    await page.getByLabel('Forward').focus();
    expect(await press('Space')).toEqual([2, 1]);
    expect(await page.getByLabel('Pause').count()).toBe(0);
    await page.getByLabel('Turn').focus();
    await press('Space');
    expect(await page.getByLabel('Pause').count()).toBe(1);
  });

  test('play goes at the chosen speed, pauses, and stops at the end', async () => {
    const [{ replay, boards }, { page }] = await Promise.all([servePublished(), newTab({ reducedMotion: 'reduce' })]);
    await page.clock.install({ time: 0 });
    await page.goto(replay);
    await page.locator('.map').waitFor();
    await page.clock.pauseAt(3_600_000);
    const play = page.getByRole('button', { name: 'Play' });

    /** How far play gets in two seconds of the page's time. */
    async function turnsAt(speed) {
      await page.getByLabel('First').click();
      await page.getByLabel('Speed').selectOption(speed);
      await play.click();
      for (let step = 0; step < 20; step++) await page.clock.runFor(100);
      await page.getByLabel('Pause').click();
      return turnOn(page);
    }
    const [slow, fast] = [await turnsAt('1'), await turnsAt('4')];
    expect(slow).toBeGreaterThan(1);
    expect(fast).toBeGreaterThan(2 * slow);
    await page.clock.runFor(5000);
    expect(await turnOn(page)).toBe(fast);

    await page.clock.resume();
    await page.getByLabel('Speed').selectOption('16');
    await play.click();
    await eventually(() => boardOn(page)).toEqual(boards[26]);
    await play.waitFor();
  });

  test.each([
    ['a laptop', 1366, 650],
    ['a phone', 360, 740],
  ])('on %s the controls are in view, and nothing is cut off at the side', async (_, width, height) => {
    const [{ replay }, { page }] = await Promise.all([servePublished(), newTab({ viewport: { width, height } })]);
    await page.goto(`${replay}?turn=26`);
    await page.getByLabel('Globe').waitFor();
    for (const part of ['.controls', '.globe', ...(width > height ? ['.map', '.panel'] : [])]) {
      const box = await page.locator(part).boundingBox();
      expect(box.y + box.height, part).toBeLessThanOrEqual(height);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});
