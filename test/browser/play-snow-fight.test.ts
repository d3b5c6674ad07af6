import { expect, test } from 'vitest';
import { input } from '../../games/snow-fight/board/input.ts';
import { distanceMap, hexName, homeOf } from '../../games/snow-fight/index.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { arena } from '../support/arena.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { playByClicks, sitDown } from './person.ts';

const still = { reducedMotion: 'reduce' } as const;

const kindOf = ({ actions }) => (actions.length > 1 ? 'walk' : actions[0].type);

/** Prefers the kinds in this order, and walks as near as it can to the goal of the piece. */
function preferring(kinds: string[], goalOf) {
  return (gestures, view) => {
    const kind = kinds.find((wanted) => gestures.some((gesture) => kindOf(gesture) === wanted));
    const open = gestures.filter((gesture) => kindOf(gesture) === kind);
    if (kind !== 'walk') return open.at(-1);
    const away = ({ clicks: [id, to] }) =>
      distanceMap(view, goalOf(view, view.pieces[id]), { throughPieces: true })(to);
    return open.reduce((best, gesture) => (away(gesture) < away(best) ? gesture : best));
  };
}

/** Takes the other seat with a bot that never throws, so that no roll can spoil the person's plan. */
async function seatRival(server, page, choose) {
  await page.getByText('--room table').waitFor();
  const rival = await server.dial();
  let view: unknown;
  rival.socket.on('message', (data) => {
    const message = JSON.parse(String(data));
    view = message.patch ? applyPatch(view, message.patch) : (message.view ?? view);
    if (message.type === 'turn') rival.act(message, choose(message.legal, view));
  });
  rival.join({ game: 'snow-fight', room: 'table' });
}

inChromium('a person at Snow Fight', (newTab) => {
  test('fetches a flag and wins by taps, on a phone', async () => {
    const phone = { ...still, viewport: { width: 390, height: 844 }, hasTouch: true };
    const [server, { page }] = await Promise.all([arena(), newTab(phone)]);
    page.mouse.click = (x, y) => page.touchscreen.tap(x, y);
    const fields = {
      'Your seat': 'Blue',
      Opponent: '',
      Room: 'table',
      'Other settings': 'capturesToWin=1 stepsPerTurn=5',
    };
    const heard = await sitDown(page, server.url, 'snow-fight', fields);
    await seatRival(server, page, () => ({ type: 'end' }));
    const raid = (view, { carrying }) => homeOf(view, carrying === null && view.flags[1].carrier === null ? 1 : 0);
    const choose = preferring(['place', 'walk', 'move', 'end'], raid);
    const { made } = await playByClicks(page, heard, input, choose, { confirmsAll: true });
    expect(heard.end.result.reason).toBe('Blue made 1 capture');
    expect(made.filter(({ colour }) => colour === 'purple')).toHaveLength(2);
  });

  test('throws cards and refills the hand, and sees no other', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const settings = 'roundLimit=6 inventory=cards barrierPercent=0 rollAtRange1=20 rollAtRange2=20 rollAtRange3=20';
    const fields = { 'Your seat': 'Blue', Opponent: '', Room: 'table', 'Other settings': settings };
    const heard = await sitDown(page, server.url, 'snow-fight', fields);
    await seatRival(server, page, (legal, view) => {
      const away = distanceMap(view, view.board.pile, { throughPieces: true });
      const isOnward = ({ type, piece, to }) => type === 'move' && away(to) < away(view.pieces[piece].at);
      return legal.find((action) => action.type === 'place' || isOnward(action)) ?? { type: 'end' };
    });
    await page.locator('[data-asked]').waitFor();
    const backs = (team) => page.getByRole('region', { name: team, exact: true }).locator('.secret').count();
    expect([await backs('Blue'), await backs('Orange')]).toEqual([0, 4]);
    await expectFinished(page);
    // The highlights follow the window back to its size only in the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

    const refilled = new Set();
    function choose(gestures, view) {
      const refills = ['make', 'gather'].filter((kind) => !refilled.has(kind));
      const gesture = preferring(['place', ...refills, 'throw', 'walk', 'end'], () => view.board.pile)(gestures, view);
      refilled.add(kindOf(gesture));
      return gesture;
    }
    const { made, clicks } = await playByClicks(page, heard, input, choose);
    expect(new Set(made.map(kindOf))).toEqual(new Set(['place', 'walk', 'throw', 'make', 'gather', 'end']));
    expect(clicks).toBeGreaterThan(12);
    const drawn = () => page.locator('[data-piece]').evaluateAll((all) => all.map(({ dataset }) => dataset.at).sort());
    await eventually(drawn).toEqual(heard.end.view.pieces.flatMap(({ at }) => (at ? hexName(at) : [])).sort());
  }, 120_000);
});
