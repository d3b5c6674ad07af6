// The visualizer's three targets, of seeking, the match list and the first page: `npm run bench:visualizer`.
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { stderrLogger } from '../../arena/server/logger.ts';
import { startServer } from '../../arena/server/server.ts';
import { inMemory } from '../../arena/store/database.ts';
import { openStore } from '../../arena/store/store.ts';
import { launchOptions } from '../browser/launch.ts';
import { recordedMatches } from '../support/recorded.ts';
import { check } from './check.ts';
import { benchMatchList } from './match-list.ts';
import { benchSeeking } from './seeking.ts';

/** All that a browser with no cache fetches for a page, the API's answers too, each gzipped. */
async function kilobytesOf(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'starter' }).first().waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

const store = openStore(inMemory);
const server = await startServer({ store, logger: stderrLogger('warn'), port: 0 });
const browser = await chromium.launch(launchOptions);
console.log(
  `Node ${process.version} and Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}.\n`,
);
try {
  const { usual, long, seekMs } = await benchSeeking(browser, store, server.url);
  for (const { turns, megabytes, openMs } of [usual, long]) {
    console.log(
      `        Winter, ${turns} turns in ${megabytes.toFixed(1)} MB: ${Math.round(openMs)} ms of CPU to open`,
    );
  }
  const [usualMs, ...tenths] = seekMs;
  const worst = Math.max(...tenths);
  const figures = `${usualMs.toFixed(1)} ms, and ${Math.min(...tenths).toFixed(1)} to ${worst.toFixed(1)} ms by tenth`;
  check(worst <= 2 * usualMs, `a seek in the longer costs at most twice as much: ${figures}`);

  const matches = recordedMatches().map(({ log }) => log);
  store.writer.insert(Array.from({ length: 50 }, (_, at) => ({ ...matches[at % matches.length], id: `page-${at}` })));
  const kilobytes = await kilobytesOf(browser, server.url);
  check(kilobytes < 150, `the first page, with 50 matches, is under 150 KB gzipped: ${kilobytes.toFixed(0)} KB`);
} finally {
  await browser.close();
  await server.close();
}

console.log('\nCPU time of a request, with 100 matches and with 100,000:');
for (const { name, smallMs, largeMs, ratio, target } of await benchMatchList()) {
  const claim = `${name}: ${smallMs.toFixed(2)} and ${largeMs.toFixed(2)} ms, ${ratio.toFixed(2)} times`;
  if (target === undefined) console.log(`        ${claim}`);
  else check(ratio <= target, `${claim} (at most ${target})`);
}
