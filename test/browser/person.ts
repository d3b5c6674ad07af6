import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { placeKey } from '../../games/kit/board/places.ts';
import type { Drawing, Gesture } from '../../games/kit/board.ts';
import { type Chance, fastChance } from '../../games/kit/chance.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { choicesAfter } from '../../visualizer/play/choices.ts';
import { eventually } from './chromium.ts';

/** What has passed over the page's socket, as a bot would have kept it. */
export function overhear(page: Page) {
  const heard = { sent: [], start: undefined, ask: undefined, end: undefined, view: undefined };
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => heard.sent.push(JSON.parse(String(payload))));
    socket.on('framereceived', ({ payload }) => {
      const message = JSON.parse(String(payload));
      heard.view = message.patch ? applyPatch(heard.view, message.patch) : (message.view ?? heard.view);
      if (message.type === 'turn') heard.ask = message;
      if (message.type === 'start' || message.type === 'end') heard[message.type] = message;
    });
  });
  return heard;
}

/** Adds a seed to the page's `join`, for a test that needs a certain deal. The lobby has no field for one. */
export async function fixDeal(page: Page, seed: string) {
  await page.addInitScript((seed) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      const message = JSON.parse(String(text));
      send.call(this, message.type === 'join' ? JSON.stringify({ ...message, seed }) : text);
    };
  }, seed);
}

/** Fills in the lobby, by the labels of its fields, and sits down. */
export async function sitDown(page: Page, url: string, game: string, fields: Record<string, string> = {}) {
  const heard = overhear(page);
  await page.goto(`${url}/play?game=${game}`);
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await page.getByRole('button', { name: 'Sit down' }).click();
  return heard;
}

/** Clicks with the mouse in the middle of a highlight. */
export async function clickOpen(page: Page, place) {
  const found = await page.waitForFunction((key) => {
    const cues = [...document.querySelectorAll('.cue.open')].filter((cue) => cue.getAttribute('data-cue') === key);
    const points = cues.map((cue) => cue.querySelector('circle').getBoundingClientRect());
    const { x, y } = points.find(({ x, y }) => document.elementFromPoint(x, y)?.closest('.stage .board')) ?? {};
    return x !== undefined && { x, y };
  }, placeKey(place));
  const { x, y } = await found.jsonValue();
  await page.mouse.click(x, y);
}

export type Choose = (gestures: Gesture[], view, chance: Chance) => Gesture;

/**
 * Plays until the end by the mouse alone, and checks that each gesture sends just its actions. It gives the gestures made, and
 * how many clicks landed on the board. Open the tab with reduced motion, or it waits for every animation.
 */
export async function playByClicks(
  page: Page,
  heard: ReturnType<typeof overhear>,
  { gestures }: Pick<Drawing, 'gestures'>,
  choose: Choose = (all, _, chance) => chance.pick(all),
  { confirmsAll = false } = {},
) {
  const chance = fastChance('clicks');
  const prompt = page.getByRole('region', { name: 'Your move' });
  const made: Gesture[] = [];
  for (let answered = 0; ; answered = heard.sent.at(-1).id) {
    await eventually(() => heard.end !== undefined || heard.ask?.id > answered).toBe(true);
    if (heard.end) break;
    const { id, legal, rejected } = heard.ask;
    expect(rejected).toBeUndefined();
    await page.locator(`[data-asked="${id}"]`).waitFor();

    const all = gestures(legal, heard.view, heard.start.seat);
    const gesture = choose(all, heard.view, chance);
    await page.keyboard.press('Escape');
    for (const place of gesture.clicks) await clickOpen(page, place);
    if (confirmsAll || !choicesAfter(all, gesture.clicks).certain) {
      await prompt.getByRole('button', { name: gesture.label, exact: true }).first().click();
    }
    await eventually(() => heard.sent.at(-1)).toEqual({ type: 'act', id, actions: gesture.actions });
    made.push(gesture);
  }
  await page.getByRole('link', { name: 'Study the replay' }).waitFor();
  expect(heard.end.status).toBe('finished');
  expect(heard.end.result.reason).not.toMatch(/^(timeout|crash|illegal|resign)/);
  return { made, clicks: made.flatMap(({ clicks }) => clicks).length };
}
