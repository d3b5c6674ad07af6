import { expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { playBack, verifyGamelog } from './playback.ts';
import { playAtRandom } from './random-play.ts';

const played = () => structuredClone(playAtRandom(auction, { settings: { rounds: 3 }, seats: 3, seed: 'playback' }));

test.each([
  ['another seed', (log) => (log.seeds.chance = 'other'), /the first view differs at \/hands/],
  [
    'an illegal action',
    (log) => (log.frames[0].steps[0].action = { type: 'roll' }),
    /turn 1: seat 0 may not play {"type":"roll"}/,
  ],
  [
    'a changed view',
    (log) => log.frames[1].patch.push({ op: 'replace', path: '/scores/0', value: -7 }),
    /turn 2: the view differs at \/scores\/0/,
  ],
  ['a changed die', (log) => (log.frames[0].events[0].event.dice[0] = 7), /turn 1: the list of events differs/],
  ['another winner', (log) => (log.result.ranks = [3, 3, 3]), /the result differs at \/ranks/],
  ['a missing frame', (log) => log.frames.pop(), /its steps do not end the match/],
  ['an extra frame', (log) => log.frames.push(log.frames[0]), /after the end of the match/],
])('verify finds %s', (_, tamper, complaint) => {
  const log = played();
  verifyGamelog(auction, log);
  tamper(log);
  expect(() => verifyGamelog(auction, log)).toThrow(complaint);
});

test("seeds and actions give any seat's view, and only the events that it saw", () => {
  const audiences = (who) =>
    new Set(
      playBack(auction, played(), who).frames.flatMap(({ events }) => events.map(({ to }) => String(to ?? 'all'))),
    );
  expect(audiences('referee')).toEqual(new Set(['all', '0', '1', '2']));
  expect(audiences(1)).toEqual(new Set(['all', '1']));
  expect(audiences('spectator')).toEqual(new Set(['all']));
  expect(playBack(auction, played(), 1).recorder.firstView.hands.map(({ seat }) => seat)).toEqual([1]);
});
