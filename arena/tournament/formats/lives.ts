import type { Meeting as Reported } from '../../../protocol/tournament.ts';
import { isBye, type Meeting, marksIn, range, type Structure } from '../meetings.ts';

export interface Decision {
  /** Best first. */
  losers: number[];
  eliminated: number[];
  decidedBy: NonNullable<Reported['decidedBy']>;
}

/** How an elimination stands. */
export interface Lives {
  /** By bot: how many it has left. */
  left: number[];
  /** The bots that have any, by seed. */
  alive: number[];
  decisions: Map<Meeting, Decision>;
  /** Meetings that have been played out, are level where it matters, and may have another tie-break. */
  level: Meeting[];
}

/** Goes through the meetings in order. Those with the fewest points lose a life, and after the tie-breaks the lower seed. */
export function livesAfter({ count, seats, games, ...structure }: Structure, meetings: readonly Meeting[]): Lives {
  const left = range(count).map(() => structure.lives ?? 1);
  const [decisions, level] = [new Map<Meeting, Decision>(), [] as Meeting[]];
  for (const meeting of meetings) {
    if (isBye(meeting) || meeting.slots.some(({ ranks }) => !ranks)) continue;
    // A bot with no lives is there only to fill a final table.
    const contenders = meeting.bots
      .filter((bot) => left[bot] !== 0)
      .map((bot) => ({ bot, marks: marksIn(meeting, bot) }));
    contenders.sort((a, b) => b.marks - a.marks || a.bot - b.bot);
    const cut = contenders.length - (meeting.losing ?? 1);
    const tied = contenders[cut - 1]?.marks === contenders[cut]?.marks;
    const tiebreaks = (meeting.slots.length - games) / seats;
    if (tied && tiebreaks < (structure.tiebreaks ?? 0)) {
      level.push(meeting);
      continue;
    }
    const losers = contenders.slice(cut).map(({ bot }) => bot);
    for (const bot of losers) left[bot] = (left[bot] ?? 0) - 1;
    const decidedBy = tied ? 'seed' : tiebreaks > 0 ? 'tiebreak' : 'points';
    decisions.set(meeting, { losers, eliminated: losers.filter((bot) => left[bot] === 0), decidedBy });
  }
  return { left, alive: range(count).filter((bot) => left[bot] !== 0), decisions, level };
}
