import type { Sprt, TournamentSummary } from '../../protocol/tournament.ts';

/** All that decides who plays whom. Here a bot is its place in the seeding, from 0. */
export interface Structure
  extends Pick<TournamentSummary, 'format' | 'seats' | 'games' | 'rounds' | 'lives' | 'tiebreaks'> {
  /** How many bots there are. */
  count: number;
  sprt: Sprt | null;
}

/** A meeting as a format asks for it. */
export interface Pairing {
  round: number;
  /** By seat in its first match. One bot alone has a bye. */
  bots: number[];
  /** In elimination, but for the finals: the fewest lives that any of them has lost. */
  bracket?: number;
  /** In elimination: how many of them lose a life. */
  losing?: number;
}

/** One scheduled match. */
export interface Slot {
  number: number;
  meeting: number;
  /** Slots with the same number here are played on the same board. */
  layout: number;
  /** By seat. */
  bots: number[];
  /** By seat, once it has a result. */
  ranks?: number[];
}

export interface Meeting extends Pairing {
  slots: Slot[];
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * Points are counted in whole marks, so that equal scores compare as equal: a seat gets two for each seat that it
 * beat, and one for each that it tied with.
 */
export function marksPerPoint(seats: number): number {
  return 2 * (seats - 1);
}

export function marksTaken(ranks: readonly number[], seat: number, from: number): number {
  return seat === from ? 0 : 1 + Math.sign((ranks[from] ?? 0) - (ranks[seat] ?? 0));
}

/** What a bot has scored in a meeting so far. */
export function marksIn({ slots }: Meeting, bot: number): number {
  let marks = 0;
  for (const { bots, ranks } of slots) {
    const seat = bots.indexOf(bot);
    if (ranks) for (const from of ranks.keys()) marks += marksTaken(ranks, seat, from);
  }
  return marks;
}

/**
 * Only a Swiss pays for a bye: a whole meeting won, as in chess. At larger tables much of a field may have to sit out,
 * so there it is worth a table's average.
 */
export function marksForBye({ format, seats, games }: Structure): number {
  if (format !== 'swiss') return 0;
  return (games * marksPerPoint(seats)) / (seats === 2 ? 1 : 2);
}

/** What a bot has from a meeting so far, be it played or a bye. */
export function marksFrom(structure: Structure, meeting: Meeting, bot: number): number {
  return isBye(meeting) ? marksForBye(structure) : marksIn(meeting, bot);
}

export function isBye({ bots }: Pairing): boolean {
  return bots.length === 1;
}
