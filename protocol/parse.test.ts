import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClock, parseSettings } from './options.ts';
import { parseBotMessage } from './parse.ts';
import { Refusal } from './refusal.ts';
import { printable, printableLine, printableOutput } from './text.ts';

const join = { type: 'join', protocol: 1, game: 'volcanoes', name: 'ada' };

test.each([
  ['{', /is not JSON/],
  ['[]', /must be a JSON object/],
  ['null', /must be a JSON object/],
  ['{}', /message.type is missing/],
  [{ type: 'jion' }, /did you mean "join"/],
  [{ type: 'constructor' }, /unknown message type/],
  [{ ...join, name: undefined }, /join.name is missing/],
  [{ ...join, name: 7 }, /join.name must be string, not 7/],
  [{ ...join, name: 'x'.repeat(65) }, /join.name must not have more than 64/],
  [{ ...join, protocol: 2 }, /speaks protocol 1, not 2/],
  [{ ...join, clock: { bankMs: -1 } }, /join.clock.bankMs must be >= 1, not -1/],
  [{ ...join, opponents: ['random', 3] }, /join.opponents\[1\] must be string/],
  [{ type: 'act', id: 1 }, /act.actions is missing/],
  [{ type: 'act', id: 1, actions: Array(1001).fill({}) }, /act.actions must not have more than 1000/],
  [`{"type":"act","id":1,"actions":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /nested more than 32/],
])('bad message %# names its fault', (message, complaint) => {
  expect(() => parseBotMessage(typeof message === 'string' ? message : JSON.stringify(message))).toThrow(complaint);
});

test('a null field is an absent one', () => {
  expect(parseBotMessage(JSON.stringify({ ...join, room: null, clock: null }))).toEqual(join);
});

test('unknown fields are ignored, and brackets in a string are not nesting', () => {
  expect(parseBotMessage(JSON.stringify({ ...join, colour: `\\"${'['.repeat(99)}` }))).toMatchObject(join);
});

test('whatever is in a field, the message is accepted or refused, and nothing else is thrown', () => {
  const fields = fc.dictionary(
    fc.constantFrom('type', 'protocol', 'name', 'clock', 'seed', 'id', 'actions', 'notes'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.constantFrom('join', 'act', 'rejoin', 'resign'), fields, (type, extra) => {
      try {
        return parseBotMessage(JSON.stringify({ ...join, type, ...extra })).type === type;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('clocks and settings read as they are typed', () => {
  expect(parseClock('10+0.1')).toEqual({ bankMs: 10_000, incrementMs: 100, turnMs: null });
  expect(parseClock('.5')).toEqual({ bankMs: 500, incrementMs: 0, turnMs: null });
  expect(parseClock('off').bankMs).toBeNull();
  for (const text of ['', '10s', '0', '-1', '1e3', '10+', '99999999'])
    expect(() => parseClock(text), text).toThrow(Refusal);
  expect(parseSettings(['a=false', 'b=3', 'c=x=y'])).toEqual({ a: false, b: 3, c: 'x=y' });
});

test('text cannot drive a terminal', () => {
  expect(printable('é\t\u001b[2J\u009b\u202e\r\nb\rc')).toBe('é\t\\u001b[2J\\u009b\\u202e\nb\\u000dc');
  expect(printableOutput('\u001b[1;31mred\u001b[m\n[1m\u001b[2J')).toBe('red\n[1m\\u001b[2J');
  expect(printableLine('a\nb')).toBe('a\\u000ab');
});
