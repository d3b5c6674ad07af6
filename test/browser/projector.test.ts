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

  test('tells nothing of a double elimination before the room has seen it, and ends on the champion', async () => {
    const field = ['ann=random', 'bob=random', 'cy=random', 'di=starter'];
    const { cup, url, page } = await finished(newTab(), ...field, '--format', 'elimination', '--lives', '2');
    const place = new Map(cup.matches.map(({ id }, index) => [id, index]));
    const meetingOf = (match) => cup.meetings.find(({ matches }) => matches.includes(match?.id));
    const isTiebreak = (match) => meetingOf(match).matches.indexOf(match.id) >= 2;
    expect(cup.matches.some(isTiebreak)).toBe(true);
    function livesAfter(seen) {
      const lost = cup.meetings.flatMap(({ matches, losers }) => (place.get(matches.at(-1)) < seen ? losers : []));
      const lives = cup.bots.map(({ name }) => [name, 2 - lost.filter((loser) => loser === name).length]);
      return Object.fromEntries(lives.map(([name, left]) => [name, '♥︎'.repeat(left) || 'out']));
    }
    async function expectSeen(seen) {
      await page.getByText(new RegExp(`· ${seen} match(es)? played$`)).waitFor();
      const lives = async () => Object.fromEntries((await rowsOn(page)).map(([, ...rest]) => rest));
      await eventually(lives).toEqual(livesAfter(seen));
    }
    const caption = async () => (await page.locator('.stakes, .coming').allTextContents()).join(' ');

    await page.goto(`${url}/tournaments/cup/projector?speed=0.25`);
    await shows(page, 'Match 1');
    await page.keyboard.press('Space');
    for (const [index, match] of cup.matches.entries()) {
      const [meeting, next] = [meetingOf(match), cup.matches[index + 1]];
      await page
        .locator('.ticker')
        .getByText(`Match ${index + 1}`, { exact: true })
        .waitFor();
      await expectSeen(index);
      const isForegone = meetingOf(next)?.round === meeting.round && !isTiebreak(next);
      expect([index, (await caption()).includes('Next:')]).toEqual([index, isForegone]);
      expect(await caption()).not.toMatch(/ is out| loses a life/);

      await page.keyboard.press('End');
      await expectSeen(index + 1);
      if (next) expect(await caption()).toContain(`Next: ${namesOf(next).join(' vs ')}`);
      if (meeting.matches.at(-1) === match.id) {
        await eventually(caption).toContain(
          `${meeting.losers[0]} ${meeting.eliminated[0] ? 'is out' : 'loses a life'}`,
        );
      }
      await page.keyboard.press('ArrowRight');
    }
    await page.getByRole('heading', { name: 'di won' }).waitFor();
    expect(await page.getByRole('list', { name: 'Runners-up' }).getByRole('listitem').allTextContents()).toEqual([
      `2nd ${cup.standings[1].name}`,
      `3rd ${cup.standings[2].name}`,
    ]);
    await expectFinished(page);
    await page.keyboard.press('Home');
    await expectSeen(0);
    await expectFinished(page);
  });

  test('fits a large field on one screen in large type, with the rows of those who are playing', async () => {
    const field = Array.from({ length: 16 }, (_, index) => `a team with a long name, no. ${index}=random`);
    const { cup, url, page } = await finished(newTab(), ...field, '--format', 'swiss', '--rounds', '2');
    const last = cup.standings.at(-1);
    const match = cup.matches.findLast((one) => namesOf(one).includes(last.name));
    const { standings } = await (
      await fetch(`${url}/api/tournaments/cup?through=${cup.matches.indexOf(match)}`)
    ).json();
    await page.goto(`${url}/tournaments/cup/projector?match=${match.id}&speed=0.25`);
    await shows(page, 'and 4 more bots');
    await eventually(() => playersOn(page)).toEqual(namesOf(match));
    const rows = await rowsOn(page);
    const own = standings.find(({ name }) => name === last.name);
    expect([rows.length, rows[0], standings.indexOf(own) >= 12]).toEqual([12, rowOf(standings[0]), true]);
    expect(rows).toContainEqual(rowOf(own));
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
    expect(await page.locator('.on-air').count()).toBe(1);
    await eventually(async () => (await rowsOn(page))[0]).toEqual(['1', 'starter', '2']);
    await expectFinished(page);

    // Three more results come in while the room is still in the third match.
    await page.keyboard.press('Space');
    writeFileSync(join(folder, 'go3'), '');
    await page.waitForResponse(async (response) => {
      return /omit=meetings$/.test(response.url()) && (await response.json()).matches.length === 5;
    });
    await page.getByText(/^Next: /).waitFor();
    await page.getByText('2 of 6 played').waitFor();
    expect((await rowsOn(page))[0]).toEqual(['1', 'starter', '2']);
    await page.keyboard.press('Space');
    await page.getByLabel('Speed').selectOption('16');
    await page.getByText('Match 6').waitFor({ timeout: 40_000 });
    await eventually(async () => (await rowsOn(page))[0]).toEqual(['1', 'starter', '5']);
    writeFileSync(join(folder, 'go6'), '');
    await page.getByRole('heading', { name: 'starter won' }).waitFor({ timeout: 40_000 });
    expect((await rowsOn(page))[0]).toEqual(['1', 'starter', '6']);
  });
});
