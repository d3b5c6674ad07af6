import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { launchOptions } from './launch.ts';

const { executablePath } = launchOptions;
const missing = 'Chromium is not on PATH, and CHROMIUM is not set';

export interface Tab {
  page: Page;
  /** What the page has logged as errors, thrown, or asked of other hosts. A test that expects some takes them out. */
  errors: string[];
}

/** Waits for `read` to give what is expected of it. */
export function eventually<T>(read: () => T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout: 15_000, interval: 25 });
}

/** A suite whose tests open tabs, and fail if a tab is left with errors. Without Chromium it is skipped, but not in CI. */
export function inChromium(title: string, define: (newTab: (options?: BrowserContextOptions) => Promise<Tab>) => void) {
  const skipped = !executablePath && process.env.CI !== 'true';
  describe.skipIf(skipped)(skipped ? `${title} (${missing})` : title, () => {
    let browser: Browser | undefined;
    const tabs: Tab[] = [];

    beforeAll(async () => {
      if (!executablePath) throw new Error(missing);
      browser = await chromium.launch(launchOptions);
    });
    afterAll(() => browser?.close());
    afterEach(async () => {
      const used = tabs.splice(0);
      await Promise.all(used.map(({ page }) => page.close()));
      expect(used.flatMap(({ errors }) => errors)).toEqual([]);
    });

    define(async (options) => {
      const page = await (browser as Browser).newPage({ viewport: { width: 1366, height: 768 }, ...options });
      const errors: string[] = [];
      page.setDefaultTimeout(15_000);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('request', (request) => {
        const { hostname } = new URL(request.url());
        if (!['', '127.0.0.1', 'localhost'].includes(hostname)) errors.push(`the page asked another host: ${hostname}`);
      });
      tabs.push({ page, errors });
      return { page, errors };
    });
  });
}
