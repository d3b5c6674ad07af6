import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Fails on any of axe's default rules, with the elements at fault. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 5).map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(faults).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}

/** The page as it stands passes axe in light and dark, and fits a phone's width. */
export async function expectFinished(page: Page) {
  const size = page.viewportSize();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(size);
}
