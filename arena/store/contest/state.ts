import type { Contest, ContestChange } from '../../../protocol/contest.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { newId, newSecret } from '../../match/ids.ts';
import { disown, owner, whereIs } from '../owners.ts';
import type { Queries } from './queries.ts';

/** What every match of a contest is played under. */
export type Terms = Pick<Contest, 'game' | 'gameVersion' | 'seats' | 'settings' | 'clock'>;

export interface ContestState extends Required<ContestChange> {
  id: string;
  /** The dice of its matches follow from this. */
  seed: string;
  terms: Terms;
}

type Row = Record<'id' | 'seed' | 'terms', string> & Record<'frozen' | 'paused', number>;

/** The contest's own row. One process at a time runs a contest. */
export class StateTable {
  readonly #sql: Queries;
  readonly #file: string;

  constructor(sql: Queries, file: string) {
    this.#sql = sql;
    this.#file = file;
  }

  /** Undefined if the database holds no contest. */
  get(): ContestState | undefined {
    const row = this.#sql.get<Row>('SELECT id, seed, terms, frozen, ladder_paused AS paused FROM contest');
    if (!row) return undefined;
    const { id, seed, terms, frozen, paused } = row;
    return { id, seed, terms: JSON.parse(terms), frozen: frozen === 1, ladderPaused: paused === 1 };
  }

  /**
   * Makes the contest this process's, under these terms. An owner under another host name, or that of the database which
   * this is a copy of, is taken to be gone. It must run in a transaction.
   */
  claim(terms: Terms): void {
    const held = this.#sql.get<{ owner: string; file: string }>('SELECT owner, file FROM contest WHERE owner NOT NULL');
    const place = held?.file === this.#file ? whereIs(held.owner) : 'gone';
    if (typeof place === 'number') throw new Refusal(`this contest is being served already, by process ${place}`);
    if (held) for (const statement of disown) this.#sql.run(statement, held.owner);
    this.#sql.run(
      `INSERT INTO contest (one, id, seed, terms, owner, file) VALUES (1, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET terms = excluded.terms, owner = excluded.owner, file = excluded.file`,
      ...[newId(), newSecret(), JSON.stringify(terms), owner, this.#file],
    );
  }

  release(): void {
    this.#sql.run('UPDATE contest SET owner = NULL, file = NULL WHERE owner = ?', owner);
  }

  change({ frozen, ladderPaused }: ContestChange): void {
    this.#sql.run(
      'UPDATE contest SET frozen = coalesce(?, frozen), ladder_paused = coalesce(?, ladder_paused)',
      ...[frozen, ladderPaused].map((value) => (value === undefined ? null : Number(value))),
    );
  }
}
