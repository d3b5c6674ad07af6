import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { caller, hostContest, rawBot } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { button, part, refusalIn, signIn } from './contestant.ts';

async function saved(page: Page, link: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: link }).click()]);
  return readFileSync(await download.path());
}

inChromium("the organiser's pages", (newTab) => {
  test('say why uploads are refused where there is no sandbox', async () => {
    vi.stubEnv('PATH', scratch());
    const { url, token, stranger } = await hostContest({}, { flags: [] }).finally(() => vi.unstubAllEnvs());
    const { page } = await newTab();
    await signIn(page, url, token);
    await page.getByText('Submissions are closed').waitFor();
    const { closed } = await stranger.get('/api/contest');
    expect(closed).toContain('no sandbox');
    expect(await page.locator('.caution').allTextContents()).toEqual([closed]);
  });

  test('import, add, find, disqualify and reinstate teams', async () => {
    const { url, token, organiser } = await hostContest();
    const tab = await newTab();
    const { page } = tab;
    await signIn(page, url, token);
    await page.getByText('There is no sandbox.').waitFor();
    await page.getByRole('link', { name: 'Teams' }).click();
    const list = Array.from({ length: 250 }, (_, index) => `Team ${index + 1},t${index + 1}@example.org`);
    const buffer = Buffer.from(['name,contact', ...list].join('\r\n'));
    await page.getByLabel('Import a list').setInputFiles({ name: 'teams.csv', mimeType: 'text/csv', buffer });
    const lastToken = `${await saved(page, 'Save the tokens')}`.trim().split(',').at(-1);
    const { you } = await caller(url, lastToken).get('/api/contest');
    expect(you.team.name).toBe('Team 250');

    await button(page, 'Add a team').click();
    await page.getByLabel('Team name').fill('team 7');
    await page.keyboard.press('Enter');
    expect(await refusalIn(page.getByRole('dialog'), tab, 409)).toMatch(/already a team named "Team 7"/);
    await page.getByLabel('Team name').fill('W'.repeat(64));
    await page.keyboard.press('Enter');
    await page.getByText('251 in all').waitFor();
    await button(page, 'Copy the token').waitFor();

    await page.getByLabel('Find a team').fill('T250@');
    await button(page, 'Disqualify Team 250').click();
    await page.getByLabel('Reason').fill('Two entries');
    await page.keyboard.press('Enter');
    await page.getByText('disqualified', { exact: true }).waitFor();
    await expectFinished(page);
    await page.getByRole('link', { name: 'Team 250' }).click();
    await page.getByText('This team is disqualified: Two entries').waitFor();
    await button(page, 'Reinstate Team 250').click();
    await button(page, 'Reinstate').click();
    await part(page, 'Upload a bot').waitFor();
    expect(await organiser.get(`/api/contest/teams/${you.team.id}`)).toMatchObject({ disqualified: null });
  });

  test('freeze, play a hidden final, reveal it, play a match again, and download everything', async () => {
    const contest = await hostContest({ ladder: { placement: 50, rest: 3600 } });
    const { url, organiser, stranger } = contest;
    const [{ page }, { page: hall }] = [await newTab(), await newTab()];
    await signIn(page, url, contest.token);
    await button(page, 'Pause the ladder').click();
    await page.getByText('The ladder is paused').waitFor();
    // While this file is there no bot moves, so the final cannot end before it is stopped.
    const hold = join(contest.folder, 'hold');
    const nap = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)';
    const bot = rawBot(`while (require('node:fs').existsSync(${JSON.stringify(hold)})) ${nap}; return legal[0];`);
    await Promise.all(['Caldera', 'Tephra', 'Pumice'].map((name) => contest.enter(name, bot)));
    await button(page, 'Freeze submissions').click();
    await page.getByText('Submissions are frozen').waitFor();
    expect(await stranger.get('/api/contest')).toMatchObject({ frozen: true, ladderPaused: true });

    const seeds = page.getByRole('list', { name: 'Seeds' }).locator('.clipped');
    const ranked = (await contest.ladder()).map(({ name }) => name);
    await eventually(() => seeds.allTextContents()).toEqual(ranked);
    await page.getByLabel('Teams, from the top').fill('2');
    await page.getByText('2 of these teams have a provisional rating').waitFor();
    await page.getByLabel('Lives').fill('2');
    await expectFinished(page);
    await page.getByLabel('Format').selectOption('round-robin');
    await page.getByLabel('Times through').fill('2');
    expect(await page.getByLabel('Lives').count()).toBe(0);
    await button(page, 'Start the final').click();
    await page.getByText('Round robin between 2 teams.').waitFor();
    writeFileSync(hold, '');
    await button(page, 'Start').click();
    await button(page, 'Stop').click();
    await button(page, 'Resume').waitFor();
    rmSync(hold);
    await page.getByText('played · stopped').waitFor({ timeout: 60_000 });
    await button(page, 'Resume').click();
    const { bots, played } = await contest.finished();
    expect([bots.map(({ name }) => name), played]).toEqual([ranked.slice(0, 2), 4]);
    await page.getByText('Round robin · 2 teams · 4 of 4 played · finished').waitFor();

    await hall.goto(`${url}/contest`);
    expect(await part(hall, 'Final').getByRole('listitem').textContent()).toMatch(
      /^final Its results are hidden[^.]*\.$/,
    );
    await button(page, 'Reveal').click();
    await page.getByText('This cannot be undone.').waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await stranger.get('/api/contest')).finals).toMatchObject([{ hidden: true }]);
    await button(page, 'Reveal').click();
    await button(page, 'Reveal to everyone').click();
    await part(hall, 'Final').getByText(/ won$/).waitFor();
    await part(hall, 'Final').getByRole('link', { name: 'Standings' }).click();
    await hall.getByRole('table', { name: 'Standings' }).waitFor();

    expect(gunzipSync(await saved(page, 'Download everything')).includes('Caldera')).toBe(true);
    const counted = async () => (await organiser.get('/api/tournaments/final')).matches.map(({ id }) => id);
    const [old] = await counted();
    await page.goto(`${url}/matches/${old}`);
    await button(page, 'Play again').click();
    await button(page.getByRole('dialog'), 'Play again').click();
    await page.getByRole('link', { name: 'It was played again.' }).click({ timeout: 60_000 });
    await page.getByText(/^Final · \w+ v1 · \w+ v1$/).waitFor();
    expect(page.url()).toBe(`${url}/matches/${(await counted())[0]}`);
    await page.goto(`${url}/contest/queue`);
    await part(page, 'Workers').getByText('0 of 2 busy').waitFor();
    await expectFinished(page);
  });
});
