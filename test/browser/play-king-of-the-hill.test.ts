import { expect, test } from 'vitest';
import { input } from '../../games/king-of-the-hill/board/input.ts';
import { cheapestRoute, pieceById } from '../../games/king-of-the-hill/index.ts';
import { arena } from '../support/arena.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { clickOpen, fixDeal, playByClicks, sitDown } from './person.ts';

const still = { reducedMotion: 'reduce' } as const;
const phone = { ...still, viewport: { width: 360, height: 740 }, hasTouch: true };

const kindOf = ({ actions }) => (actions.length > 1 ? 'group' : actions[0].type);

/** Makes each kind of gesture once, with an escort, and otherwise only sends B9 to meet the enemy. */
function eachKindOnce() {
  const seen = new Set(['end']);
  return (gestures, view, chance) => {
    const ofEscorts = gestures.filter(({ actions: [{ piece }] }) => piece !== 'BX');
    const fresh = ofEscorts.filter((gesture) => !seen.has(kindOf(gesture)));
    const raider = pieceById(view, 'B9');
    const step = raider && cheapestRoute(raider.sector, view.markers[1], view.settings)?.moves[0];
    const onward = gestures.find(
      ({ actions: [action, more] }) => !more && action.piece === 'B9' && step && action.direction === step,
    );
    const gesture = onward ?? (fresh.length > 0 ? chance.pick(fresh) : gestures.at(-1));
    seen.add(kindOf(gesture));
    return gesture;
  };
}

/** Attacks that always miss, so that every match lasts long enough for each kind of gesture. */
const harmless = 'shotOdds=0 adjacentShotOdds=0 collisionOdds=0 adjacentCollisionOdds=0';

inChromium('a person at King of the Hill', (newTab) => {
  test('plays a whole match of secret orders by clicks', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const fields = { 'Your seat': 'Blue', 'Other settings': `roundLimit=8 ${harmless}` };
    const heard = await sitDown(page, server.url, 'king-of-the-hill', fields);
    await clickOpen(page, { roster: 'B9' });
    await clickOpen(page, { ring: 3, index: 1 });
    await page.locator('[data-order=B9]').waitFor({ state: 'attached' });
    await expectFinished(page);
    // The highlights follow the window back to its size only in the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

    const { made, clicks } = await playByClicks(page, heard, input, eachKindOnce());
    expect(new Set(made.map(kindOf))).toEqual(new Set(['move', 'group', 'guard', 'shoot', 'collide', 'end']));
    expect(clicks).toBeGreaterThan(8);
    await eventually(() => page.locator('[data-score]').allTextContents()).toEqual(heard.end.view.scores.map(String));
  }, 120_000);

  test('is asked about an attack under the classic rules, and intercepts it by a click', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const fields = { 'Your seat': 'Blue', 'Other settings': 'preset=classic roundLimit=8' };
    // With some dice no attack comes that can be intercepted.
    await fixDeal(page, 'attacked');
    const heard = await sitDown(page, server.url, 'king-of-the-hill', fields);
    const { made } = await playByClicks(page, heard, input, (all, view) => (view.incoming ? all[0] : all.at(-1)));
    expect(new Set(made.map(kindOf))).toEqual(new Set(['intercept', 'end']));
  });

  test('on a phone, has the whole legend, and sees on the plot a piece that was tapped in the roster', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(phone)]);
    const fields = { 'Your seat': 'Blue', 'Other settings': 'debrisFields=true' };
    await sitDown(page, server.url, 'king-of-the-hill', fields);
    const spills = await page
      .locator('.board-legend')
      .evaluate((legend) => [legend, ...legend.children].filter((box) => box.scrollWidth > box.clientWidth).length);
    expect(spills).toBe(0);

    await page.locator('[data-asked]').waitFor();
    await page.locator('.entry[data-about=B9] .chip').tap();
    await eventually(() => page.locator('.cue.chosen').count()).toBe(2);
    await page.locator('.plot text:text-is("3,1")').tap({ force: true });
    await page.locator('[data-order=B9]').waitFor({ state: 'attached' });
  });
});
