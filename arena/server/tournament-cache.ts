import type { Tournament } from '../../protocol/tournament.ts';
import type { Store } from '../store/store.ts';
import { readTournament } from '../tournament/stored.ts';

const keptTournaments = 8;

/** However many people watch a running tournament, working out its standings takes at most this share of the time. */
const busyShare = 0.1;

/** Tournaments as last worked out, which for the largest takes a second or two. */
export class TournamentCache {
  readonly #store: Store;
  /** Least recently asked for first. */
  readonly #kept = new Map<string, { tournament: Tournament; revision: number; restUntil: number }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** With `through`, as it stood with only so many of its matches. */
  get(id: string, through = Infinity): Tournament {
    const { status, played, scheduled, startedAt, revision } = this.#store.tournaments.get(id);
    const past = through < played;
    const key = past ? `${id} ${through} ${played}` : id;
    let kept = this.#kept.get(key);
    const [known, now] = [kept?.tournament, performance.now()];
    const same = (past || known?.status === status) && known?.startedAt === startedAt && kept?.revision === revision;
    const unchanged = past || (known?.played === played && known.scheduled === scheduled);
    const mayLag = status === 'running' && through === Infinity;
    if (!kept || !same || !(unchanged || (mayLag && now < kept.restUntil))) {
      const tournament = readTournament(this.#store, id, past ? through : Infinity);
      kept = { tournament, revision, restUntil: now + (performance.now() - now) / busyShare };
    }
    this.#kept.delete(key);
    this.#kept.set(key, kept);
    for (const old of [...this.#kept.keys()].slice(0, -keptTournaments)) this.#kept.delete(old);
    return kept.tournament;
  }
}
