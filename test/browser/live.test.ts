import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { arena } from '../support/arena.ts';
import { underWay } from '../support/watching.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servedMatch, turnOn } from './site.ts';

/** A go-between for all of a server's traffic, which can be pulled out and put back. */
async function cable(url: string) {
  const [sockets, state] = [new Set(), { plugged: true }];
  const server = createServer((near) => {
    if (!state.plugged) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  function plug(plugged: boolean) {
    state.plugged = plugged;
    if (!plugged) for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    plug(false);
    server.close();
  });
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, plug };
}

async function sixTurnsIn(tab, options = {}) {
  const [server, { page, errors }] = await Promise.all([arena(options), tab]);
  const table = await underWay(server, 'volcanoes');
  await table.play(6);
  const [sockets, gamelogs] = [[], []];
  page.on('websocket', (socket) => sockets.push(new URL(socket.url()).searchParams.get('from')));
  page.on('request', (request) => request.url().endsWith('/gamelog') && gamelogs.push(request.url()));
  async function shows(turn: number) {
    await eventually(() => turnOn(page)).toBe(turn);
    await eventually(() => boardOn(page)).toEqual((await servedMatch(server.url, table.match)).boards[turn]);
  }
  return { ...server, ...table, page, errors, sockets, gamelogs, shows };
}

inChromium('a match in play', (newTab) => {
  test('offers a viewer who is far behind a way to its latest turn', async () => {
    const { url, match, page, play, shows } = await sixTurnsIn(newTab());
    await page.goto(`${url}/matches/${match}?turn=0`);
    await page.getByRole('button', { name: 'Go live' }).click();
    await shows(6);
    await play(1);
    await shows(7);
    expect(await page.getByRole('button', { name: 'Go live' }).count()).toBe(0);
  });

  test('is there from its start for a late arrival, goes on as it is played, and becomes its replay', async () => {
    const { url, match, page, play, resign, sockets, gamelogs, shows } = await sixTurnsIn(newTab());
    await page.goto(`${url}/matches/${match}`);
    await shows(6);
    await play(2);
    await shows(8);
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await shows(1);
    await play(1);
    await page.getByText('9 turns so far').waitFor();
    const seeAs = page.getByRole('combobox', { name: 'See as' });
    expect([sockets, gamelogs, await seeAs.isEnabled()]).toEqual([['0'], [], false]);
    await expectFinished(page);

    resign();
    await page.getByRole('heading', { name: '<b>bob (Orange) won' }).waitFor();
    expect([gamelogs.length, await seeAs.isEnabled(), await turnOn(page)]).toEqual([1, true, 1]);
  });

  test('says when the connection is lost, then asks for what it missed, or finds that it is over', async () => {
    const { url, match, page, errors, play, resign, sockets, shows } = await sixTurnsIn(newTab());
    const { url: near, plug } = await cable(url);
    await page.goto(`${near}/matches/${match}`, { waitUntil: 'networkidle' });
    await shows(6);
    const alert = page.getByRole('alert').filter({ hasText: 'Trying again' });
    plug(false);
    await alert.waitFor();
    await play(2);
    await shows(6);
    plug(true);
    await shows(8);
    expect([sockets, await alert.count()]).toEqual([['0', '6'], 0]);

    plug(false);
    await alert.waitFor();
    resign();
    plug(true);
    await page.getByRole('heading', { name: /won$/ }).waitFor();
    expect(await alert.count()).toBe(0);
    expect(errors.splice(0).filter((error) => !/net::ERR_|WebSocket/.test(error))).toEqual([]);
  });

  test('is followed over HTTP where its socket is refused', async () => {
    const { url, match, page, errors, play, resign, shows } = await sixTurnsIn(newTab(), { limits: { watchers: 0 } });
    await page.goto(`${url}/matches/${match}`);
    await shows(6);
    await play(1);
    await shows(7);
    resign();
    await page.getByRole('heading', { name: /won$/ }).waitFor();
    expect(new Set(errors.splice(0).map((error) => error.split(': ').at(-1)))).toEqual(new Set(['503']));
  });
});

inChromium('the live page', (newTab) => {
  test('says when nothing is in play, and lists each match from its start to its result', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab()]);
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Live', exact: true }).click();
    await page.getByRole('heading', { name: 'No match is in play' }).waitFor();
    await expectFinished(page);

    const [first, second] = [await underWay(server, 'volcanoes'), await underWay(server, 'snow-fight')];
    await first.play(3);
    const cards = (name) => page.getByRole('list', { name }).getByRole('link');
    await eventually(() => cards('Matches in play').allTextContents()).toEqual([
      expect.stringMatching(/^Snow Fight +ada +<b>bob 0 turns so far/),
      expect.stringMatching(/^Volcanoes +ada +<b>bob 3 turns so far/),
    ]);
    first.resign();
    await cards('Latest results').getByText('<b>bob won').waitFor();
    await expectFinished(page);
    await cards('Matches in play').click();
    await page.waitForURL(`${server.url}/matches/${second.match}`);
    await page.getByRole('heading', { name: 'In play' }).waitFor();
  });
});
