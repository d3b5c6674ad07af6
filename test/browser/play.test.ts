import { expect, test } from 'vitest';
import { input } from '../../games/volcanoes/board/input.ts';
import { arena } from '../support/arena.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { middleOf } from './noting.ts';
import { clickOpen, fixDeal, playByClicks, sitDown } from './person.ts';
import { boardOn } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

inChromium('a person at a seat', (newTab) => {
  test('plays a whole match of Volcanoes by clicks, which is stored like any other', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'volcanoes', { 'Your name': 'Ada', 'Your seat': 'Orange' });
    await page.locator('[data-asked]').waitFor();
    expect(await page.locator('.map').count()).toBe(1);
    await expectFinished(page);

    const { made } = await playByClicks(page, heard, input);
    const log = await server.get(`/api/matches/${heard.end.match}/gamelog`);
    expect(log.players.map(({ name }) => name)).toEqual(['starter', 'Ada']);
    const steps = log.frames.flatMap((frame) => frame.steps).filter(({ seat }) => seat === 1);
    expect(steps.map(({ action }) => action)).toEqual(made.flatMap(({ actions }) => actions));
    await eventually(() => boardOn(page)).toEqual(heard.end.view.board);
    expect(await page.getByLabel('Result').textContent()).toContain(log.result.reason);
    await page.getByRole('link', { name: 'Study the replay' }).click();
    await page.getByRole('heading', { name: 'starter vs Ada' }).waitFor();
  });

  test('sees just the legal tiles lit, and a click on another inspects it and plays nothing', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'volcanoes', { 'Your seat': 'Orange' });
    await page.locator('[data-asked]').waitFor();
    const lit = () => page.locator('.cue.open').evaluateAll((cues) => cues.map((cue) => cue.getAttribute('data-cue')));
    await eventually(async () => new Set(await lit())).toEqual(new Set(heard.ask.legal.map(({ tile }) => tile)));

    const [{ tile }] = (await server.get(`/api/matches/${heard.start.match}/gamelog`)).frames[0].events.map(
      ({ event }) => event,
    );
    expect(await lit()).not.toContain(tile);
    const { x, y } = await page.locator('.map > g > .label', { hasText: tile }).locator('.badge').boundingBox();
    await page.mouse.click(x + 2, y + 2);
    expect(await page.getByLabel('Inspected').textContent()).toContain(`${tile}, Blue’s`);
    expect(heard.sent).toHaveLength(1);
  });

  test('on a phone, a tap on a small tile only chooses it, and another tap corrects it', async () => {
    const phone = { ...still, viewport: { width: 390, height: 844 }, hasTouch: true };
    const [server, { page }] = await Promise.all([arena(), newTab(phone)]);
    const heard = await sitDown(page, server.url, 'volcanoes', { 'Your seat': 'Blue' });
    await page.locator('[data-asked]').waitFor();
    for (const tile of ['N20', 'N21']) {
      const { x, y } = await middleOf(page.locator('.map > g > .label', { hasText: tile }));
      await page.touchscreen.tap(x, y);
      await page.getByRole('button', { name: `Place on ${tile}` }).waitFor();
    }
    expect(heard.sent).toHaveLength(1);
    await page.getByRole('button', { name: 'Place on N21' }).tap();
    await eventually(() => heard.sent.at(-1).actions).toEqual([{ tile: 'N21' }]);
  });

  test('ends one turn by a double click, however quick the answer', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'winter', { 'Your seat': 'Blue' });
    const { x, y } = await middleOf(page.getByRole('button', { name: 'End turn' }));
    await page.mouse.click(x, y);
    await page.locator('[data-asked="2"]').waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await page.getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('button', { name: 'Yes, resign' }).click();
    await page.getByText('You lost.').waitFor();
    expect(heard.sent.map(({ type }) => type)).toEqual(['join', 'act', 'resign']);
  });

  test('ends one turn by a double tap', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab({ ...still, hasTouch: true })]);
    const heard = await sitDown(page, server.url, 'winter', { 'Your seat': 'Blue' });
    const touchPoints = [await middleOf(page.getByRole('button', { name: 'End turn' }))];
    const session = await page.context().newCDPSession(page);
    const startedAt = Date.now() / 1000;
    for (const [asked, timestamp] of [startedAt, startedAt + 0.42].entries()) {
      await page.locator(`[data-asked="${asked + 1}"]`).waitFor();
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await page.getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('button', { name: 'Yes, resign' }).click();
    await page.getByText('You lost.').waitFor();
    expect(heard.sent.map(({ type }) => type)).toEqual(['join', 'act', 'resign']);
  });

  test('on a phone, is taken to the lit places where they are off the screen', async () => {
    const [server, { page }] = await Promise.all([
      arena(),
      newTab({ ...still, viewport: { width: 390, height: 600 } }),
    ]);
    // In some deals the second question is answered by buttons, and lights no place.
    await fixDeal(page, 'phone');
    await sitDown(page, server.url, 'ascension');
    await page.locator('[data-asked="1"]').waitFor();
    await page.locator('.action-list summary').click();
    const heights = () =>
      page.locator('.cue.open circle').evaluateAll((dots) => dots.map((dot) => dot.getBoundingClientRect().y));
    await page.getByRole('list', { name: 'Legal actions' }).getByRole('button').last().click();
    await page.locator('[data-asked="2"]').waitFor();
    await eventually(async () => (await heights()).some((y) => y > 0 && y < 500)).toBe(true);
  });

  test('is still asked after a third seat resigns', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const fields = { Players: '3', 'Your seat': 'Blue', 'Opponent 1': 'starter', 'Opponent 2': '', Room: 'table' };
    const heard = await sitDown(page, server.url, 'ascension', fields);
    await page.getByText('--room').waitFor();
    const third = await server.dial();
    third.join({ game: 'ascension', room: 'table' });
    await third.next('start');
    void third.next('turn').then(
      (turn) => heard.ask ?? third.act(turn, turn.legal[0]),
      () => {},
    );
    await page.locator('[data-asked="1"]').waitFor();
    const told = await page.getByRole('log').textContent();
    third.send({ type: 'resign' });
    await eventually(() => page.getByRole('log').textContent()).not.toBe(told);
    await page.locator('[data-asked="1"]').waitFor();
  });

  test('opens a room for a bot, and keeps the seat through a reload', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    await page.goto(`${server.url}/play`);
    await page.getByRole('button', { name: 'Sit down' }).waitFor();
    await expectFinished(page);
    const fields = { Opponent: '', Room: "Ada's <b>", 'Password, if any': 'sesame', Clock: '180+2' };
    const heard = await sitDown(page, server.url, 'volcanoes', fields);
    await page.getByText(String.raw`--room 'Ada'\''s <b>' --password sesame`).waitFor();
    await expectFinished(page);

    const bot = await server.dial();
    bot.join({ room: fields.Room, password: 'sesame', name: '<i>mine</i>' });
    expect((await bot.next('start')).clock).toEqual({ bankMs: 180_000, incrementMs: 2000, turnMs: null });
    await clickOpen(page, 'N01');
    expect(await page.getByLabel('Players').textContent()).toContain('<i>mine</i>');
    const turn = await bot.next('turn');
    await page.getByText('Waiting for the others').waitFor();

    await page.reload();
    await eventually(() => boardOn(page)).toEqual(turn.view.board);
    bot.act(turn, { tile: 'S01' });
    bot.act(await bot.next('turn'), { tile: 'S02' });
    expect(await page.getByRole('timer').textContent()).toMatch(/^[23]:\d\d$/);
    await page.getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('button', { name: 'Yes, resign' }).click();
    expect((await bot.next('end')).result.ranks).toEqual([2, 1]);
    await page.getByText('You lost.').waitFor();
    expect(heard.sent.map(({ type }) => type)).toEqual(['join', 'act', 'rejoin', 'resign']);
  });

  test('rejoins by itself when the connection drops, and tells each event once', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const sockets = [];
    await page.routeWebSocket('**/play', (socket) => {
      socket.connectToServer();
      sockets.push(socket);
    });
    await sitDown(page, server.url, 'volcanoes');
    await clickOpen(page, 'N01');
    await page.locator('[data-asked="2"]').waitFor();
    const lines = async () =>
      (await page.getByRole('log').locator('.line').allTextContents()).map((line) => line.replace(/^\d+/, ''));
    const before = await lines();
    expect(before.length).toBeGreaterThan(2);

    await sockets[0].close();
    await page.getByText('Rejoining').waitFor();
    await page.locator('[data-asked="3"]').waitFor();
    expect(await lines()).toEqual(before);
  });

  test('is told why a match cannot start, and loses nothing of the form', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    await sitDown(page, server.url, 'volcanoes', {
      'Your name': 'Ada',
      'Other settings': 'eruptionsSeedEmptyTile = false',
    });
    expect(await page.getByRole('alert').textContent()).toContain('did you mean "eruptionsSeedEmptyTiles"');
    expect(await page.getByLabel('Your name').inputValue()).toBe('Ada');
    await page.getByLabel('Other settings').fill('fast');
    await page.getByRole('button', { name: 'Sit down' }).click();
    await page.getByText('write key=value').waitFor();
  });

  test('plays a game that has no board from the list of legal actions, by the keyboard', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const heard = await sitDown(page, server.url, 'auction');
    await page.locator('[data-asked]').waitFor();
    await page.getByRole('region', { name: 'State' }).waitFor();
    await expectFinished(page);
    const list = page.getByRole('list', { name: 'Legal actions' }).getByRole('button');
    await page.getByLabel('Find an action').focus();
    for (let id = 1; !heard.end; id++) {
      await page.locator(`[data-asked="${id}"]`).waitFor();
      const { legal } = heard.ask;
      expect(await list.count()).toBe(legal.length);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await eventually(() => heard.sent.at(-1)).toEqual({ type: 'act', id, actions: [legal[0]] });
      await eventually(() => heard.end !== undefined || heard.ask.id > id).toBe(true);
    }
    expect(heard.end.status).toBe('finished');
    await page.getByLabel('Result').waitFor();
  });
});
