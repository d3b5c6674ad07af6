import type { Queries } from './queries.ts';

export type Outcome = 'wins' | 'draws' | 'losses';

/** A seat of a rated match, with its rating afterwards. */
export interface RatedSeat {
  booking: number;
  seat: number;
  team: number;
  submission: number;
  rank: number;
  outcome: Outcome;
  mu: number;
  sigma: number;
}

export interface Point extends Pick<RatedSeat, 'mu' | 'sigma'> {
  at: string;
  version: number;
  match: string;
}

/** Where a submission stands after its rated matches. */
export type Career = Pick<RatedSeat, 'team' | 'submission' | 'mu' | 'sigma'> & Record<Outcome, number>;

export class RatingTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  /** Adds a seat, or gives one that is there its new figures. That keeps its place in the order. */
  put(seat: RatedSeat): void {
    this.#sql.run(
      `INSERT INTO ratings (booking, seat, team, submission, rank, outcome, mu, sigma, rated_at)
       VALUES (:booking, :seat, :team, :submission, :rank, :outcome, :mu, :sigma, :now)
       ON CONFLICT DO UPDATE SET rank = :rank, outcome = :outcome, mu = :mu, sigma = :sigma`,
      { ...seat, now: new Date().toISOString() },
    );
  }

  /** Of every submission that has played, or had before this booking was rated. The last to have played comes last. */
  careers(before?: number): Career[] {
    return this.#sql.all(
      `SELECT team, submission, mu, sigma, wins, draws, losses FROM ratings JOIN
         (SELECT max(seq) AS seq, sum(outcome = 'wins') AS wins, sum(outcome = 'draws') AS draws,
                 sum(outcome = 'losses') AS losses FROM ratings WHERE seq < ? GROUP BY submission) USING (seq)
       ORDER BY seq`,
      this.#placeOf(before),
    );
  }

  /** The seats of this booking's match and of every match that was rated after it, in order. */
  from(booking: number): RatedSeat[] {
    return this.#sql.all(
      'SELECT booking, seat, team, submission, rank, outcome, mu, sigma FROM ratings WHERE seq >= ? ORDER BY seq',
      this.#placeOf(booking),
    );
  }

  /** Oldest first: about `most` points at even steps, and the first and last of each version. */
  history(team: number, most: number): Point[] {
    return this.#sql.all(
      `SELECT rated_at AS at, mu, sigma, (SELECT version FROM submissions WHERE seq = submission) AS version,
              (SELECT match FROM bookings WHERE seq = booking) AS match
       FROM (SELECT *, row_number() OVER course AS place, count(*) OVER () AS total,
                    lag(submission) OVER course IS NOT submission OR lead(submission) OVER course IS NOT submission AS edge
             FROM ratings WHERE team = :team WINDOW course AS (ORDER BY seq))
       WHERE edge OR place % ((total - 1) / CAST(:most AS INTEGER) + 1) = 0 ORDER BY seq`,
      { team, most },
    );
  }

  #placeOf(booking: number | undefined): number {
    const first = this.#sql.count('SELECT min(seq) FROM ratings WHERE booking = ?', booking ?? 0);
    return first || Number.MAX_SAFE_INTEGER;
  }
}
