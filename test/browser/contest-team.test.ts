import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli.ts';
import { caller, hostContest, rawBot, zipOf } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';
import { expectAccessible, expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';
import { button, part, refusalIn, signIn } from './contestant.ts';

function folderOf(files: Record<string, string>): string {
  const folder = join(scratch(), 'my bot');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** As from a file manager. A drop that a script makes up can hold no folder. */
async function drop(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

const versionOn = (page: Page, version: number) => page.getByRole('listitem', { name: `Version ${version}` });

inChromium("a team's page", (newTab) => {
  test('uploads a folder, shows why a broken bot failed, and goes back to an older version', async () => {
    const contest = await hostContest({ limits: { uploadMiB: 1 } });
    const team = await contest.signUp('Pyroclasts');
    const tab = await newTab();
    const { page } = tab;
    await signIn(page, contest.url, team.token);
    const upload = part(page, 'Upload a bot');
    const choose = (name: string, buffer: Buffer) =>
      page.getByLabel('Choose a file').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    async function send(chosen: RegExp) {
      await upload.getByText(chosen).waitFor();
      await button(page, 'Upload').click();
    }

    await choose('big.zip', Buffer.alloc(1.5 * 2 ** 20));
    expect(await upload.getByRole('alert').textContent()).toBe(
      'big.zip is 1.5 MiB, and an upload may be 1 MiB at most.',
    );
    const noBot = Buffer.from(zipOf({ 'notes.txt': 'to do' }));
    await choose('notes.zip', noBot);
    await send(/^notes\.zip/);
    const { body } = await team.ask('POST', `${team.path}/submissions?name=notes.zip`, noBot);
    expect(await refusalIn(upload, tab, 400)).toContain(body.message.slice(1));

    // Only a script that kept its right to run can build this.
    const manifest = JSON.stringify({ command: [process.execPath, 'bot.cjs'], build: ['./tools/make.sh'] });
    const files = { ...rawBot(), 'bot.json': manifest, 'tools/make.sh': '#!/bin/sh\necho "<b>made</b>"', 'é.txt': '' };
    const folder = folderOf({ ...files, '.git/HEAD': 'main', 'node_modules/left/out.js': '' });
    await page.getByLabel('Choose a folder').setInputFiles(folder);
    await page.getByLabel('What changed').fill('<i>first</i> & best');
    await send(/^my bot, 4 files/);
    await versionOn(page, 1).getByText('plays now <i>first</i> & best').waitFor({ timeout: 60_000 });
    await button(versionOn(page, 1), 'Logs').click();
    expect(await versionOn(page, 1).locator('pre').textContent()).toContain('<b>made</b>');
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
    expect(Object.keys(unzipSync(readFileSync(await download.path()))).sort()).toEqual(Object.keys(files).sort());

    await choose('broken.zip', Buffer.from(zipOf(rawBot('throw new Error("out of lava");'))));
    await send(/^broken\.zip/);
    await versionOn(page, 2).locator('pre', { hasText: 'out of lava' }).first().waitFor({ timeout: 60_000 });
    expect(await versionOn(page, 2).textContent()).toContain((await team.verdict(2)).problem.slice(1));
    expect(await versionOn(page, 1).textContent()).toContain('plays now');
    await expectFinished(page);

    writeFileSync(join(folder, 'é.txt'), 'changed');
    // Upload is pressed before the folder has been read.
    await page.evaluate(() => {
      const { arrayBuffer } = File.prototype;
      const opened = new Promise((open) => Object.assign(window, { goOn: open }));
      File.prototype.arrayBuffer = function () {
        return opened.then(() => arrayBuffer.call(this));
      };
    });
    await drop(page, folder);
    await send(/^Reading…/);
    await page.evaluate('goOn()');
    await versionOn(page, 3).getByText('plays now').waitFor({ timeout: 60_000 });
    await button(page, 'Use this version').click();
    await button(page, 'Use version 1').click();
    await versionOn(page, 1).getByText('plays now').waitFor();
    expect(await team.get(team.path)).toMatchObject({ activeVersion: 1, versions: 3 });
    await versionOn(page, 1).getByText('Trial replay').click();
    await page.getByRole('heading', { name: /Pyroclasts/, level: 1 }).waitFor();
  });

  test('warns of a version that fails in another seat, and its commands repeat that at home', async () => {
    const terms = { game: 'snow-fight', seats: 3, settings: { preset: 'playtest1', roundLimit: 2 }, turnLimit: 30 };
    const contest = await hostContest({ ...terms, ladder: { placement: 3, houseBots: ['starter', 'random'] } });
    const bot = rawBot('if (seat > 0) throw new Error("lost my way"); return legal.at(-1);');
    bot['bot.cjs'] = `let seat;\n${bot['bot.cjs'].replace('if (type', 'seat ??= JSON.parse(line).seat;\n  $&')}`;
    const team = await contest.enter('Pyroclasts', bot);
    await contest.settled();
    const home = scratch(Object.fromEntries(Object.entries(bot).map(([name, text]) => [`my-bot/${name}`, text])));
    const { page } = await newTab();
    await signIn(page, contest.url, team.token);
    const warning = page.getByText(/^Version 1 forfeited \d of its last \d matches/);
    await warning.waitFor();
    expect(await part(page, 'Recent matches').locator('td.game').allTextContents()).toEqual(
      expect.arrayContaining(['Ladderversion 1', 'Trialversion 1']),
    );
    await expectFinished(page);

    await page.getByRole('link', { name: 'Pyroclasts exited with code 1' }).click();
    const [, ...rerun] = (await page.getByText(/^matchyard rerun/).textContent()).replace('BOT', 'my-bot').split(' ');
    await button(page, 'Download').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[download$=".json"]').click()]);
    await download.saveAs(join(home, download.suggestedFilename()));
    expect(await cli(home, ...rerun)).toMatchObject({ code: 3, stderr: expect.stringContaining('lost my way') });

    await page.goto(`${contest.url}/contest`);
    const [, ...match] = (await page.getByText(/^matchyard match/).textContent()).split(' ');
    const [played, { settings, clock }] = await Promise.all([cliJson(home, ...match), team.get('/api/contest')]);
    expect([played.settings, played.clock, played.players.length]).toEqual([settings, clock, 3]);
  });

  test('names an opponent for each other seat of a larger table', async () => {
    const contest = await hostContest({ game: 'ascension', seats: 3, ladder: { houseBots: ['starter'] } });
    await contest.organiser.call('PATCH', '/api/contest', { ladderPaused: true });
    const [team] = await Promise.all([contest.enter('Pyroclasts'), contest.enter('Tephra')]);
    const { page } = await newTab();
    await signIn(page, contest.url, team.token);
    await button(page, 'Challenge a team').click();
    await page.getByLabel('Opponent 1').selectOption({ label: 'Tephra' });
    await page.getByLabel('Opponent 2').selectOption({ label: 'starter' });
    await expectAccessible(page);
    await button(page, 'Challenge').click();
    await page.getByText(/^To (Tephra and starter|starter and Tephra)/).waitFor();
  });

  test('challenges from the ladder, replaces its token, and is told why it is disqualified', async () => {
    const contest = await hostContest({ limits: { challengesPerHour: 1 } });
    const [team, rival] = await Promise.all([contest.enter('Pyroclasts'), contest.enter('Tephra')]);
    const tab = await newTab();
    const { page } = tab;
    await signIn(page, contest.url, team.token);
    await page.getByRole('link', { name: 'Ladder' }).click();
    await button(page, 'Challenge Tephra').click();
    await button(page, 'Challenge').click();
    const challenges = part(page, 'Challenges');
    await challenges.getByText('2 of 2 played').waitFor({ timeout: 60_000 });
    const [{ matches }] = (await team.get(`${team.path}/challenges`)).items;
    const outcomes = matches.map(({ players, ranks }, index) => {
      const outcome = ranks[0] === ranks[1] ? 'Drew' : players[ranks.indexOf(1)] === team.name ? 'Won' : 'Lost';
      return `Match ${index + 1}: ${outcome}`;
    });
    expect(await challenges.getByRole('link').allTextContents()).toEqual(outcomes);

    await rival.call('POST', `${rival.path}/challenges`, { opponents: [team.id] });
    await page.reload();
    await challenges.getByText('From Tephra').waitFor();
    await button(page, 'Challenge a team').click();
    await page.getByLabel('Opponent').selectOption({ label: 'Tephra' });
    await button(page, 'Challenge').click();
    expect(await refusalIn(page.getByRole('dialog'), tab, 429)).toMatch(/1 challenge/);
    await page.keyboard.press('Escape');

    await button(page, 'New token').click();
    const fresh = await part(page, 'Tokens').locator('pre').first().textContent();
    await button(page, `Revoke the token that ends in ${team.token.slice(-4)}`).click();
    await button(page, 'Revoke').click();
    await eventually(() => part(page, 'Tokens').getByRole('listitem').count()).toBe(1);
    expect((await team.ask('GET', team.path)).status).toBe(401);
    expect((await caller(contest.url, fresh).get(team.path)).name).toBe(team.name);

    await contest.organiser.call('PATCH', team.path, { disqualified: 'Copied <a>code</a>' });
    await page.reload();
    await page.getByText('This team is disqualified: Copied <a>code</a>').waitFor();
    expect(await part(page, 'Upload a bot').count()).toBe(0);
  });
});
