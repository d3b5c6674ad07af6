import type { Database, Statement } from 'better-sqlite3';

/** Statements, each prepared when it is first used, since most commands use none of a contest's. */
export class Queries {
  readonly #db: Database;
  readonly #prepared = new Map<string, Statement<unknown[]>>();

  constructor(db: Database) {
    this.#db = db;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  /** Of a query that selects one number. */
  count(sql: string, ...values: unknown[]): number {
    return Object.values(this.get<Record<string, number | null>>(sql, ...values) ?? {})[0] ?? 0;
  }

  /** Says whether a row was changed. */
  run(sql: string, ...values: unknown[]): boolean {
    return this.#statement(sql).run(...values).changes > 0;
  }

  /** Gives the new row's `seq`. */
  insert(sql: string, ...values: unknown[]): number {
    return Number(this.#statement(sql).run(...values).lastInsertRowid);
  }

  #statement(sql: string): Statement<unknown[]> {
    const statement = this.#prepared.get(sql) ?? this.#db.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement;
  }
}
