import type { Queries } from './queries.ts';

export interface StoredFinal {
  id: string;
  /** By seed. */
  submissions: number[];
  stopped: boolean;
}

/** The tournaments that are a contest's finals. */
export class FinalTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  add(id: string, submissions: readonly number[]): void {
    this.#sql.run('INSERT INTO finals (id, submissions) VALUES (?, ?)', id, JSON.stringify(submissions));
  }

  /** Newest first. */
  all(): StoredFinal[] {
    return this.#sql
      .all<{ id: string; submissions: string; stopped: number }>('SELECT * FROM finals ORDER BY seq DESC')
      .map(({ id, submissions, stopped }) => ({ id, submissions: JSON.parse(submissions), stopped: stopped === 1 }));
  }

  setStopped(id: string, stopped: boolean): void {
    this.#sql.run('UPDATE finals SET stopped = ? WHERE id = ?', Number(stopped), id);
  }
}
