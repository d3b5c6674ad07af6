import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededBot } from '../support/bots.ts';
import { cli, cliJson, serveCli, startCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';

const field = ['starter', '<img src> & é=bot.mjs', ...[...'cdef'].map((name) => `${name}=bot.mjs`)];

async function opened(tab, flags, game = 'volcanoes') {
  const folder = scratch({ 'bot.mjs': seededBot() });
  const cup = await cliJson(folder, 'tournament', game, ...field, '--seed', '1', '--id', 'cup', ...flags.split(' '));
  const [{ url }, { page }] = await Promise.all([serveCli(folder), tab]);
  await page.goto(`${url}/tournaments/cup`);
  await page.getByRole('table', { name: 'Standings' }).waitFor();
  return { cup, page, url };
}

async function listedMatches(page) {
  await page.getByRole('heading', { name: /^Matches of/ }).waitFor();
  return (
    await page.locator('.matches .row-link').evaluateAll((links) => links.map(({ pathname }) => pathname))
  ).sort();
}

const pathsOf = (matches) => matches.map(({ id }) => `/matches/${id}`).sort();
const boxesOf = (locator) => locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
const between = (cup, ...names) =>
  cup.matches.filter(({ players }) => names.every((name) => players.some((player) => player.name === name)));

inChromium('the page of a tournament', (newTab) => {
  test('the cross table has the points, names stay text, and a cell leads to its replays', async () => {
    const { cup, page } = await opened(newTab(), '--rounds 2');
    const rows = page.getByRole('table', { name: 'Cross table' }).locator('tbody tr');
    expect(
      await rows.evaluateAll((all) => all.map((row) => [...row.children].map(({ textContent }) => textContent))),
    ).toEqual(
      cup.standings.map(({ name, against }, index) => [
        `${index + 1} ${name}`,
        ...against.map((points) => `${points ?? ''}`),
      ]),
    );
    expect(await page.locator('main img').count()).toBe(0);
    await expectFinished(page);

    const row = cup.standings.findIndex(({ name }) => name.startsWith('<img'));
    await rows.nth(row).getByRole('link').first().click();
    const expected = between(cup, cup.standings[row].name, 'starter');
    expect([expected.length, await listedMatches(page)]).toEqual([4, pathsOf(expected)]);
    await page.locator('.matches .row-link').first().click();
    await page.getByRole('slider', { name: 'Turn', exact: true }).waitFor();
  });

  test('the rating plot draws each interval to scale, and a row leads to that bot', async () => {
    const { cup, page } = await opened(newTab(), '--rounds 3');
    const plot = page.getByRole('figure', { name: 'Ratings' });
    const ratings = cup.standings.map(({ rating }) => rating).sort((a, b) => b.value - a.value);
    const [ticks, labels] = [
      await boxesOf(plot.locator('.grid span')),
      await plot.locator('.grid span').allTextContents(),
    ];
    const xOf = (value) =>
      ticks[0].left + ((value - labels[0]) * (ticks[1].left - ticks[0].left)) / (labels[1] - labels[0]);
    const bars = await boxesOf(plot.locator('.interval'));
    expect(bars).toHaveLength(6);
    for (const [index, { value, error, sweep }] of ratings.entries()) {
      expect(Math.abs(bars[index].left - xOf(value - error))).toBeLessThan(2);
      if (!sweep) expect(Math.abs(bars[index].right - xOf(value + error))).toBeLessThan(2);
    }
    await plot.getByRole('link', { name: /^starter/ }).click();
    expect(await listedMatches(page)).toEqual(pathsOf(between(cup, 'starter')));
  });

  test.each([
    ['volcanoes', '--lives 2'],
    ['volcanoes', '--lives 3'],
    ['ascension', '--seats 3 --set roundLimit=1'],
  ])(
    'a bracket of %s %s has every meeting, none on top of another, and each leads to its replays',
    async (game, flags) => {
      const { cup, page, url } = await opened(newTab(), `--format elimination --tiebreaks 0 ${flags}`, game);
      const bracket = page.getByRole('figure', { name: 'Bracket' });
      const links = await bracket.getByRole('link').evaluateAll((all) => all.map(({ pathname }) => pathname));
      expect(links.sort()).toEqual(pathsOf(cup.matches));
      expect((await bracket.locator('.out .clipped').allTextContents()).sort()).toEqual(
        cup.standings
          .slice(1)
          .map(({ name }) => name)
          .sort(),
      );
      const boxes = await boxesOf(bracket.locator('.meeting'));
      const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a) => a.height < 20 || boxes.some((b) => touch(a, b)))).toEqual([]);
      await expectFinished(page);

      await bracket.locator(`a[href$="${cup.matches.at(-1).id}"]`).click();
      await page.getByRole('link', { name: 'cup' }).click();
      await page.waitForURL(`${url}/tournaments/cup`);
      await page.getByText(`${cup.standings[0].name} won`).first().waitFor();
    },
  );

  test('a Swiss shows each round, and fits a phone', async () => {
    const { cup, page } = await opened(newTab({ viewport: { width: 360, height: 740 } }), '--format swiss');
    const names = page.getByRole('figure', { name: 'Rounds' }).locator('.entrant .clipped');
    const namesIn = (round) => cup.meetings.filter((meeting) => meeting.round === round).flatMap(({ bots }) => bots);
    expect(await names.allTextContents()).toEqual(namesIn(3));
    await page.getByRole('combobox', { name: 'Round' }).selectOption('1');
    await eventually(() => names.allTextContents()).toEqual(namesIn(1));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectFinished(page);
  });

  test('it follows a tournament as it is played, stopped and resumed', async () => {
    const top = "import { existsSync } from 'node:fs'; let matches = 0;";
    const turn = "if (message.turn <= 2 && ++matches === 3 && !existsSync('go')) continue";
    const folder = scratch({ 'bot.mjs': seededBot({ top, turn }) });
    const flags = ['--rounds', '3', '--jobs', '1', '--id', 'cup', '--clock', 'off', '--seed', '1'];
    const running = startCli(folder, 'tournament', 'volcanoes', 'bot.mjs', 'starter', ...flags);
    await running.printed(/Tournament cup/);
    const [{ url }, { page }] = await Promise.all([serveCli(folder), newTab()]);
    await page.goto(`${url}/tournaments/cup`);
    const scores = () => page.locator('.standings td.score').allTextContents();
    await page.getByText('2 of 6 played · running').waitFor();
    expect(await scores()).toEqual(['2', '0']);

    running.child.kill('SIGKILL');
    await page.getByText('matchyard tournament --resume cup').waitFor();
    await expectFinished(page);
    writeFileSync(join(folder, 'go'), '');
    const { standings } = await cliJson(folder, 'tournament', '--resume', 'cup');
    await page.getByText('6 of 6 played', { exact: true }).waitFor();
    expect(await scores()).toEqual(standings.map(({ score }) => String(score)));
  });

  test('a comparison shows its verdict and its pairs', async () => {
    const folder = scratch();
    const { stdout } = await cli(folder, 'compare', 'volcanoes', 'random', 'starter', '--elo1', '150', '--json');
    const [{ id, comparison }, { url }, { page }] = [JSON.parse(stdout), await serveCli(folder), await newTab()];
    await page.goto(url);
    await page.getByText(comparison.sentence).waitFor();
    await page.getByRole('link', { name: 'Full results' }).click();
    await page.getByRole('link', { name: 'Tournaments' }).click();
    await page.getByRole('heading', { name: 'Tournaments' }).waitFor();
    await expectFinished(page);
    await page.getByRole('listitem').filter({ hasText: 'comparison' }).getByRole('link', { name: id }).click();
    await page.waitForURL(`${url}/tournaments/${id}`);
    await eventually(() => page.locator('.pairs b').allTextContents()).toEqual(comparison.pentanomial.map(String));
    await expectFinished(page);
  });
});
