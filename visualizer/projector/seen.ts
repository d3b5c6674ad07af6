// What the room may be told, given how far the show has come.
import type { Summary } from '../../protocol/gamelog.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { after } from './programme.ts';
import { isTiebreak, meetingOf } from './stakes.ts';

/** The match on the screen, and whether its result has been shown. Matches that were skipped count as seen. */
export interface Place {
  match: string | undefined;
  revealed: boolean;
}

/** How many of the tournament's matches, in the order scheduled, come before the first that the room has yet to see. */
export function seenCount({ matches, played }: Tournament, programme: readonly Summary[], place: Place): number {
  const index = programme.findIndex(({ id }) => id === place.match);
  const unseen = programme.slice(index < 0 ? 0 : index + Number(place.revealed));
  // Without the list, the order in which they started stands in for it.
  if (matches.length < played) return Math.max(0, played - unseen.filter(({ result }) => result !== null).length);
  const ids = new Set(unseen.map(({ id }) => id));
  const first = matches.findIndex(({ id }) => ids.has(id));
  return first < 0 ? played : first;
}

/** Whether its whole schedule is known from the start, so that no pairing tells of a result. */
export function isFixed({ format }: Pick<Tournament, 'format'>): boolean {
  return format === 'round-robin' || format === 'gauntlet';
}

/** A later round's pairing tells who won, and a tie-break that it ended level. So those wait for the result. */
export function mayAnnounce(
  tournament: Tournament,
  programme: readonly Summary[],
  place: Place,
  next: Summary,
): boolean {
  if (isFixed(tournament) || (place.revealed && after(programme, place.match)?.id === next.id)) return true;
  const [now, then] = [place.match, next.id].map((id) => meetingOf(tournament, programme, id));
  return then !== undefined && then.round === now?.round && !isTiebreak(tournament, then, next.id);
}
