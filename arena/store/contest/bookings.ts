import type { Queries } from './queries.ts';

/** By seat: a submission's `seq`, or null for `random`. */
export type Entries = readonly (number | null)[];

export interface Booking {
  seq: number;
  kind: 'ladder' | 'challenge' | 'again';
  entries: Entries;
  layout: number;
  /** Of `again`: the match whose result it is to replace. */
  replaces: string | null;
  /** Its latest try. */
  match: string | null;
  done: 0 | 1;
}

type Row = Omit<Booking, 'entries'> & { entries: string };

const select = 'SELECT seq, kind, entries, layout, replaces, match, done FROM bookings';

/** The matches of the ladder and of challenges, and those to be played again. Each takes one result. */
export class BookingTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  /** Books matches on one new layout. It must run in a transaction. */
  add(
    kind: Booking['kind'],
    seatings: readonly Entries[],
    of: { challenge?: number; replaces?: string } = {},
  ): Booking[] {
    const layout = this.#sql.count('SELECT max(seq) FROM bookings') + 1;
    const { challenge = null, replaces = null } = of;
    return seatings.map((entries) => {
      const seq = this.#sql.insert(
        'INSERT INTO bookings (kind, entries, layout, challenge, replaces) VALUES (?, ?, ?, ?, ?)',
        ...[kind, JSON.stringify(entries), layout, challenge, replaces],
      );
      return { seq, kind, entries, layout, replaces, match: null, done: 0 };
    });
  }

  open(): Booking[] {
    return this.#where('NOT done ORDER BY seq');
  }

  /** The booking of the ladder or of a challenge whose result this match is. */
  decidedBy(match: string): Booking | undefined {
    return this.#where(`match = ? AND done AND kind != 'again'`, match)[0];
  }

  /** The match that has been played in the place of this one. */
  replacementOf(match: string): string | undefined {
    return this.#where('replaces = ? AND done AND match IS NOT NULL', match)[0]?.match ?? undefined;
  }

  ofChallenge(challenge: number): Booking[] {
    return this.#where('challenge = ? ORDER BY seq', challenge);
  }

  setMatch(seq: number, match: string): void {
    this.#sql.run('UPDATE bookings SET match = ? WHERE seq = ?', match, seq);
  }

  /** With its result, or with null if it is given up. */
  close(seq: number, match: string | null): void {
    this.#sql.run('UPDATE bookings SET done = 1, match = ? WHERE seq = ? AND NOT done', match, seq);
  }

  #where(condition: string, ...values: unknown[]): Booking[] {
    const rows = this.#sql.all<Row>(`${select} WHERE ${condition}`, ...values);
    return rows.map((row) => ({ ...row, entries: JSON.parse(row.entries) }));
  }
}
