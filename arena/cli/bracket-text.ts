import { bracketName, formatPoints, hasBrackets } from '../../protocol/figures.ts';
import type { Meeting, Tournament } from '../../protocol/tournament.ts';
import { columns } from './columns.ts';

/** A large field's early rounds would only scroll past. The visualizer and `--json` have them. */
const lastMeetings = 32;

const settled = { points: '', tiebreak: 'after a tie-break', seed: 'level, so by seed' };

function resultOf({ bots, points, losers }: Meeting): string {
  const seats = bots.map((name, seat) => ({ name, points: points[seat] ?? 0, lost: Number(losers.includes(name)) }));
  seats.sort((a, b) => b.points - a.points || a.lost - b.lost);
  return seats.map((seat) => `${seat.name} ${formatPoints(seat.points)}`).join(', ');
}

function remarksOn({ bots, losers, eliminated, decidedBy }: Meeting): string {
  // Of two bots, the order says who lost.
  const wounded = bots.length > 2 ? losers.filter((name) => !eliminated.includes(name)) : [];
  const listed = (label: string, names: string[]): string => (names.length > 0 ? `${label}: ${names.join(', ')}` : '');
  const remarks = [settled[decidedBy ?? 'points'], listed('lost a life', wounded), listed('out', eliminated)];
  return remarks.filter((remark) => remark !== '').join('; ');
}

/** The decided meetings of an elimination, a line each. */
export function bracketText({ meetings, lives, seats }: Tournament): string {
  const decided = meetings.filter(({ decidedBy }) => decidedBy !== null);
  const rows = decided
    .slice(-lastMeetings)
    .map((meeting) => [
      `Round ${meeting.round}`,
      meeting.bracket === null ? 'Final' : hasBrackets({ lives, seats }) ? bracketName(meeting.bracket) : '',
      resultOf(meeting),
      remarksOn(meeting),
    ]);
  const earlier = decided.length - rows.length;
  return `${earlier > 0 ? `After ${earlier} earlier meetings:\n` : ''}${columns(rows, [0, 1, 2, 3])}`;
}
