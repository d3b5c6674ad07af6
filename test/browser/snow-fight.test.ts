import { expect, test } from 'vitest';
import { hexName } from '../../games/snow-fight/index.ts';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { servedMatch } from './site.ts';

/** Serves a short match of three starters, with both decks. */
async function serveFight() {
  const folder = scratch();
  const settings = ['roundLimit=8', 'inventory=cards', 'consequenceCards=true'].flatMap((it) => ['--set', it]);
  const bots = ['starter', 'starter', 'starter'];
  const { id } = await cliJson(folder, 'match', 'snow-fight', ...bots, '--seed', 'park', '--clock', 'off', ...settings);
  return servedMatch((await serveCli(folder)).url, id);
}

function boardOn(page) {
  return page.locator('.snow-fight').evaluate((board) => {
    const all = (selector, read) => [...board.querySelectorAll(selector)].map(read);
    return {
      pieces: Object.fromEntries(all('[data-piece]', ({ dataset }) => [dataset.piece, dataset.at])),
      away: all('.away', (member) => member.querySelector('span').textContent),
      flags: Object.fromEntries(all('[data-flag]', ({ dataset }) => [dataset.flag, dataset.status])),
      scores: all('.score', (score) => score.textContent),
      hands: all('.hand', (hand) => [...hand.querySelectorAll('.snowball-card')].map((card) => card.classList[1])),
      rolls: all('.tag:has(.die)', (tag) =>
        ['.die', '.heading', '.detail'].map((it) => tag.querySelector(it).textContent),
      ),
    };
  });
}

function boardOf({ view: { pieces, flags, teams }, events }) {
  return {
    pieces: Object.fromEntries(pieces.filter(({ at }) => at).map(({ id, at }) => [id, hexName(at)])),
    away: pieces.filter(({ at }) => !at).map(({ id, returnRound }) => `${id} back in round ${returnRound}`),
    flags: Object.fromEntries(flags.map(({ seat, status }) => [seat, status])),
    scores: teams.map(({ captures }) => `${captures}/2`),
    hands: teams.map(({ hand }) => hand),
    rolls: events
      .filter(({ type }) => type === 'throw')
      .map(({ roll, hit, needed }) => [String(roll), hit ? 'Hit' : 'Miss', `needed ${needed}`]),
  };
}

inChromium('the Snow Fight board', (newTab) => {
  test('pieces, flags, hands and rolls agree with the gamelog, and the end says why', async () => {
    const [{ replay, log, turns }, { page }] = await Promise.all([serveFight(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(replay);
    for (let turn = 4; turn < turns.length; turn++) {
      await page.getByRole('slider', { name: 'Turn', exact: true }).fill(String(turn));
      await eventually(() => boardOn(page)).toEqual(boardOf(turns[turn]));
    }
    expect(await page.locator('.snow-fight .status p').textContent()).toBe(log.result.reason);
  });

  test('a seat sees only its own cards, a spectator none, and a click inspects a piece or a team', async () => {
    const [{ replay, turns }, { page }] = await Promise.all([serveFight(), newTab({ reducedMotion: 'reduce' })]);
    await page.goto(replay);
    await page.getByRole('slider', { name: 'Turn', exact: true }).fill('3');
    const board = boardOf(turns[3]);
    for (const viewer of [0, 1, 2, 'spectator']) {
      await page.getByLabel('See as').selectOption(String(viewer));
      const hands = board.hands.map((hand, seat) => (seat === viewer ? hand : hand.map(() => 'secret')));
      await eventually(() => boardOn(page)).toEqual({ ...board, hands });
    }

    const details = () => page.getByRole('region', { name: 'Inspected' }).textContent();
    await page.locator('[data-piece="2"]').click({ force: true });
    await eventually(details).toContain(`Orange 2, at ${board.pieces[2]}`);
    await page.getByRole('region', { name: 'Blue', exact: true }).locator('header').click();
    await eventually(details).toMatch(/Blue.*Cardshidden/);
    await expectFinished(page);
  });

  test('a step forward rolls the die before it tells the outcome', async () => {
    const [{ replay, turns }, { page }] = await Promise.all([serveFight(), newTab()]);
    const turn = turns.findIndex(({ events }, index) => index > 3 && events.some(({ hit }) => hit));
    await page.goto(`${replay}?turn=${turn - 1}`);
    await page.getByRole('img', { name: /^The Snow Fight field/ }).waitFor();
    await page.getByLabel('Speed').selectOption('0.5');
    await Promise.all([
      page.waitForFunction(() => document.querySelector('.tag.rolling')),
      page.getByLabel('Forward').click(),
    ]);
    await eventually(() => boardOn(page)).toEqual(boardOf(turns[turn]));
  });
});
