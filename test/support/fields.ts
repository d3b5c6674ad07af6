// What the property tests of the formats share.
import { expect } from 'vitest';
import { range } from '../../arena/tournament/meetings.ts';
import type { Schedule } from '../../arena/tournament/schedule.ts';

/** Every number of bots from `least` to 65. */
export function everyField(least: number): number[] {
  return range(66).slice(least);
}

export function gap(values: number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** How often each of 0 to `size - 1` occurs. */
export function countsOf(size: number, values: number[]): number[] {
  const counts = Array(size).fill(0);
  for (const value of values) counts[value]++;
  return counts;
}

/** How often each two bots have met. */
export function pairCounts({ structure: { count }, meetings }: Schedule): number[] {
  const met = countsOf(
    count * count,
    meetings.flatMap(({ bots }) => bots.flatMap((a) => bots.map((b) => a * count + b))),
  );
  return range(count).flatMap((a) => range(a).map((b) => met[a * count + b]));
}

/** By bot, and then by seat. */
export function seatCounts({ structure: { count, seats }, slots }: Schedule): number[][] {
  const bySeat = range(seats).map((seat) =>
    countsOf(
      count,
      slots.map(({ bots }) => bots[seat]),
    ),
  );
  return range(count).map((bot) => bySeat.map((counts) => counts[bot]));
}

export function byeCounts({ structure, meetings }: Schedule): number[] {
  return countsOf(
    structure.count,
    meetings.flatMap(({ bots }) => (bots.length === 1 ? bots : [])),
  );
}

/** What holds in any format: full tables, one meeting a round, and a meeting's own layout with its seats rotated. */
export function expectSound({ structure, meetings, slots }: Schedule): void {
  const { count, seats, games } = structure;
  const faults = new Set<string>();
  const check = (holds: boolean, fault: string) => holds || faults.add(fault);
  const [busy, layouts] = [new Set(), new Set()];
  check(
    slots.every(({ number }, index) => number === index),
    'slots are misnumbered',
  );
  for (const [index, { round, bots, slots: own }] of meetings.entries()) {
    check([0, 1].includes(round - (meetings[index - 1]?.round ?? 0)), 'rounds are out of order');
    for (const bot of bots) {
      check(bot >= 0 && bot < count && !busy.has(round * count + bot), 'a bot plays twice in a round');
      busy.add(round * count + bot);
    }
    if (bots.length === 1) {
      check(own.length === 0, 'a bye has matches');
      continue;
    }
    const first = own.slice(0, games);
    check(bots.length === seats && first.length === games, 'a meeting is short');
    check(
      !layouts.has(first[0].layout) && first.every(({ layout }) => layout === first[0].layout),
      'a layout is not its own',
    );
    layouts.add(first[0].layout);
    for (const bot of bots) {
      const sat = own.map((slot) => slot.bots.indexOf(bot));
      check(!sat.includes(-1) && gap(countsOf(seats, sat)) <= Math.min(1, games % seats), 'seats do not rotate');
    }
  }
  expect([...faults], JSON.stringify(structure)).toEqual([]);
}
