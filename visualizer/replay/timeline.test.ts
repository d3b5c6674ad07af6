import { expect, test } from 'vitest';
import { Timeline } from './timeline.ts';

const logOf = (frames) => ({ players: [{}, {}], clock: { bankMs: 1000 }, firstView: { count: 0, map: [1] }, frames });
const counting = (length) =>
  Array.from({ length }, (_, index) => ({
    events: [{ event: index + 1 }],
    patch: [{ op: 'replace', path: '/count', value: index + 1 }],
    reports: [],
  }));

test('any turn can be reached from any other, and views share what did not change', () => {
  const timeline = new Timeline(logOf(counting(200)));
  for (const turn of [70, 0, 200, 31, 32, 33, 199, 64, 1]) {
    const { view, previous, events } = timeline.sceneAt(turn);
    expect([previous.count, view.count, events]).toEqual(turn === 0 ? [0, 0, []] : [turn - 1, turn, [turn]]);
    expect(view.map).toBe(timeline.log.firstView.map);
  }
});

test('a seek in a long match does not start from the beginning again', () => {
  let reads = 0;
  const watched = (frame) => Object.defineProperty({ ...frame }, 'patch', { get: () => ++reads && frame.patch });
  const timeline = new Timeline(logOf(counting(10_000).map(watched)));
  reads = 0;
  expect(timeline.viewAt(9001).count).toBe(9001);
  expect(reads).toBeLessThan(32);

  const longer = { ...timeline.log, frames: [...timeline.log.frames, watched(counting(10_001).at(-1))] };
  reads = 0;
  expect(new Timeline(longer, timeline).viewAt(10_001).count).toBe(10_001);
  expect(reads).toBeLessThan(32);
  expect(new Timeline({ ...longer, firstView: { count: 0, map: [2] } }, timeline).viewAt(9001).map).toEqual([2]);
});

test('a damaged patch spoils only the turns from there on', () => {
  const frames = counting(50);
  frames[40].patch = [{ op: 'remove', path: '/missing' }];
  const timeline = new Timeline(logOf(frames));
  expect(() => timeline.viewAt(45)).toThrow('/missing');
  expect(timeline.viewAt(40).count).toBe(40);
});

test("a seat's time adds up, and stands still while others move", () => {
  const frames = counting(3);
  frames[0].reports = [{ seat: 0, ms: 30, bankMs: 970 }];
  frames[2].reports = [{ seat: 0, ms: 20, bankMs: 950 }];
  const timeline = new Timeline(logOf(frames));
  expect([0, 1, 2, 3].map((turn) => Object.values(timeline.timeAt(turn, 0)))).toEqual([
    [1000, 0],
    [970, 30],
    [970, 30],
    [950, 50],
  ]);
  expect(new Timeline(logOf(counting(3))).timeAt(3, 0)).toEqual({ leftMs: null, usedMs: null });
});
