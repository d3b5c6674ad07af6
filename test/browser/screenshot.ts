// Draws the README's picture from the real product: `npm run screenshot`.
import { chromium } from 'playwright-core';
import { readMatches, storeMatches } from '../../arena/records/import.ts';
import { stderrLogger } from '../../arena/server/logger.ts';
import { startServer } from '../../arena/server/server.ts';
import { inMemory } from '../../arena/store/database.ts';
import { openStore } from '../../arena/store/store.ts';
import { bundledGames } from '../../games/catalog.ts';
import { launchOptions } from './launch.ts';

const store = openStore(inMemory);
const logs = await readMatches('games/volcanoes/fixtures/published.tsv', { games: bundledGames, warn: console.error });
const [{ summary }] = storeMatches(store, logs);
const server = await startServer({ store, logger: stderrLogger('warn'), port: 0 });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
  await page.goto(`${server.url}/matches/${summary.id}?turn=${summary.turns}`, { waitUntil: 'networkidle' });
  await page.getByLabel('Globe').waitFor();
  await page.screenshot({ path: 'docs/replay.png' });
} finally {
  await browser.close();
  await server.close();
}
