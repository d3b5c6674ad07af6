import { expect, test } from 'vitest';
import { bundledGames, findGame } from '../games/catalog.ts';
import { playBack } from '../games/kit/playback.ts';
import { applyPatch } from '../protocol/patch.ts';
import { seenBy } from '../visualizer/replay/perspective.ts';
import { auction } from './fixtures/auction.ts';
import { recordedMatch, recordedMatches } from './support/recorded.ts';

const games = [...bundledGames, auction];

test.each(recordedMatches())('"See as" gives each viewer of $name just what the arena did', ({ log }) => {
  const game = findGame(log.game, games);
  for (const viewer of [...log.players.keys(), 'spectator'] as const) {
    const seen = seenBy(game, log, log.seeds, viewer);
    const { recorder, frames } = playBack(game, log, viewer);
    expect(seen.firstView).toEqual(recorder.firstView);
    expect(seen.frames.map(({ events }) => events)).toEqual(frames.map(({ events }) => events));
    let [shown, sent] = [seen.firstView, recorder.firstView];
    for (const [index, { patch }] of frames.entries()) {
      [shown, sent] = [applyPatch(shown, seen.frames[index].patch), applyPatch(sent, patch)];
      if (index % 7 === 0 || index === frames.length - 1) expect(shown).toEqual(sent);
    }
  }
});

test("a seat sees its own actions and notes, and only the other's time", () => {
  const log = recordedMatch('king-of-the-hill.json.gz');
  for (const report of log.frames[0].reports) report.notes = [{ text: `plan of ${report.seat}` }];
  const [frame] = seenBy(findGame(log.game), log, log.seeds, 1).frames;
  expect(new Set(log.frames[0].steps.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
  expect(new Set(frame.steps.map(({ seat }) => seat))).toEqual(new Set([1]));
  expect(frame.reports.map(({ ms }) => ms)).toEqual(log.frames[0].reports.map(({ ms }) => ms));
  expect(frame.reports.flatMap(({ notes = [] }) => notes)).toEqual([{ text: 'plan of 1' }]);
});

test('a gamelog that the rules do not lead to is refused, and not shown wrong', () => {
  const log = recordedMatch('volcanoes.json');
  log.frames.at(-1).patch = [];
  expect(() => seenBy(findGame(log.game), log, log.seeds, 0)).toThrow('do not lead to the position');
});
