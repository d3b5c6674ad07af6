// Draws the pictures of the README and the rule books from the real product: `npm run screenshot`.
import { chromium } from 'playwright-core';
import { inProcess } from '../../arena/balance/tables.ts';
import { readMatches, storeMatches } from '../../arena/records/import.ts';
import { resolveEntrant, withDistinctNames } from '../../arena/runner/entrants.ts';
import { stderrLogger } from '../../arena/server/logger.ts';
import { startServer } from '../../arena/server/server.ts';
import { inMemory } from '../../arena/store/database.ts';
import { openStore } from '../../arena/store/store.ts';
import { structureOf } from '../../arena/tournament/structure.ts';
import { playTournament } from '../../arena/tournament/tournament.ts';
import { bundledGames, findGame } from '../../games/catalog.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { defaultClock, noClock } from '../../protocol/options.ts';
import type { Settings } from '../../protocol/values.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { drawContest } from './contest-pictures.ts';
import { launchOptions } from './launch.ts';

/** Each picture is of the first turn, in matches between starters, that has all of these events. */
const boards: { id: string; seats?: number; settings: Settings; events: string[] }[] = [
  { id: 'king-of-the-hill', settings: { debrisFields: true }, events: ['shot', 'intercept', 'debris', 'drift'] },
  { id: 'snow-fight', settings: {}, events: ['throw', 'drop', 'take', 'move'] },
  { id: 'winter', settings: {}, events: ['score', 'death', 'attack', 'pickUp'] },
  { id: 'ascension', seats: 4, settings: {}, events: ['complete', 'event', 'row', 'level'] },
];

const store = openStore(inMemory);

async function addressOf({ id, seats = 2, settings, events }: (typeof boards)[number]): Promise<string> {
  const game = findGame(id);
  const starter = { name: 'starter', hooks: houseBots(id).get('starter') };
  for (let match = 0; match < 20; match++) {
    const plan = {
      settings: resolveSettings(game, settings, seats),
      clock: noClock,
      seeds: matchSeeds(`picture ${match}`, seats),
    };
    const { summary } = await inProcess(game)(Array(seats).fill(starter), plan, store.writer.newLog());
    const underWay = store.matches.gamelog(summary.id).frames.slice(0, -1);
    const frame = underWay.find((it) => events.every((type) => it.events.some(({ event }) => event.type === type)));
    if (frame) return `/matches/${summary.id}?turn=${frame.turn}`;
  }
  throw new Error(`no turn of ${id} has all of ${events.join(', ')}`);
}

const logs = await readMatches('games/volcanoes/fixtures/published.tsv', { games: bundledGames, warn: console.error });
const [{ summary }] = storeMatches(store, logs);
const volcanoes = findGame('volcanoes');
const entrants = withDistinctNames(
  [...Array(10).fill('starter'), 'random', 'random'].map((bot) => resolveEntrant(bot, volcanoes.id)),
);
const structure = structureOf(volcanoes, entrants.length, { format: 'elimination', lives: 2 });
const cup = { id: 'spring-cup', game: volcanoes, entrants, structure, settings: resolveSettings(volcanoes, {}, 2) };
await playTournament(store, { ...cup, clock: defaultClock, seed: 'picture', startupMs: null }, { jobs: 1 });

const field = withDistinctNames(
  ['starter', 'starter', 'starter', 'starter'].map((bot) => resolveEntrant(bot, volcanoes.id)),
);
const league = {
  ...cup,
  id: 'league',
  entrants: field,
  structure: structureOf(volcanoes, field.length, { games: 100 }),
};
await playTournament(store, { ...league, clock: defaultClock, seed: 'openings', startupMs: null }, { jobs: 1 });

const server = await startServer({ store, logger: stderrLogger('warn'), port: 0 });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
  await page.goto(`${server.url}/matches/${summary.id}?turn=${summary.turns}`, { waitUntil: 'networkidle' });
  await page.getByLabel('Globe').waitFor();
  await page.screenshot({ path: 'docs/replay.png' });

  await page.goto(`${server.url}/games/volcanoes/openings?move=N01`, { waitUntil: 'networkidle' });
  await page.screenshot({ path: 'docs/openings.png' });

  await page.goto(server.url + (await addressOf(boards[2])), { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Inspect' }).click();
  const places = page.getByLabel('Place', { exact: true });
  await places.selectOption(
    await places
      .locator('option', { hasText: /^Blue \d/ })
      .first()
      .getAttribute('value'),
  );
  await page.screenshot({ path: 'docs/study.png' });

  await page.goto(`${server.url}/play?game=snow-fight`);
  await page.getByRole('button', { name: 'Sit down' }).click();
  // Both kids come in, and then one is chosen.
  for (const asked of [1, 2, 3]) {
    await page.locator(`[data-asked="${asked}"]`).waitFor();
    const cue = asked < 3 ? '.cue.open[data-cue*="q"]' : '.cue.open[data-cue="0"]';
    const { x, y } = await page.locator(`${cue} circle`).last().boundingBox();
    await page.mouse.click(x, y);
  }
  await page.locator('.cue.chosen').first().waitFor();
  await page.screenshot({ path: 'docs/play.png' });

  await page.goto(`${server.url}/tournaments/${cup.id}/projector`);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByText('Turn 11').waitFor();
  await page.keyboard.press('Space');
  await page.screenshot({ path: 'docs/projector.png' });
  await page.emulateMedia({ colorScheme: 'light' });

  await page.setViewportSize({ width: 1160, height: 1200 });
  await page.goto(`${server.url}/tournaments/${cup.id}`, { waitUntil: 'networkidle' });
  await page.screenshot({ path: 'docs/tournament.png' });

  await page.setViewportSize({ width: 1600, height: 900 });
  for (const board of boards) {
    await page.goto(server.url + (await addressOf(board)), { waitUntil: 'networkidle' });
    await page.getByLabel('Board', { exact: true }).screenshot({ path: `games/${board.id}/board.png` });
  }

  await drawContest(page);
} finally {
  await browser.close();
  await server.close();
}
