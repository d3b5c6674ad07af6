import { limits } from '../../protocol/limits.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { fetchMatches, fetchTournament, get } from '../api.ts';
import { type Programme, refreshed } from './programme.ts';
import { hasRounds } from './stakes.ts';

/** All that has been played, which is more than the room may be told. */
export interface Loaded {
  /** Without its meetings unless it has rounds, and without its matches if they are too many. */
  tournament: Tournament;
  programme: Programme;
}

/** The summaries of more matches than this run to many megabytes. */
const mostListed = 10_000;

function fetchWith(tournament: Tournament, withMatches: boolean, through?: number): Promise<Tournament> {
  const omit = [...(withMatches ? [] : ['matches']), ...(hasRounds(tournament) ? [] : ['meetings'])];
  return get(`/api/tournaments/${encodeURIComponent(tournament.id)}`, { omit, through: through?.toString() });
}

/** The tournament as it stood after its first `count` matches. */
export function fetchThrough(tournament: Tournament, count: number): Promise<Tournament> {
  return fetchWith(tournament, false, count);
}

/** The tournament is read first, so that the programme has every match that it counts. */
export async function load(id: string, last: Loaded | undefined): Promise<Loaded> {
  const now = await fetchTournament(id);
  const isSame = (['status', 'played', 'scheduled'] as const).every((field) => now[field] === last?.tournament[field]);
  const tournament = last && isSame ? last.tournament : await fetchWith(now, now.played <= mostListed);
  const { status, matches } = tournament;
  if (!last && status === 'finished' && matches.length > 0) {
    // In the order scheduled, the standings can follow the screen match by match.
    const most = limits.projectorMatches;
    return { tournament, programme: { matches: matches.slice(-most), isCut: matches.length > most } };
  }
  const programme = await refreshed(last?.programme, (count) => fetchMatches(count, { tournament: id }));
  return { tournament, programme };
}
