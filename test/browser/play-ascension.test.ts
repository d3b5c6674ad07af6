import { expect, test } from 'vitest';
import { input } from '../../games/ascension/board/input/input.ts';
import { faceOf } from '../../games/ascension/faces.ts';
import { arena } from '../support/arena.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { clickOpen, playByClicks, sitDown } from './person.ts';

const still = { reducedMotion: 'reduce' } as const;
const freeRow = 'sectionCost1=0 sectionCost2=0 sectionCost3=0';

/** Such as `play`, or `play target:county,rival`. */
function kindOf({ actions }) {
  return actions.map(({ type, ...fields }) => (type === 'target' ? `target:${Object.keys(fields)}` : type)).join(' ');
}

/** Chooses the kind of gesture that it has made least. It passes only when it must, or has drafted enough in a round. */
function curious() {
  const [made, drafts] = [[], []];
  return (all, view, chance) => {
    if (view.phase === 'draft') drafts.push(view.round);
    const isSated = view.phase === 'draft' && drafts.filter((round) => round === view.round).length > 4;
    const wanted = all.filter((gesture) => (kindOf(gesture) === 'pass') === isSated);
    const times = (gesture) => made.filter((kind) => kind === kindOf(gesture)).length;
    const [gesture] = chance.shuffle(wanted.length > 0 ? wanted : [...all]).sort((a, b) => times(a) - times(b));
    made.push(kindOf(gesture));
    return gesture;
  };
}

inChromium('a person playing Ascension', (newTab) => {
  test('plays a whole match of two by clicks', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const settings = `roundLimit=3 openingHand=6 secondSeatSolidi=10 startingStability=10 diplomacy=true ${freeRow}`;
    const heard = await sitDown(page, server.url, 'ascension', { 'Your seat': 'Orange', 'Other settings': settings });
    const { made, clicks } = await playByClicks(page, heard, input, curious());
    const actions = made.flatMap((gesture) => gesture.actions);
    expect(actions.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['claim', 'discard', 'draft', 'play', 'target', 'pass']),
    );
    expect(clicks).toBeGreaterThan(12);
    const log = await server.get(`/api/matches/${heard.end.match}/gamelog`);
    const steps = log.frames.flatMap((frame) => frame.steps).filter(({ seat }) => seat === 1);
    expect(steps.map(({ action }) => action)).toEqual(actions);
    await expectFinished(page);
  });

  test('takes back a claimant that it has only read, and claims another', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'ascension', { 'Your seat': 'Orange' });
    const prompt = page.getByRole('region', { name: 'Your move' });
    await page.locator('[data-asked]').waitFor();
    const [first, second] = heard.ask.legal;
    const buttonFor = ({ character }) => prompt.getByRole('button', { name: character });
    await clickOpen(page, first.character);
    await buttonFor(first).waitFor();
    await expectFinished(page);

    await page.keyboard.press('Escape');
    await buttonFor(first).waitFor({ state: 'detached' });
    await clickOpen(page, second.character);
    await buttonFor(second).click();
    await eventually(() => heard.sent.flatMap(({ actions = [] }) => actions)).toEqual([second]);
  });

  test('on a phone, with five seats, sees the whole map, reads by tapping, and drafts only by the button', async () => {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    const [server, { page }] = await Promise.all([arena(), newTab({ ...still, ...phone })]);
    const heard = await sitDown(page, server.url, 'ascension', { Players: '5', 'Other settings': 'claimants=dealt' });
    const prompt = page.getByRole('region', { name: 'Your move' });
    for (let id = 1; ; id++) {
      await page.locator(`[data-asked="${id}"]`).waitFor();
      if (heard.view.phase === 'draft') break;
      if (id === 1) await page.locator('.action-list summary').tap();
      await page.getByRole('list', { name: 'Legal actions' }).getByRole('button').first().tap();
    }
    const edges = await page
      .locator('.county > text')
      .evaluateAll((names) => names.map((it) => it.getBoundingClientRect()).flatMap((it) => [it.left, it.right]));
    expect([edges.length, Math.min(...edges) > 0, Math.max(...edges) < 360]).toEqual([2 * 28, true, true]);
    expect(await page.locator('.chip.back').count()).toBeGreaterThanOrEqual(4 * 3);
    await expectFinished(page);

    const [sent, [card]] = [heard.sent.length, heard.view.row[0]];
    const chip = page.locator('.section .chip').first();
    await chip.evaluate((it) => it.scrollIntoView({ block: 'center' }));
    await chip.tap();
    const [face, details] = [page.getByRole('tooltip'), page.getByLabel('Inspected')];
    await eventually(() => details.textContent()).toContain(faceOf(heard.view.content.cards[card]).text);
    await face.tap();
    await face.waitFor({ state: 'detached' });
    expect(heard.sent).toHaveLength(sent);
    await prompt.getByRole('button', { name: `Draft ${card} from I for` }).tap();
    await eventually(() => heard.sent.at(-1).actions).toEqual([{ type: 'draft', card, section: 1 }]);

    await prompt.getByRole('button', { name: /^Pass/ }).waitFor();
    await page.getByRole('button', { name: /^Deck/ }).tap();
    await eventually(() => details.textContent()).toContain(`The deck, ${heard.view.deckSize} cards`);
  });
});
