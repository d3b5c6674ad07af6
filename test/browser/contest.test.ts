import { expect, test } from 'vitest';
import { serveCli } from '../support/cli.ts';
import { hostContest, invite, rawBot } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { button, part, refusalIn, signIn } from './contestant.ts';

const markup = '<img src=x> & co';

inChromium('a visitor to a contest', (newTab) => {
  test('a plain server shows nothing of contests, and sends none of their code', async () => {
    const [{ url }, { page }] = [await serveCli(scratch()), await newTab()];
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await page.goto(url);
    await page.getByText('No matches yet').waitFor();
    const links = await page.getByRole('navigation').getByRole('link').allTextContents();
    expect(links).toEqual(['Matches', 'Live', 'Tournaments', 'Bots', 'Games', 'Play', 'Open a file']);
    const code = (await Promise.all(scripts)).join();
    expect([code.includes('/api/matches'), code.includes('/api/contest')]).toEqual([true, false]);
  });

  test("finds it from the first page, counts down by the server's clock, signs up, out and in", async () => {
    const { url } = await hostContest({ deadline: new Date(Date.now() + 5.5 * 3600_000).toISOString() });
    const tab = await newTab({ permissions: ['clipboard-read'] });
    const { page } = tab;
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3 * 86_400_000;
    });
    await page.goto(`${url}/play`);
    await page.getByRole('heading', { name: 'You cannot play by hand here' }).waitFor();
    expect(await page.getByRole('link', { name: 'Play', exact: true }).count()).toBe(0);

    await page.goto(url);
    expect(await part(page, 'The contest').textContent()).toMatch(/^Test Cup.*are open5 h [23]\d min \d\d s left/);
    const shown = await page.getByRole('timer').textContent();
    await eventually(() => page.getByRole('timer').textContent()).not.toBe(shown);
    await page.getByRole('link', { name: 'Sign up a team' }).click();
    await page.getByLabel('Team name').fill(markup);
    await page.getByLabel('Invite code').fill('a guess');
    await button(page, 'Sign up').click();
    expect(await refusalIn(page.locator('form'), tab, 403)).toMatch(/invite code/);
    await page.getByLabel('Invite code').fill(invite);
    await button(page, 'Sign up').dblclick();
    await button(page, 'Copy the token').click();
    const token = await page.evaluate(() => navigator.clipboard.readText());
    const command = `matchyard submit my-bot --server ${url} --token ${token}`;
    expect(await page.locator('pre').allTextContents()).toEqual([token, command]);
    await expectFinished(page);

    await page.getByRole('link', { name: "Go to your team's page" }).click();
    await page.getByRole('heading', { name: markup, exact: true }).waitFor();
    expect(await page.content()).not.toContain(token);
    await button(page, 'Sign out').click();
    await page.getByText('No team is on the ladder yet').waitFor();

    await page.goto(`${url}/contest/team`);
    await page.getByLabel('Token').fill(token.slice(0, -1));
    await button(page, 'Sign in').click();
    expect(await refusalIn(page.locator('form'), tab, 401)).toMatch(/no such token/);
    await page.getByLabel('Token').fill(` ${token} `);
    await button(page, 'Sign in').click();
    await page.getByRole('heading', { name: markup, exact: true }).waitFor();
    await page.goto(`${url}/contest/queue`);
    await page.getByText('This page is for the organiser.').waitFor();
  });

  test("reads the ladder and its plot, and sees a team's notes only as that team", async () => {
    const contest = await hostContest();
    const own = await contest.enter(markup, rawBot(undefined, { text: 'our plan' }));
    await contest.enter('Zoë', rawBot('return legal.at(-1);', { text: 'their plan' }));
    await contest.settled();
    await own.submit(rawBot('return legal[1] ?? legal[0];', { text: 'our plan' }));
    const ladder = await contest.settled();
    const { page } = await newTab();
    await page.goto(`${contest.url}/contest`);
    const rows = page.getByRole('table', { name: 'Ladder' }).locator('tbody tr');
    const ratingOf = ({ rating, error }) => `${rating.toFixed(1)} ± ${error.toFixed(1)}`;
    await eventually(() => rows.allTextContents()).toEqual(
      ladder.map((it) => [it.rank, it.name, ratingOf(it), it.version, it.wins, it.draws, it.losses].join('')),
    );

    const plot = page.getByRole('slider');
    await plot.hover();
    await plot.locator('.reading').waitFor();
    await page.mouse.move(0, 0);
    await plot.locator('.reading').waitFor({ state: 'detached' });
    await plot.focus();
    expect(await plot.locator('.version').count()).toBe(1);
    await eventually(() => plot.locator('.reading strong').allTextContents()).toEqual(ladder.map(ratingOf));
    const [higher, lower] = await Promise.all(
      (await plot.locator('.end-name').all()).map((name) => name.boundingBox()),
    );
    expect(lower.y - higher.y).toBeGreaterThan(higher.height - 1);
    await expectFinished(page);
    await page.keyboard.press('Home');
    await eventually(() => plot.getAttribute('aria-valuetext')).not.toContain('version 2');
    await button(page, 'Remove Zoë from the plot').click();
    await page.reload();
    await eventually(() => plot.locator('.end-name').allTextContents()).toEqual([` ${markup}`]);
    await page.getByLabel('Add a team to the plot').selectOption({ label: 'Zoë' });
    await eventually(() => plot.locator('.trace').count()).toBe(2);

    await page.getByLabel('Find a team').fill('zoe');
    await eventually(() => rows.count()).toBe(1);
    await rows.getByRole('link').click();
    await page.getByRole('heading', { name: 'Matches of Zoë' }).waitFor();
    const replay = contest.url + (await page.locator('.row-link').first().getAttribute('href'));
    async function firstTurns() {
      let text = '';
      for (const turn of [1, 2]) {
        await page.goto(`${replay}?turn=${turn}`);
        text += await part(page, 'What happened').textContent();
      }
      return text.match(/our plan|their plan|private to its team/g).sort();
    }
    expect(await firstTurns()).toEqual(['private to its team', 'private to its team']);
    expect(await button(page, 'Play again').count()).toBe(0);
    await signIn(page, contest.url, own.token);
    expect(await firstTurns()).toEqual(['our plan', 'private to its team']);
  });

  test('a team far down a long ladder sees itself between its neighbours', async () => {
    const contest = await hostContest();
    const own = await contest.signUp('Stragglers');
    const { page } = await newTab();
    await signIn(page, contest.url, own.token);
    // A thousand working bots are more than a test can try, so this one answer is made up.
    const figures = { house: false, version: 1, error: 2, provisional: false, played: 2, wins: 1, draws: 0, losses: 1 };
    const entries = Array.from({ length: 1000 }, (_, index) => ({
      ...(index === 776 ? { id: own.id, name: own.name } : { id: `t${index}`, name: `Team ${index + 1}` }),
      ...{ rank: index + 1, rating: 50 - index / 20, ...figures },
    }));
    await page.route('**/api/contest/ratings?*', (route) => route.fulfill({ json: { items: [], next: null } }));
    await page.route('**/api/contest/ladder?*', (route) => {
      const query = new URL(route.request().url()).searchParams;
      const [from, count] = [Number(query.get('after')), Number(query.get('limit'))];
      const next = from + count < entries.length ? String(from + count) : null;
      return route.fulfill({ json: { items: entries.slice(from, from + count), next } });
    });
    await page.goto(`${contest.url}/contest`);
    const ranks = page.locator('.ladder td:first-child');
    await eventually(async () => (await ranks.allTextContents()).slice(-4)).toEqual(['15', '776', '777', '778']);
    expect(await page.locator('.ladder tr.own').textContent()).toMatch(/^777Stragglersyou/);
    await button(page, 'Show more').click();
    await eventually(() => ranks.count()).toBe(68);
    await page.getByLabel('Find a team').fill('team 1000');
    await eventually(() => ranks.allTextContents()).toEqual(['1000']);
  });
});
