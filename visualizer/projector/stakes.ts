import type { Summary } from '../../protocol/gamelog.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { winners } from '../wording.ts';

/** A round robin's rounds mean nothing to a room, and its meetings are many. */
export function hasRounds({ format }: Pick<Tournament, 'format'>): boolean {
  return format === 'elimination' || format === 'swiss';
}

/** Where a match stands in its tournament, such as `Final, 1–1 so far`. The score is by seat, and from before it. */
export function stakesOf(tournament: Tournament, matches: readonly Summary[], id: string): string | undefined {
  const names = matches.find((match) => match.id === id)?.players.map(({ name }) => name) ?? [];
  // A meeting lists only its finished matches.
  const meeting =
    tournament.meetings.find((one) => one.matches.includes(id)) ??
    tournament.meetings.findLast(({ bots }) => names.length > 0 && names.every((name) => bots.includes(name)));
  if (!meeting) return undefined;
  const round = tournament.format === 'elimination' && meeting.bracket === null ? 'Final' : `Round ${meeting.round}`;
  const shown = matches.findIndex((match) => match.id === id);
  const earlier = matches.slice(0, shown).filter((match) => meeting.matches.includes(match.id));
  if (names.length !== 2 || earlier.length === 0) return round;
  function pointsOf(match: Summary, name: string): number {
    const [winner] = winners(match);
    return winner === undefined ? 0.5 : Number(match.players[winner]?.name === name);
  }
  const score = names.map((name) => earlier.reduce((sum, match) => sum + pointsOf(match, name), 0));
  return `${round}, ${score.join('–')} so far`;
}
