import type { Page } from 'playwright-core';
import { tileNames } from '../../games/volcanoes/index.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { cliJson, root, serveCli } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

export interface Served {
  /** The server's address, and that of the replay. */
  url: string;
  replay: string;
  log: Gamelog;
  /** The board at each turn, worked out from the gamelog. */
  boards: number[][];
  /** From turn 0, which has no events. */
  turns: { view: unknown; events: unknown[] }[];
}

export async function servedMatch(url: string, id: string): Promise<Served> {
  const log = (await (await fetch(`${url}/api/matches/${id}/gamelog`)).json()) as Gamelog;
  const turns: Served['turns'] = [{ view: log.firstView, events: [] }];
  for (const { patch, events } of log.frames) {
    turns.push({ view: applyPatch(turns.at(-1).view, patch), events: events.map(({ event }) => event) });
  }
  const boards = turns.map(({ view }) => (view as { board: number[] }).board);
  return { url, replay: `${url}/matches/${id}`, log, boards, turns };
}

/** Serves the designers' three games, and gives the first: 26 turns, which Orange wins. */
export async function servePublished(): Promise<Served> {
  const folder = scratch();
  const [{ id }] = await cliJson(folder, 'import', `${root}games/volcanoes/fixtures/published.tsv`);
  return servedMatch((await serveCli(folder)).url, id);
}

/** The board as a reader of the flat map sees it: by each tile's name, its digit and its colour. */
export async function boardOn(page: Page): Promise<(number | undefined)[]> {
  const read = await page.locator('.map > g > .label').evaluateAll((labels) =>
    labels.map((label): [string, number] => {
      const level = Number(label.querySelector('.badge').textContent);
      return [label.querySelector('.name').textContent, label.classList.contains('seat-1') ? -level : level];
    }),
  );
  const levels = new Map(read);
  return tileNames.map((name) => levels.get(name));
}

/** Waits for a game's own board, in place of the state inspector. */
export async function boardDrawn(page: Page): Promise<void> {
  await page.locator('.board svg:visible').first().waitFor();
}

export async function turnOn(page: Page): Promise<number> {
  return Number(await page.getByRole('slider', { name: 'Turn', exact: true }).inputValue());
}
