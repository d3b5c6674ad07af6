import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { arena } from '../support/arena.ts';
import { cli, cliJson, exported, serveCli } from '../support/cli.ts';
import { withNewGame } from '../support/new-game.ts';
import { recordedMatch } from '../support/recorded.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { boardDrawn, boardOn, servedMatch, turnOn } from './site.ts';

const still = { reducedMotion: 'reduce' } as const;

/** Opens a file with the network off, and gives all else that the page goes on to ask for. */
async function openOffline(page: Page, file: string, query = ''): Promise<string[]> {
  const address = pathToFileURL(file).href + query;
  const asked = [];
  page.on('request', (request) => request.url() !== address && asked.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(address);
  return asked;
}

async function drop(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

inChromium('an exported page', (newTab) => {
  test('replays offline, asks for nothing, and is a gamelog that imports whole', async () => {
    const [folder, { page }] = [scratch(), await newTab(still)];
    const { id } = await cliJson(folder, 'match', 'volcanoes', 'starter', 'random');
    const { stdout } = await cli(folder, 'export', id, '--format', 'html');
    const elsewhere = scratch({ 'match.html': stdout });
    const { boards } = await servedMatch((await serveCli(folder)).url, id);

    const asked = await openOffline(page, join(elsewhere, 'match.html'), '?turn=7');
    await eventually(() => boardOn(page)).toEqual(boards[7]);
    await page.getByLabel('Globe').waitFor();
    await page.keyboard.press('End');
    await page.getByLabel('See as').selectOption('1');
    expect(await boardOn(page)).toEqual(boards.at(-1));
    expect(await page.title()).toContain('starter vs random');
    expect(await page.locator('a[href^="/"]').count(), 'links to an arena that is not there').toBe(0);
    await expectFinished(page);
    expect(asked).toEqual([]);

    await cliJson(elsewhere, 'import', 'match.html');
    expect(await exported(elsewhere, id)).toEqual(await exported(folder, id));
  });

  test.each(['king-of-the-hill', 'snow-fight', 'winter', 'ascension'])('draws %s offline', async (game) => {
    const log = recordedMatch(`${game}.json.gz`);
    const [folder, { page }] = [scratch({ 'log.json': JSON.stringify(log) }), await newTab(still)];
    await cliJson(folder, 'import', 'log.json');
    await cli(folder, 'export', log.id, '--out', 'match.html');
    const asked = await openOffline(page, join(folder, 'match.html'), '?turn=5');
    await boardDrawn(page);
    expect(asked).toEqual([]);
  });

  test('carries the board of a game from a folder, and has the state of one that is lost', async () => {
    const [folder, { page }] = await Promise.all([withNewGame(), newTab(still)]);
    const { id } = await cliJson(folder, 'match', 'Tile Grab', 'random', 'random', '--set', 'size=4');
    await cli(folder, 'export', id, '--out', 'with.html');
    rmSync(join(folder, 'Tile Grab'), { recursive: true });
    expect((await cli(folder, 'export', id, '--out', 'without.html')).stderr).toContain('the page has no board');

    await openOffline(page, join(folder, 'with.html'), '?turn=2');
    await eventually(() => page.locator('[data-place][fill*="--seat-"]').count()).toBe(2);
    expect(await page.getByLabel('Measure').inputValue()).toBe('Points');
    await openOffline(page, join(folder, 'without.html'), '?turn=2');
    await page.getByRole('region', { name: 'State' }).getByText('scores').waitFor();
    await expectFinished(page);
  });

  test("a bot's name, notes and output stay text in it, in a table of results and in the terminal", async () => {
    const name = '=1+1</script><i id=x>';
    const said = '</script><!--<script>document.title="ran"</script><img src=x id=x>\u2028\x1b]0;ran\x07$&';
    const folder = scratch({
      'bot.ts': `import { volcanoes } from 'matchyard/games/volcanoes';
import { play } from 'matchyard/sdk';
play(volcanoes, ({ legal, note }) => {
  note(${JSON.stringify(said)});
  console.log(${JSON.stringify(said)});
  return legal[0];
});`,
    });
    const played = await cli(folder, 'match', 'volcanoes', 'mine=bot.ts', 'random');
    expect(played.stdout + played.stderr).toContain('<img src=x id=x>');
    expect(played.stdout + played.stderr).not.toContain('\x1b]');

    const log = await exported(folder, (await cliJson(folder, 'match', 'volcanoes', 'mine=bot.ts', 'random')).id);
    log.players[0].name = name;
    writeFileSync(join(folder, 'log.json'), JSON.stringify({ ...log, id: 'hostile' }));
    await cliJson(folder, 'import', 'log.json');
    expect((await cli(folder, 'export', 'hostile', '--format', 'csv')).stdout).toContain(`'${name}`);

    await cli(folder, 'export', 'hostile', '--out', 'match.html');
    const { page } = await newTab(still);
    const asked = await openOffline(page, join(folder, 'match.html'), '?turn=1');
    const details = page.getByLabel('What happened');
    expect(await details.locator('blockquote').textContent()).toContain(said.slice(0, said.indexOf('\u2028')));
    expect(await details.locator('pre').textContent()).toContain('<img src=x id=x>');
    expect(await page.title()).toContain(`${name} vs random`);
    expect(await page.locator('#x').count()).toBe(0);
    expect(asked).toEqual([]);
  });

  test("is what a replay's Download button gives", async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const log = recordedMatch('volcanoes.json');
    server.store.writer.insert([log]);
    await page.goto(`${server.url}/matches/${log.id}`);
    await page.getByRole('button', { name: 'Download' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'One page that plays offline' }).click(),
    ]);
    const file = join(scratch(), download.suggestedFilename());
    await download.saveAs(file);
    const { boards } = await servedMatch(server.url, log.id);
    await openOffline(page, file, '?turn=9');
    await eventually(() => boardOn(page)).toEqual(boards[9]);
  });
});

