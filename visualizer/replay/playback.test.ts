import { expect, test } from 'vitest';
import { obey } from './playback.ts';

const reel = { last: 3, growing: false, durationMs: (turn) => 100 * turn };
const after = (commands, on = reel) =>
  commands.reduce((state, command) => obey(state, command, on, 5000), { turn: 0, playing: false, speed: 1 });

test.each([
  ['play starts at once', ['toggle'], 1, true],
  ['play stops at the end', ['toggle', 'tick', 'tick'], 3, false],
  ['play at the end starts again', ['last', 'toggle'], 1, true],
  ['a tick that comes after a pause does nothing', ['toggle', 'toggle', 'tick'], 1, false],
  ['a step pauses', ['toggle', 'forward'], 2, false],
  ['a change of speed does not pause', ['toggle', 'faster'], 1, true],
  ['there is nothing before the start', ['back'], 0, false],
  ['there is nothing after the end', [{ turn: 99 }, 'forward'], 3, false],
])('%s', (_, commands, turn, playing) => {
  expect(after(commands)).toMatchObject({ turn, playing });
});

test('play waits at the end of a match that is still running', () => {
  expect(after(['last', 'tick'], { ...reel, growing: true })).toMatchObject({ turn: 3, playing: true });
});

test('only a step forward is animated, for as long as the speed allows', () => {
  expect(after(['forward', 'faster', 'forward']).motion).toEqual({ startedAt: 5000, ms: 100 });
  for (const jump of ['back', 'last', { turn: 2 }]) expect(after(['forward', jump]).motion).toBeUndefined();
});

test('speed stops at its limits', () => {
  expect(after(Array(9).fill('faster')).speed).toBe(16);
  expect(after(Array(9).fill('slower')).speed).toBe(0.25);
});
