import type { Final } from '../../protocol/contest.ts';
import type { Format } from '../../protocol/formats.ts';
import type { Store } from '../store/store.ts';
import { readTournament } from '../tournament/stored.ts';

/** What is told of each final. Every open page asks for it, so standings are worked out once for each result. */
export class FinalList {
  readonly #store: Store;
  readonly #winners = new Map<string, { revision: number; names: string[] }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. */
  for(isOrganiser: boolean): Final[] {
    const { contest, tournaments } = this.#store;
    const barred = new Set(contest.teams.disqualifiedNames());
    return contest.finals.all().map(({ id }) => {
      const { format, lives, bots, status, hidden, played, scheduled, startedAt, revision } = tournaments.get(id);
      // How many matches a hidden final has taken would tell how it went.
      const isShown = isOrganiser || !hidden;
      return {
        id,
        format: format as Format,
        lives,
        teams: bots.length,
        status,
        hidden: hidden === 1,
        played: isShown ? played : null,
        scheduled: isShown ? scheduled : null,
        winners: isShown && status === 'finished' ? this.#winnersOf(id, revision) : null,
        disqualified: bots.map(({ name }) => name).filter((name) => barred.has(name)),
        startedAt,
      };
    });
  }

  #winnersOf(id: string, revision: number): string[] {
    const known = this.#winners.get(id);
    if (known?.revision === revision) return known.names;
    const names = readTournament(this.#store, id).standings.flatMap(({ rank, name }) => (rank === 1 ? name : []));
    this.#winners.set(id, { revision, names });
    return names;
  }
}
