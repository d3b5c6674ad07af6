import { isBye, type Meeting, marksFrom, type Structure } from '../meetings.ts';
import { SeatCounts } from './seating.ts';

/** What the rounds so far mean for pairing the next. */
export interface History {
  /** The number of the next round. */
  round: number;
  marks(bot: number): number;
  byes(bot: number): number;
  timesMet(a: number, b: number): number;
  seats: SeatCounts;
}

export function historyOf(structure: Structure, meetings: readonly Meeting[]): History {
  const { count } = structure;
  const [marks, byes, met] = [new Uint32Array(count), new Uint32Array(count), new Uint32Array(count * count)];
  const seats = new SeatCounts(structure);
  const add = (counts: Uint32Array, index: number, amount: number): void => {
    counts[index] = (counts[index] ?? 0) + amount;
  };
  for (const meeting of meetings) {
    seats.add(meeting.bots);
    for (const bot of meeting.bots) {
      add(marks, bot, marksFrom(structure, meeting, bot));
      if (isBye(meeting)) add(byes, bot, 1);
      for (const other of meeting.bots) add(met, bot * count + other, 1);
    }
  }
  return {
    round: (meetings.at(-1)?.round ?? 0) + 1,
    marks: (bot) => marks[bot] ?? 0,
    byes: (bot) => byes[bot] ?? 0,
    timesMet: (a, b) => met[a * count + b] ?? 0,
    seats,
  };
}
