import { expect, test } from 'vitest';
import { landmarksOf } from './landmarks.ts';

const rules = { id: 'g', title: 'G', describe: (level) => `level ${level}`, importance: (level) => level };
const logOf = (levels) => ({
  frames: levels.map((level) => ({ steps: [], reports: [], events: [{ event: 0 }, { event: level }] })),
});
const marked = (log) => landmarksOf({ log, rules }).map(({ turn, text }) => `${turn} ${text}`);

test('events above level 1 are marked, and a level that would crowd the timeline is left out', () => {
  expect(marked(logOf([1, 2, 0, 3]))).toEqual(['2 level 2', '4 level 3']);
  expect(marked(logOf([4, ...Array(40).fill(2), 3]))).toEqual(['1 level 4', '42 level 3']);
  expect(marked(logOf(Array(40).fill(2)))).toHaveLength(40);
});

test('a forfeit outranks a rejection, and that an event, however long the match', () => {
  const log = logOf(Array(5000).fill(2));
  log.frames[1000].reports = log.frames[3000].reports = [{ seat: 1, rejected: [{ action: '', reason: 'no' }] }];
  log.frames[3001].steps = [{ seat: 1, cause: 'resign', detail: 'it left' }];
  const landmarks = marked(log);
  expect(landmarks.length).toBeLessThan(125);
  expect(landmarks.filter((text) => !text.includes('level'))).toEqual([
    '1001 Seat 1 was refused: no.',
    '3002 Seat 1 forfeits: it left.',
  ]);
});
