import { describe, expect, test } from 'vitest';
import { byeCounts, countsOf, everyField, expectSound } from '../../../test/support/fields.ts';
import { atRandom, newSchedule, playOut, ranksBy } from '../../../test/support/simulation.ts';
import { range } from '../meetings.ts';
import { livesAfter } from './lives.ts';

const bySeed = ({ bots }) => ranksBy(bots.map((bot) => -bot));
const allDrawn = ({ bots }) => bots.map(() => 1);

function knockout(count, options, ranksOf) {
  const schedule = playOut(newSchedule(count, { format: 'elimination', ...options }), ranksOf);
  const held = schedule.meetings.filter(({ bots }) => bots.length > 1);
  return { schedule, held, ...livesAfter(schedule.structure, schedule.meetings) };
}

// The first two are from the tests of brackets-manager.js (github.com/Drarig29/brackets-manager.js).
test.each([
  { count: 16, secondFinal: false, meetings: 30, winnersRounds: 4, losersRounds: 6 },
  { count: 8, secondFinal: true, meetings: 15, winnersRounds: 3, losersRounds: 4 },
  { count: 8, secondFinal: false, meetings: 14, winnersRounds: 3, losersRounds: 4 },
])('double elimination has its published shape: %j', ({ count, secondFinal, ...published }) => {
  const firstFinal = 2 * count - 3;
  const upset = (slot) => (secondFinal && slot.number === firstFinal ? ranksBy(slot.bots) : bySeed(slot));
  const { held } = knockout(count, { lives: 2, games: 1 }, upset);
  const roundsOf = (bracket) => new Set(held.filter((own) => own.bracket === bracket).map(({ round }) => round)).size;
  expect({ meetings: held.length, winnersRounds: roundsOf(0), losersRounds: roundsOf(1) }).toEqual(published);
});

test('the top seeds get the byes, and meet last', () => {
  const { meetings } = knockout(6, {}, bySeed).schedule;
  expect(meetings.map(({ round, bots }) => `${round}: ${bots.join('')}`)).toEqual([
    '1: 0',
    '1: 34',
    '1: 1',
    '1: 25',
    '2: 03',
    '2: 12',
    '3: 01',
  ]);
});

describe.each([2, 3, 4, 5])('in every field of up to 65, with %i seats', (seats) => {
  test.each([1, 2, 3, 5])('each bot but one goes out on losing %i, and plays no more but to fill a final', (lives) => {
    for (const count of everyField(seats)) {
      const { schedule, held, decisions, alive } = knockout(
        count,
        { seats, lives, games: 1 + (count % 3) },
        atRandom(count),
      );
      expectSound(schedule);
      const lost = Array(count).fill(0);
      for (const meeting of held) {
        const ghosts = meeting.bots.filter((bot) => lost[bot] >= lives);
        if (seats === 2 || meeting.bracket !== undefined) expect(ghosts).toEqual([]);
        if (seats === 2 && meeting.bracket !== undefined)
          expect(meeting.bots.map((bot) => lost[bot])).toEqual([meeting.bracket, meeting.bracket]);
        for (const bot of decisions.get(meeting).losers) lost[bot]++;
      }
      expect(range(count).filter((bot) => lost[bot] !== lives)).toEqual(alive);
      expect(alive).toHaveLength(1);
      expect(lost[alive[0]]).toBeLessThan(lives);
      if (seats === 2) expect(held.length).toBe(lives * (count - 1) + lost[alive[0]]);
    }
  });

  test('when the better seed always wins, the top two meet in the final', () => {
    for (const count of everyField(seats)) {
      for (const lives of [1, 2]) {
        const { held, alive } = knockout(count, { seats, lives, games: 1 }, bySeed);
        expect([alive, held.at(-1).bots], `${count}`).toEqual([[0], expect.arrayContaining([0, 1])]);
      }
    }
  });

  test('when every match is drawn it still ends, after two tie-breaks a meeting, and the top seed wins', () => {
    for (const count of everyField(seats)) {
      const { held, decisions, alive } = knockout(count, { seats }, allDrawn);
      expect(alive).toEqual([0]);
      for (const meeting of held) {
        expect([meeting.slots.length, decisions.get(meeting).decidedBy]).toEqual([3 * seats, 'seed']);
        expect(new Set(meeting.slots.map(({ bots }) => String(bots))).size).toBe(seats === 2 ? 2 : 2 * seats);
        expect(new Set(meeting.slots.map(({ layout }) => layout)).size).toBe(3);
      }
    }
  });
});

test('with one life, no bot has a second bye', () => {
  for (const count of everyField(2)) {
    const byes = byeCounts(knockout(count, {}, atRandom(count)).schedule);
    expect(byes).toEqual(countsOf(count, range(2 ** Math.ceil(Math.log2(count)) - count)));
  }
});

test('a tie-break that is won decides the meeting, against the seeding', () => {
  const { held, decisions, alive } = knockout(2, {}, (slot) => (slot.number < 2 ? [1, 2] : ranksBy(slot.bots)));
  expect([held[0].slots.length, decisions.get(held[0]).decidedBy, alive]).toEqual([4, 'tiebreak', [1]]);
  expect(knockout(2, { tiebreaks: 0 }, allDrawn).schedule.slots).toHaveLength(2);
});

test('a tie that puts no life at stake is not played off', () => {
  const { held } = knockout(8, { seats: 4 }, ({ bots }) =>
    ranksBy(bots.map((bot) => (bot === 0 ? 2 : bot < 4 ? 1 : 0))),
  );
  expect(held.map(({ slots }) => slots.length)).toEqual([4, 4, 4]);
});

test('those who come down to the second bracket do not at once meet a bot that they have met', () => {
  const { held } = knockout(32, { lives: 2, games: 1 }, bySeed);
  const early = held.filter(({ round }) => round <= 5).map(({ bots }) => String(bots.toSorted()));
  expect(new Set(early).size).toBe(early.length);
});
