import { hasBrackets } from '../../protocol/figures.ts';
import type { Meeting, Tournament } from '../../protocol/tournament.ts';

export interface Placed {
  meeting: Meeting;
  column: number;
  /** Of its middle, in pixels. */
  y: number;
  /** The meetings in this bracket that its bots came from. */
  from: Placed[];
}

export interface BracketLayout {
  /** How many lives its bots have lost. With up to two lives, the finals follow on from bracket 0. */
  bracket: number;
  /** By column. */
  rounds: number[];
  placed: Placed[];
  height: number;
}

const gap = 10;

/** With more, they start among the lower brackets, and so stand apart, under this number. */
export const finals = Number.MAX_SAFE_INTEGER;

/**
 * A column a round. In a tree each meeting is level with those that feed it, as far as the one above leaves room.
 * Larger tables send their bots every way, so those are only stacked.
 */
function layOut(
  meetings: readonly Meeting[],
  isTree: boolean,
  heightOf: (meeting: Meeting) => number,
): Omit<BracketLayout, 'bracket'> {
  const rounds = [...new Set(meetings.map(({ round }) => round))];
  const [latest, placed] = [new Map<string, Placed>(), [] as Placed[]];
  let height = 0;
  for (const [column, round] of rounds.entries()) {
    let top = 0;
    for (const meeting of meetings.filter((other) => other.round === round)) {
      const from = [...new Set(meeting.bots.flatMap((bot) => latest.get(bot) ?? []))];
      const level = from.reduce((sum, { y }) => sum + y / from.length, 0);
      const half = heightOf(meeting) / 2;
      const own = { meeting, column, y: Math.max(level, top + half), from };
      placed.push(own);
      top = own.y + half + gap;
      height = Math.max(height, own.y + half);
      for (const bot of isTree ? meeting.bots : []) {
        if (meeting.losers.includes(bot) && meeting.bracket !== null) latest.delete(bot);
        else latest.set(bot, own);
      }
    }
  }
  return { rounds, placed, height };
}

/** A layout for each number of lives lost, or one of all. */
export function bracketLayouts(
  tournament: Pick<Tournament, 'meetings' | 'seats' | 'lives'>,
  heightOf: (meeting: Meeting) => number,
): BracketLayout[] {
  const ofFinals = (tournament.lives ?? 1) > 2 ? finals : 0;
  const bracketOf = ({ bracket }: Meeting): number => (hasBrackets(tournament) ? (bracket ?? ofFinals) : 0);
  const brackets = [...new Set(tournament.meetings.map(bracketOf))].sort((a, b) => a - b);
  return brackets.map((bracket) => ({
    bracket,
    ...layOut(
      tournament.meetings.filter((meeting) => bracketOf(meeting) === bracket),
      tournament.seats === 2,
      heightOf,
    ),
  }));
}
