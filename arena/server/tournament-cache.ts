import type { Tournament } from '../../protocol/tournament.ts';
import type { Store } from '../store/store.ts';
import { readTournament } from '../tournament/stored.ts';

const keptTournaments = 4;

/** However many people watch a running tournament, working out its standings takes at most this share of the time. */
const busyShare = 0.1;

/** Tournaments as last worked out, which for the largest takes a second or two. */
export class TournamentCache {
  readonly #store: Store;
  /** Least recently asked for first. */
  readonly #kept = new Map<string, { tournament: Tournament; restUntil: number }>();

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: string): Tournament {
    const { status, played, scheduled, startedAt } = this.#store.tournaments.get(id);
    let kept = this.#kept.get(id);
    const [known, now] = [kept?.tournament, performance.now()];
    const same = known?.status === status && known.startedAt === startedAt;
    const unchanged = known?.played === played && known.scheduled === scheduled;
    if (!kept || !same || !(unchanged || (status === 'running' && now < kept.restUntil))) {
      const tournament = readTournament(this.#store, id);
      kept = { tournament, restUntil: now + (performance.now() - now) / busyShare };
    }
    this.#kept.delete(id);
    this.#kept.set(id, kept);
    for (const old of [...this.#kept.keys()].slice(0, -keptTournaments)) this.#kept.delete(old);
    return kept.tournament;
  }
}
