import { expect, test } from 'vitest';
import { volcanoes } from '../../games/volcanoes/index.ts';
import { connect } from '../../sdk/index.ts';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { eventually, inChromium } from './chromium.ts';
import { boardOn, servedMatch, turnOn } from './site.ts';

const markup = (word) => `<img src=x><b id=injected>${word}</b>`;

const crashingBot = `
import { volcanoes } from 'matchyard/games/volcanoes';
import { play } from 'matchyard/sdk';

play(volcanoes, async ({ turn, legal, note, act }) => {
  if (turn > 1) {
    const stack = '    at somewhere\\n'.repeat(30);
    process.stderr.write('\\x1b[31mTypeError: ${markup('oops')}\\x1b[0m\\n' + stack, () => process.exit(7));
    return new Promise(() => {});
  }
  console.log('${markup('printed')}');
  await act({ tile: 'N99' });
  note('${markup('noted')}');
  return legal[0];
});
`;

inChromium('what the bots did', (newTab) => {
  test("a crash's reason, exit code and last output show at once, and all that a bot says stays text", async () => {
    const folder = scratch({ 'bot.ts': crashingBot });
    const name = '<i>ann';
    const { id } = await cliJson(folder, 'match', 'volcanoes', `${name}=bot.ts`, 'random');
    const [{ url }, { page }] = await Promise.all([serveCli(folder), newTab()]);
    const injected = page.locator('#injected, i, img[src=x]');
    await page.goto(url);
    await page.getByRole('link', { name }).waitFor();
    expect(await injected.count()).toBe(0);

    await page.goto(`${url}/matches/${id}`);
    const result = page.getByLabel('Result');
    expect(await result.textContent()).toMatch(/random \(Orange\) won.*Blue crashed on turn 4.*<i>ann .*code 7/);
    expect(await result.locator('pre').textContent()).toContain(markup('printed'));
    expect(await result.locator('strong').textContent()).toBe(`TypeError: ${markup('oops')}`);
    const [output, error] = [await result.locator('pre').boundingBox(), await result.locator('strong').boundingBox()];
    expect(Math.abs(error.y - output.y), 'the output opens at the error').toBeLessThan(10);
    expect(await turnOn(page)).toBe(0);

    await page.getByRole('link', { name: 'find rejected action' }).click();
    const details = page.getByLabel('What happened');
    expect(await details.locator('.rejected').textContent()).toContain('N99');
    expect(await details.locator('blockquote').textContent()).toContain(markup('noted'));
    expect(await details.locator('pre').textContent()).toContain(markup('printed'));
    expect(await page.getByLabel('Players').textContent()).toMatch(/<i>ann[\d.]+ s left.*s used/);
    expect(await injected.count()).toBe(0);

    expect(await result.locator('pre').isVisible(), 'the report makes room for the turns before it').toBe(false);
    await result.getByRole('link', { name: '4' }).click();
    await result.getByText(`matchyard rerun ${id} BOT --seat 0`).waitFor();
    expect(await details.textContent()).toContain('Blue forfeits');
  });

  test('a running match is followed to its end, and only then shows its notes', async () => {
    const [{ url }, { page }] = await Promise.all([serveCli(scratch()), newTab()]);
    async function turn({ turn, match, legal, note }) {
      note('my secret plan');
      if (turn === 4) {
        await page.goto(`${url}/matches/${match}?turn=1`);
        await page.getByText('In play').waitFor();
        expect(await page.getByLabel('What happened').textContent()).toBe('Turn 1Blue places a volcano on N07.');
        await page.goto(`${url}/matches/${match}`);
        await page.getByLabel('Pause').waitFor();
        expect(await page.getByLabel('Turn').inputValue()).toBe('3');
      }
      return legal[0];
    }
    const clock = { bankMs: 60_000 };
    const { match } = await connect(volcanoes, turn, { server: url, seat: 0, opponents: ['random'], clock });

    await page.getByText('my secret plan').waitFor();
    await page.keyboard.press('End');
    await eventually(() => boardOn(page)).toEqual((await servedMatch(url, match)).boards.at(-1));
  });
});
