import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameText, messageText } from './json-text.ts';

const json = fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fc.constantFrom('"', '\\', '\ud800', Number.NaN, -0));
const [count, ms, some] = [fc.nat(), fc.double(), <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 })];
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const patch = some(fc.record({ op: fc.constantFrom('add', 'remove'), path: fc.string(), value: maybe(json) }));
const settings = { seed: 3, numRuns: 300 };

test('a frame is written as JSON.stringify writes it', () => {
  const step = fc.oneof(
    fc.record({ seat: count, action: json, ms }),
    fc.record({ seat: count, cause: fc.constant('crash'), detail: fc.string() }),
  );
  const report = fc.record({
    seat: count,
    ms,
    bankMs: fc.option(ms),
    notes: maybe(some(json)),
    output: maybe(fc.string()),
  });
  const events = some(fc.record({ event: json, to: maybe(some(count)) }));
  const frames = fc.record({ turn: count, steps: some(step), events, patch, reports: some(report) });
  fc.assert(
    fc.property(frames, (frame) => void expect(frameText(frame)).toBe(JSON.stringify(frame))),
    settings,
  );
});

test('so is a turn or an update, however often', () => {
  const news = (type, rest) =>
    [{ view: json }, { patch }].map((change) =>
      fc.record({
        type: fc.constant(type),
        turn: count,
        ...change,
        events: some(json),
        answered: count,
        applied: count,
        ...rest,
      }),
    );
  const legal = maybe(some(fc.oneof(json, json.map(Object.freeze))));
  const asking = { id: count, timeMs: fc.option(count), chargedMs: ms, rejected: maybe(json), legal };
  fc.assert(
    fc.property(fc.oneof(...news('update', {}), ...news('turn', asking)), (message) => {
      const expected = JSON.parse(JSON.stringify(message));
      expect([messageText(message), messageText(message)].map((text) => JSON.parse(text))).toEqual([
        expected,
        expected,
      ]);
    }),
    settings,
  );
});

test('an action that is frozen only at the top is written afresh', () => {
  const action = Object.freeze({ to: { x: 1 } });
  const sent = () =>
    JSON.parse(messageText({ type: 'turn', id: 1, turn: 1, events: [], timeMs: null, legal: [action] })).legal;
  expect(sent()).toEqual([{ to: { x: 1 } }]);
  action.to.x = 2;
  expect(sent()).toEqual([{ to: { x: 2 } }]);
});
