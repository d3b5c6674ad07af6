// What a seek costs in Chromium, in a usual Winter gamelog and in that match ten times over.
import type { Browser } from 'playwright-core';
import { inProcess } from '../../arena/balance/tables.ts';
import type { Store } from '../../arena/store/store.ts';
import { findGame } from '../../games/catalog.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { noClock } from '../../protocol/options.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { endToEnd } from '../support/long-gamelog.ts';

const rounds = 5;
const seeksARound = 20;

/** The match of the middle length among five between starters. */
async function usualMatch(store: Store): Promise<Gamelog> {
  const game = findGame('winter');
  const starter = { name: 'starter', hooks: houseBots(game.id).get('starter') };
  const logs: Gamelog[] = [];
  for (let match = 0; match < 5; match++) {
    const plan = { settings: resolveSettings(game, {}, 2), clock: noClock, seeds: matchSeeds(`bench ${match}`, 2) };
    const { summary } = await inProcess(game)([starter, starter], plan, store.writer.newLog());
    logs.push(store.matches.gamelog(summary.id));
  }
  return logs.sort((a, b) => a.turns - b.turns)[2];
}

async function opened(browser: Browser, url: string, log: Gamelog) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function cpuMs(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  await page.goto(`${url}/matches/${log.id}`);
  await page.locator('.board svg:visible').first().waitFor();
  const openMs = await cpuMs();

  /** The CPU time of the page's main thread for each of these seeks, up to the frame that shows it. */
  async function seek(turns: number[]): Promise<number> {
    const before = await cpuMs();
    await page.evaluate(`(async () => {
      const slider = document.querySelector('[aria-label=Turn]');
      for (const turn of ${JSON.stringify(turns)}) {
        slider.value = turn;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        if (document.querySelector('.details .title').textContent !== 'Turn ' + turn) throw new Error('no seek');
      }
    })()`);
    return ((await cpuMs()) - before) / turns.length;
  }
  return { turns: log.turns, megabytes: JSON.stringify(log).length / 1e6, openMs, seek, close: () => page.close() };
}

/** Both logs are taken to the same positions, in turn. `seekMs` has the usual log, then each tenth of the long one. */
export async function benchSeeking(browser: Browser, store: Store, url: string) {
  const log = await usualMatch(store);
  const longLog = endToEnd(Array(10).fill(log));
  store.writer.insert([longLog]);
  const [usual, long] = [await opened(browser, url, log), await opened(browser, url, longLog)];
  const chance = fastChance('seeks');
  const times: number[][] = Array.from({ length: 11 }, () => []);
  for (let round = 0; round <= rounds; round++) {
    const turns = Array.from({ length: seeksARound }, () => 1 + chance.int(log.turns));
    const costs = [await usual.seek(turns)];
    for (let tenth = 0; tenth < 10; tenth++) costs.push(await long.seek(turns.map((turn) => turn + tenth * log.turns)));
    // The first round warms the pages up.
    if (round > 0) for (const [index, ms] of costs.entries()) times[index].push(ms);
  }
  await Promise.all([usual.close(), long.close()]);
  return { usual, long, seekMs: times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]) };
}
