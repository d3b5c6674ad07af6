import { expect, test } from 'vitest';
import { arena } from '../support/arena.ts';
import { startStored, storedMatch } from '../support/stored-matches.ts';
import { expectFinished } from './axe.ts';
import { eventually, inChromium } from './chromium.ts';

const hostile = '<img src=x onerror=alert(1)>&name=../#"WWWWWWWWWWWWWWWWWWWWWWWWW';

async function withMatches() {
  const { url, store } = await arena();
  const matches = [
    storedMatch(['ann', hostile], [1, 2], { tournament: 'cup' }),
    storedMatch([hostile, 'ann'], [1, 1], { tournament: 'cup' }),
    storedMatch([hostile, 'ann'], [2, 1], { forfeit: [0, 'crash'] }),
    storedMatch([hostile, 'bo'], [1, 2]),
    storedMatch(['bo', hostile, 'ann'], [1, 2, 3], { game: 'snow-fight' }),
    storedMatch(['ann', 'bo'], 'aborted'),
    storedMatch(['bo', '..'], [1, 2]),
  ];
  store.writer.insert(matches.slice(0, -1));
  startStored(store, matches.at(-1));
  return { url, store, addresses: matches.map(({ id }) => `/matches/${id}`) };
}

const cellsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('td:not(.share)')].map((c) => c.textContent.trim())),
    );

async function expectOnlyText(page) {
  expect(await page.locator('main').textContent()).toContain(hostile);
  expect(await page.locator('main img').count()).toBe(0);
}

inChromium('browsing matches and bots', (newTab) => {
  test('filters narrow the list, are kept in the address, and are undone by Back', async () => {
    const [{ url, addresses }, { page }] = await Promise.all([withMatches(), newTab()]);
    const listed = () =>
      page.locator('.matches .row-link').evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    const expectListed = (...which) => eventually(listed).toEqual(which.map((index) => addresses[index]));
    const field = (label) => page.getByLabel(label, { exact: true });
    const type = (label, text) =>
      field(label)
        .fill(text)
        .then(() => field(label).press('Enter'));

    await page.goto(url);
    await expectListed(6, 5, 4, 3, 2, 1, 0);
    await field('Ending').selectOption('Still in play');
    await expectListed(6);
    await field('Ending').selectOption('Any forfeit');
    await expectListed(2);
    await field('Ending').selectOption('Any');
    await type('Bot', hostile);
    await expectListed(4, 3, 2, 1, 0);
    await field('Game').selectOption('Volcanoes');
    await type('Against', 'ann');
    await expectListed(2, 1, 0);
    await expectOnlyText(page);
    await expectFinished(page);

    await type('Tournament', 'cup');
    await field('Ending').selectOption('Draw');
    await expectListed(1);
    await page.reload();
    await expectListed(1);
    expect(await field('Bot').inputValue()).toBe(hostile);
    await page.goBack();
    await expectListed(1, 0);

    await field('Ending').selectOption('Aborted');
    await page.getByText('None fits these filters').waitFor();
    await page.getByRole('link', { name: 'Clear filters' }).click();
    await expectListed(6, 5, 4, 3, 2, 1, 0);
    expect(await field('Bot').inputValue()).toBe('');
  });

  test('the bots are listed with their results, and can be searched', async () => {
    const [{ url }, { page }] = await Promise.all([withMatches(), newTab()]);
    const names = () => page.locator('.results .row-link').allTextContents();
    await page.goto(`${url}/bots`);
    await eventually(names).toEqual(['..', hostile, 'ann', 'bo']);
    expect((await cellsOf(page)).map((cells) => cells.slice(1, 4).join())).toEqual([
      '0,0,0',
      '1,1,3',
      '2,1,1',
      '1,0,1',
    ]);
    await expectOnlyText(page);
    await expectFinished(page);

    await page.getByLabel('Search bots').fill('zz');
    await page.getByText('No name has "zz" in it.').waitFor();
    await page.getByLabel('Search bots').fill('.');
    await eventually(names).toEqual(['..', hostile]);
    await page.getByRole('link', { name: '..', exact: true }).click();
    await page.getByText('It has not finished a match yet.').waitFor();
  });

  test("a bot's page has its record by opponent and by seat, which leads to the matches", async () => {
    const [{ url, addresses }, { page }] = await Promise.all([withMatches(), newTab()]);
    const table = (game, name) => page.getByRole('region', { name: game }).getByRole('table', { name });
    await page.goto(url);
    await page.getByRole('link', { name: hostile }).first().click();
    await eventually(() => cellsOf(table('Volcanoes', 'By opponent'))).toEqual([
      ['ann', '3', '0', '1', '2'],
      ['bo', '1', '1', '0', '0'],
    ]);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(hostile);
    expect(await cellsOf(table('Volcanoes', 'By seat'))).toEqual([
      ['Blue', '1', '1', '1'],
      ['Orange', '0', '0', '1'],
    ]);
    expect(await cellsOf(table('Snow Fight', 'By opponent'))).toEqual([
      ['ann', '1', '1', '0', '0'],
      ['bo', '1', '0', '0', '1'],
    ]);
    const latest = table('Volcanoes', 'Its forfeits').getByRole('link', { name: 'Latest' });
    expect(await latest.getAttribute('href')).toBe(addresses[2]);
    await expectOnlyText(page);
    await expectFinished(page);

    await page.getByRole('link', { name: '3 matches against ann' }).click();
    await page.getByRole('heading', { name: `Volcanoes matches of ${hostile} and ann` }).waitFor();
    expect(await page.locator('.matches tbody tr').count()).toBe(3);
  });

  test('no bots, an unknown bot and an unknown tournament are each said so', async () => {
    const [{ url }, { page, errors }] = await Promise.all([arena(), newTab()]);
    await page.goto(`${url}/bots`);
    await page.getByRole('heading', { name: 'No bots yet' }).waitFor();
    const alerts = {
      '/bot?name=<b>': 'There is no bot "<b>"',
      '/bot': 'The address names no bot',
      '/?tournament=nope': 'There is no tournament "nope"',
    };
    for (const [path, words] of Object.entries(alerts)) {
      await page.goto(url + path);
      expect(await page.getByRole('alert').textContent()).toContain(words);
    }
    expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
  });
});
