import { expect, test } from 'vitest';
import { Timeline } from '../timeline.ts';
import { pathOf, sharedRange } from './plot.ts';
import { measuresOf } from './series.ts';

function charted(length, reportsAt = (_turn) => []) {
  const frames = Array.from({ length }, (_, index) => ({
    patch: [{ op: 'replace', path: '/count', value: index + 1 }],
    reports: reportsAt(index + 1),
  }));
  const timeline = new Timeline({ players: [{}, {}], clock: {}, firstView: { count: 0 }, frames });
  const measures = ({ count }) => ({ Food: [count, count === 1 ? null : -count], Cold: 2 * count });
  return Object.fromEntries(measuresOf(timeline, { measures }).map((measure) => [measure.name, measure.series()]));
}

test('a measure has a line for each seat or one for the match, with a gap where the view hides it', () => {
  const { Food, Cold, ...others } = charted(2);
  expect(others).toEqual({});
  expect(Cold.map(({ seat, samples }) => [seat, samples.map(([, value]) => value)])).toEqual([[undefined, [0, 2, 4]]]);
  expect(sharedRange(Food)).toEqual([-2, 2]);
  expect(pathOf(Food[1], 2, [-2, 2])).toBe('M0.00 50.00h0M100.00 100.00h0');
});

test('a long match is sampled, and still reads exactly at any turn and shows its one slow turn', () => {
  const all = charted(5001, (turn) => [{ seat: 0, ms: turn === 1234 ? 900 : 1, bankMs: null }]);
  const [[food], [time, ...others]] = [all.Food, all['Thinking time']];
  expect(Math.max(food.samples.length, time.samples.length)).toBeLessThanOrEqual(401);
  expect([food.valueAt(1233), food.samples.at(-1)]).toEqual([1233, [5001, 5001]]);
  expect(time.samples).toContainEqual([1234, 900]);
  expect([others, all['Time left']]).toEqual([[], undefined]);
});

test('evaluations stand until the next, and get their own scales when bots count in different units', () => {
  const notes = (...evaluations) => evaluations.map((evaluation) => ({ search: { evaluation } }));
  const series = charted(4, (turn) => [
    { seat: turn % 2, ms: 1, notes: turn % 2 ? notes(9, 0.1 * turn, 'high') : notes(500 * turn) },
  ])['Bots’ evaluations'];
  expect([0, 1, 2].map(series[1].valueAt)).toEqual([null, 0.1, 0.1]);
  expect(sharedRange(series, true)).toBeUndefined();
});
