import { expect, test } from 'vitest';
import { passagesOf } from './passages.ts';

test("Python's stack has its source lines above the error, and no text is lost", () => {
  const output = `thinking
Traceback (most recent call last):
  File "/home/ann/projects/contest/bot.py", line 3, in best
    return scored[0]
           ~~~~~~^^^
IndexError: list index out of range`;
  const passages = passagesOf(output);
  expect(passages).toMatchObject([
    { kind: 'plain' },
    { kind: 'frame', folder: '/home/ann/projects/contest', after: '/bot.py", line 3, in best\n' },
    { kind: 'source', indent: 4, caret: 13 },
    { kind: 'error' },
  ]);
  expect(passages.map(({ text }) => text).join('')).toBe(output);
});

test.each([
  ['    at best (mybot/bot.ts:12:21)', ''],
  ['    at async Client.run (file:///home/ann/contest/bot.js:1:2)', 'file:///home/ann/contest'],
  ['    at async C:\\Users\\ann\\my contest\\bot.js:1:2', 'C:\\Users\\ann\\my contest'],
])('only a long folder is spared in %s', (line, folder) => {
  expect(passagesOf(line)).toMatchObject([{ kind: 'frame', folder }]);
});
