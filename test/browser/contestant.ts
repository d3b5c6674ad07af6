import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Tab } from './chromium.ts';

/** Signs in as a person does, and waits for the page that it leads to. */
export async function signIn(page: Page, url: string, token: string) {
  await page.goto(`${url}/contest/sign-in`);
  await page.getByLabel('Token').fill(token);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/contest\/(team|organiser)$/);
}

export const button = (page: Pick<Page, 'getByRole'>, name: string) => page.getByRole('button', { name, exact: true });

export const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Gives the refusal that is shown in this place, and takes the browser's own report of it out of the tab's errors. */
export async function refusalIn(place: Pick<Page, 'getByRole'>, { errors }: Tab, status: number) {
  const text = await place.getByRole('alert').textContent();
  await expect.poll(() => errors).toEqual([expect.stringContaining(`status of ${status}`)]);
  errors.length = 0;
  return text;
}