inChromium('a file that is dropped on the page', (newTab) => {
  const log = recordedMatch('volcanoes.json');
  const json = (changes = {}) => JSON.stringify({ ...log, ...changes });

  test('replays there without being sent, whether it is JSON, UTF-16 or an exported page', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    const folder = scratch({ 'log.json': json() });
    await cliJson(folder, 'import', 'log.json');
    await cli(folder, 'export', log.id, '--out', 'match.html');
    const { boards } = await servedMatch((await serveCli(folder)).url, log.id);
    const methods = new Set();
    page.on('request', (request) => methods.add(request.method()));
    await page.goto(server.url);

    for (const content of [
      json(),
      Buffer.from(`\ufeff${json()}\r\n`, 'utf16le'),
      readFileSync(join(folder, 'match.html')),
    ]) {
      await drop(page, 'match', content);
      await eventually(() => turnOn(page)).toBe(0);
      await page.keyboard.press('End');
      await eventually(() => boardOn(page)).toEqual(boards.at(-1));
    }
    expect([...methods]).toEqual(['GET']);
    await page.goBack();
    await page.getByText('No matches yet').waitFor();
  });

  test('is refused with its cause, and another can then be chosen', async () => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    await page.goto(`${server.url}/open`);
    for (const [content, cause] of [
      ['', 'it is empty'],
      [json().slice(0, 500), 'is not JSON'],
      ['N01 S01 G', 'it is not a gamelog'],
      [gzipSync(json()), 'unpack it first'],
      ['{"name":"mybot"}', 'its "format" is not'],
      [json({ formatVersion: 2 }), 'from a newer Matchyard'],
      [json({ players: 2 }), 'gamelog.players'],
      ['<!doctype html><p>Hello', 'no gamelog in it'],
    ]) {
      await drop(page, '<b>bad</b>.json', content);
      await eventually(() => page.getByRole('alert').textContent()).toContain(cause);
    }
    expect(await page.getByRole('alert').textContent()).toContain('<b>bad</b>.json');
    await expectFinished(page);
    await page.getByLabel('Choose a file').setInputFiles(join(scratch({ 'good.json': json() }), 'good.json'));
    await page.locator('.map').waitFor();
  });

  test.each([
    ['a game that is not known', { game: 'quoridor' }],
    ['a game whose id is no address', { game: 'a\ud800' }],
    ['settings of another shape', { settings: { size: { toString: 1 } } }],
    ['a version whose views the board cannot draw', { gameVersion: 7 }],
  ])('has a state inspector for %s', async (_, changes) => {
    const [server, { page }] = await Promise.all([arena(), newTab(still)]);
    await page.goto(`${server.url}/open`);
    await drop(page, 'other.json', json(changes).replaceAll(/(["/])board\b/g, '$1lava'));
    const state = page.getByRole('region', { name: 'State' });
    await state.getByRole('button', { name: 'lava' }).waitFor();
    await page.getByLabel('Forward').click();
    await state.getByRole('button', { name: 'Changes' }).click();
    expect(await state.locator('.leaf').allTextContents()).toContainEqual(expect.stringMatching(/lava.* 1 was 0/));
    await expectFinished(page);
  });
});
