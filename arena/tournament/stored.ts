import type { Tournament } from '../../protocol/api.ts';
import type { Store } from '../store/store.ts';
import { standingsOf } from './standings.ts';

/** A tournament as it stands. Standings are worked out from its stored matches, so they cannot drift from them. */
export function readTournament(store: Store, id: string): Tournament {
  const tournament = store.tournaments.get(id);
  const matches = store.matches.results(id);
  const names = tournament.bots.map(({ name }) => name);
  return { ...tournament, matches, standings: standingsOf(names, matches) };
}
