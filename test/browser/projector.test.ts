import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededBot } from '../support/bots.ts';
import { cliJson, serveCli, startCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servedMatch } from './site.ts';

const flags = ['--seed', '1', '--id', 'cup', '--jobs', '1', '--clock', 'off'];
const playersOn = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem').allTextContents();
const namesOf = ({ players }) => players.map(({ name }) => name);
const shows = (page, text) => page.getByText(text, { exact: true }).waitFor();
const rowsOn = (page) =>
  page
    .locator('.leaderboard tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent)));
const rowOf = ({ rank, name, score }) => [`${rank}`, name, `${score}`];

async function finished(tab, ...field) {
  const folder = scratch();
  const cup = await cliJson(folder, 'tournament', 'volcanoes', ...field, ...flags);
  const [{ url }, { page }] = await Promise.all([serveCli(folder), tab]);
  return { cup, url, page };
}

inChromium('the projector', (newTab) => {
  test('plays a finished tournament through by itself, and names the winner', async () => {
    const { cup, url, page } = await finished(newTab(), 'starter', '<img src>=random');
    await page.goto(`${url}/tournaments/cup`);
    await page.getByRole('link', { name: 'Projector' }).click();
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
    for (const [index, match] of cup.matches.entries()) {
      await shows(page, `Match ${index + 1}`);
      await eventually(() => playersOn(page)).toEqual(namesOf(match));
      await page.getByRole('status').getByText('starter won.').waitFor({ timeout: 40_000 });
    }
    await page.getByRole('heading', { name: 'starter won' }).waitFor();
    expect([await rowsOn(page), await page.locator('main img').count()]).toEqual([cup.standings.map(rowOf), 0]);
    await expectFinished(page);
    await page.getByRole('button', { name: 'Play from the first match' }).click();
    await shows(page, 'Match 1');
  }, 120_000);

  test('is worked by keys, and a reload goes on with the same match', async () => {
    const { cup, url, page } = await finished(newTab(), 'starter', 'a=random', 'b=random');
    await page.goto(`${url}/tournaments/cup/projector`);
    await shows(page, 'Match 1');
    await page.keyboard.press('Space');
    await shows(page, 'Paused');
    for (const [key, number] of [
      ['ArrowRight', 2],
      ['PageDown', 3],
      ['Home', 1],
      ['l', 1],
      ['ArrowRight', 6],
      ['ArrowLeft', 5],
    ]) {
      await page.keyboard.press(key);
      await shows(page, `Match ${number}`);
      await eventually(() => playersOn(page)).toEqual(namesOf(cup.matches[number - 1]));
    }
    await shows(page, `Next: ${namesOf(cup.matches[5]).join(' vs ')}`);
    await expectFinished(page);
    await shows(page, 'Turn 0');
    await page.keyboard.press('End');
    await eventually(() => boardOn(page)).toEqual((await servedMatch(url, cup.matches[4].id)).boards.at(-1));
    await expectFinished(page);

    for (const key of 'fs-') await page.keyboard.press(key);
    await eventually(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await eventually(() => page.url()).toContain(`?match=${cup.matches[4].id}&speed=0.5&standings=off`);
    await page.reload();
    await shows(page, 'Match 5');
    expect([await rowsOn(page), await page.getByLabel('Speed').inputValue()]).toEqual([[], '0.5']);
  });

  test('fits a large field on one screen in large type, with the rows of those who are playing', async () => {
    const field = Array.from({ length: 16 }, (_, index) => `a team with a long name, no. ${index}=random`);
    const { cup, url, page } = await finished(newTab(), ...field, '--format', 'swiss', '--rounds', '2');
    const last = cup.standings.at(-1);
    const match = cup.matches.find((one) => namesOf(one).includes(last.name));
    await page.goto(`${url}/tournaments/cup/projector?match=${match.id}&speed=0.25`);
    await shows(page, 'and 4 more bots');
    await eventually(() => playersOn(page)).toEqual(namesOf(match));
    const rows = await rowsOn(page);
    expect([rows[0], rows[11]]).toEqual([cup.standings[0], last].map(rowOf));
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const overflows = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) =>
        scrollHeight > clientHeight || scrollWidth > clientWidth;
      for (const part of ['html', '.leaderboard']) {
        await eventually(async () => [width, part, await page.locator(part).evaluate(overflows)]).toEqual([
          width,
          part,
          false,
        ]);
      }
      const sizes = await page
        .locator('.contenders li, .leaderboard td, .ticker .words')
        .evaluateAll((parts) => parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThan(width / 55);
    }
  });

  test('keeps up with a running tournament, from the match in play to the winner', async () => {
    // The bot stands still in its third and its sixth match, until there is a file of that name.
    const top = "import { existsSync } from 'node:fs'; let matches = 0;";
    const turn = `if (message.turn <= 2) matches++;
      while (message.turn > 2 && matches % 3 === 0 && !existsSync('go' + matches))
        await new Promise((resolve) => setTimeout(resolve, 50))`;
    const folder = scratch({ 'bot.mjs': seededBot({ top, turn }) });
    const running = startCli(folder, 'tournament', 'volcanoes', 'bot.mjs', 'starter', '--rounds', '3', ...flags);
    await running.printed(/Tournament cup/);
    const [{ url }, { page }] = await Promise.all([serveCli(folder), newTab()]);
    await page.goto(`${url}/live`);
    await page.getByText('2 of 6 played').waitFor();
    await page.getByText('3 turns so far').waitFor();
    await expectFinished(page);
    await page.getByRole('link', { name: 'Projector' }).click();
    for (const text of ['Match 3', 'Turn 3', 'Waiting for the next match']) await shows(page, text);
    const { items } = await (await fetch(`${url}/api/matches?status=running`)).json();
    await eventually(() => boardOn(page)).toEqual((await servedMatch(url, items[0].id)).boards[3]);
    expect([await page.locator('.on-air').count(), (await rowsOn(page))[0]]).toEqual([1, ['1', 'starter', '2']]);
    await expectFinished(page);

    writeFileSync(join(folder, 'go3'), '');
    await eventually(async () => (await rowsOn(page))[0]).toEqual(['1', 'starter', '5']);
    await page.getByLabel('Speed').selectOption('16');
    await page.getByText('Match 6').waitFor({ timeout: 40_000 });
    writeFileSync(join(folder, 'go6'), '');
    await page.getByRole('heading', { name: 'starter won' }).waitFor({ timeout: 40_000 });
    expect((await rowsOn(page))[0]).toEqual(['1', 'starter', '6']);
  });
});
