import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { LineSorter } from './lines.ts';

function sorted(chunks) {
  const seen = { messages: [], output: '' };
  const sorter = new LineSorter(
    (line) => line.endsWith('"act"}') && seen.messages.push(line) > 0,
    (text) => (seen.output += text),
  );
  for (const chunk of chunks) sorter.push(chunk);
  sorter.flush();
  return seen;
}

test('messages and output come out the same however the stream is cut up', () => {
  const message = '{"type":"act"}';
  const messages = [`${message}\n`, `  ${message}\r\n`, `\ufeff${message}\n`];
  const strays = ['text\n', '\n', '  \n', '{"type":"debug"}\n', '{ "other": 1 }\n', `said ${message}\n`];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...messages, ...strays)), fc.integer({ min: 1, max: 40 }), (lines, size) => {
      const chunks = `${lines.join('')}{unfinished`.match(new RegExp(`[^]{1,${size}}`, 'g'));
      expect(sorted(chunks)).toEqual({
        messages: lines.filter((line) => messages.includes(line)).map(() => message),
        output: `${lines.filter((line) => strays.includes(line)).join('')}{unfinished`,
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a line that is too long is not held, and the next is read', () => {
  const { messages, output } = sorted(['{"type":', ' '.repeat(limits.messageBytes), '"act"}\n{"type":"act"}\n']);
  expect(messages).toEqual(['{"type":"act"}']);
  expect(output).toMatch(/^\[matchyard\] a line of over/);
});
