import { expect, test } from 'vitest';
import { formatInstant, parseDeadline } from './deadline.ts';

test.each([
  '2027-03-14T17:00:00Z',
  '2027-03-14T17:00:00.000z',
  '2027-03-14 17:00 UTC',
  '2027-03-14  12:00 -05:00',
  '2027-03-14 12:00 UTC\u22125',
  '2027-03-14 9:00-0800',
  '2027-03-14 22:30 GMT+5:30',
  '2027-03-14 24:00 +07',
])('%s is five in the afternoon, UTC', (text) => {
  expect(formatInstant(parseDeadline(text))).toBe('2027-03-14 17:00 UTC');
});

test.each([
  ['2027-03-14 12:00', /needs its zone/],
  ['2027-03-14', /is not a deadline/],
  ['14/03/2027 12:00 UTC', /is not a deadline/],
  ['2027-03-14 5:00 PM UTC', /is not a deadline/],
  ['2027-03-14 12:00 CST', /is not a deadline/],
  ['2027-02-30 12:00 UTC', /no such date/],
  ['2027-13-01 12:00 UTC', /no such date/],
  ['2027-03-14 12:61 UTC', /no such date/],
])('%s is refused', (text, message) => {
  expect(() => parseDeadline(text)).toThrow(message);
});
