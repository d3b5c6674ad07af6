import { type Rating, rating } from 'openskill';
import { rateMatch } from '../../statistics/openskill.ts';
import type { Career, Outcome, RatedSeat } from '../../store/contest/ratings.ts';

export type Entry = Pick<RatedSeat, 'team' | 'submission'>;

/** A new version is likely to be near the last, so it starts from that one's mean, with this much doubt. */
export const revisedSigma = 6;

/** Added to the doubt before each match. The field around an old bot changes, so its rating must never freeze. */
const drift = 25 / 300;

function outcomeOf(ranks: readonly number[], seat: number): Outcome {
  const best = Math.min(...ranks);
  if (ranks[seat] !== best) return 'losses';
  return ranks.indexOf(best) === ranks.lastIndexOf(best) ? 'wins' : 'draws';
}

/** OpenSkill ratings of submissions. They follow from the results, taken in order, and from nothing else. */
export class Skills {
  readonly #careers = new Map<number, Career>();
  /** By team: that of its submission that played last. */
  readonly #latest = new Map<number, Career>();

  /** The last to have played comes last. */
  constructor(careers: readonly Career[] = []) {
    for (const career of careers) this.#keep(career);
  }

  of({ team, submission }: Entry): Career {
    const known = this.#careers.get(submission);
    if (known) return known;
    const last = this.#latest.get(team);
    const start: Rating = last ? { mu: last.mu, sigma: Math.max(last.sigma, revisedSigma) } : rating();
    return { team, submission, ...start, wins: 0, draws: 0, losses: 0 };
  }

  /** What a result would do to its seats. It changes nothing until it is given to `apply`. */
  after(booking: number, entries: readonly Entry[], ranks: readonly number[]): RatedSeat[] {
    const before = entries
      .map((entry) => this.of(entry))
      .map(({ mu, sigma }) => ({ mu, sigma: Math.hypot(sigma, drift) }));
    return rateMatch(before, ranks).map(({ mu, sigma }, seat) => {
      const { team, submission } = entries[seat] as Entry;
      return { booking, seat, team, submission, rank: ranks[seat] ?? 0, outcome: outcomeOf(ranks, seat), mu, sigma };
    });
  }

  apply(seats: readonly RatedSeat[]): void {
    for (const seat of seats) {
      const career = this.of(seat);
      this.#keep({ ...career, mu: seat.mu, sigma: seat.sigma, [seat.outcome]: career[seat.outcome] + 1 });
    }
  }

  #keep(career: Career): void {
    this.#careers.set(career.submission, career);
    this.#latest.set(career.team, career);
  }
}

export const playedIn = ({ wins, draws, losses }: Career): number => wins + draws + losses;
