import { expect, test } from 'vitest';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servePublished } from './site.ts';

inChromium('a gamelog out of the ordinary', (newTab) => {
  /** Opens a real replay whose gamelog is changed on its way to the page. */
  async function openChanged(change) {
    const [{ replay, log, boards }, { page }] = await Promise.all([servePublished(), newTab()]);
    change(log);
    await page.route('**/gamelog', (route) => route.fulfill({ json: log }));
    await page.goto(`${replay}?turn=3`);
    return { page, boards };
  }

  test('a game with no board gets the state inspector', async () => {
    const { page } = await openChanged((log) => Object.assign(log, { game: 'constructor' }));
    expect(await page.locator('.boardless .leaf', { hasText: 'ply' }).textContent()).toBe('ply 4 was 3');
    expect(await page.getByLabel('What happened').textContent()).toContain('"type":"place"');
  });

  test('a view that the board refuses, or a damaged patch, spoils only its own turns', async () => {
    const { page, boards } = await openChanged(({ frames }) => {
      frames[2].patch.push({ op: 'replace', path: '/board', value: 'lost' });
      frames[3].patch.push({ op: 'remove', path: '/nothing' });
    });
    expect(await page.locator('.boardless .leaf', { hasText: 'board' }).textContent()).toContain('"lost"');
    await page.getByLabel('Forward').click();
    await page.getByText('The gamelog is damaged').waitFor();
    await page.getByLabel('Turn').fill('2');
    await page.locator('.map').waitFor();
    await eventually(() => boardOn(page)).toEqual(boards[2]);
  });

  test('a newer format says so', async () => {
    const { page } = await openChanged((log) => log.formatVersion++);
    expect(await page.getByRole('alert').textContent()).toMatch(/format 2.*update Matchyard/);
  });

  test('an aborted match gives its fault', async () => {
    const { page } = await openChanged((log) =>
      Object.assign(log, { status: 'aborted', result: null, fault: 'disk full' }),
    );
    expect(await page.getByLabel('Result').textContent()).toMatch(/^Aborted.*disk full/);
  });

  test('a gamelog of 10 MB opens and scrubs, and lists only the turns nearby', async () => {
    const { page, boards } = await openChanged(({ frames }) => {
      const reports = [{ seat: 0, ms: 1, bankMs: null, output: 'x'.repeat(400) }];
      frames.splice(
        5,
        0,
        ...Array.from({ length: 21_000 }, (_, at) => ({ ...frames[4], turn: at + 6, patch: [], reports })),
      );
    });
    await page.locator('.map').waitFor();
    for (const turn of [26, 7, 20]) {
      await page.getByLabel('Turn').fill(String(21_000 + turn));
      expect(await boardOn(page)).toEqual(boards[turn]);
    }
    expect(await page.getByLabel('History').locator('li').count()).toBeLessThan(200);
  });
});
