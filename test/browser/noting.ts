import type { Locator, Page } from 'playwright-core';
import { cliJson, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { type Served, servedMatch } from './site.ts';

/**
 * Serves a match of a bot on the SDK, named `mine`. `body` runs before each of its actions. Unless that returns one,
 * the bot ends its turn if it can, and otherwise plays the first legal action.
 */
export async function serveNoting(game: string, body: string, ...args: string[]): Promise<Served> {
  const rules = game.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const folder = scratch({
    'mine.ts': `import { ${rules} } from 'matchyard/games/${game}';
import { play } from 'matchyard/sdk';
const highlight = (at, more) => ({ type: 'highlight', at, ...more });
const label = (at, text) => ({ type: 'label', at, text });
const arrow = (from, to) => ({ type: 'arrow', from, to });
let calls = 0;
play(${rules}, ({ view, seat, turn, legal, note }) => {
  calls++;
  ${body}
  return legal.find(({ type }) => type === 'end') ?? legal[0];
});`,
  });
  const { id } = await cliJson(folder, 'match', game, 'mine.ts', ...args, '--seed=marks', '--clock=off');
  return servedMatch((await serveCli(folder)).url, id);
}

/** Without strokes, which Playwright's own boxes include. */
export function boxOf(thing: Locator) {
  return thing.evaluate((element) => element.getBoundingClientRect().toJSON());
}

export async function middleOf(thing: Locator) {
  const { x, y, width, height } = await boxOf(thing);
  return { x: x + width / 2, y: y + height / 2 };
}

/** In pixels: the most that a side of one is from that side of the other. */
export async function misfit(one: Locator, other: Locator): Promise<number> {
  const [a, b] = [await boxOf(one), await boxOf(other)];
  return Math.max(...['left', 'right', 'top', 'bottom'].map((side) => Math.abs(a[side] - b[side])));
}

/** In pixels, between their middles. */
export async function apart(one: Locator, other: Locator): Promise<number> {
  const [a, b] = [await middleOf(one), await middleOf(other)];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The least that `measure` gives between any of `many` and `one`. */
export async function least(measure: typeof apart, many: Locator, one: Locator): Promise<number> {
  return Math.min(...(await Promise.all((await many.all()).map((each) => measure(each, one)))));
}

/** The value of a data attribute of what lies under an arrow's tip. */
export function underTip(head: Locator, attribute: string) {
  return head.evaluate((polygon: SVGPolygonElement, attribute) => {
    const { x, y } = polygon.points[0].matrixTransform(polygon.getScreenCTM());
    return document
      .elementsFromPoint(x, y)
      .map((element) => element.getAttribute(attribute))
      .find(Boolean);
  }, attribute);
}

export function marksOn(page: Page) {
  const all = (selector: string) => page.locator(`.bot-marks ${selector}`);
  return { highlights: all('.highlight'), labels: all('.label'), heads: all('.arrow .head') };
}
