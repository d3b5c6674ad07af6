import type { Database } from 'better-sqlite3';
import type { Page, TournamentSummary } from '../../protocol/api.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { owner } from './owners.ts';
import { type PageQuery, pageOf } from './paging.ts';

/** One scheduled match. */
export interface Slot {
  round: number;
  /** Slots with the same number here are played on the same board. */
  layout: number;
  /** By seat: indexes into the tournament's bots. */
  bots: number[];
}

type JsonColumn = 'bots' | 'settings' | 'clock';
type Row = Omit<TournamentSummary, JsonColumn> & Record<JsonColumn | 'seed', string> & { seq: number };

const select = `SELECT seq, id, game, format, status, bots, settings, clock,
  (SELECT count(*) FROM slots WHERE tournament = id) AS scheduled, started_at AS startedAt, seed FROM tournaments`;

function toSummary({ seq: _, seed: _secret, ...row }: Row): TournamentSummary {
  return { ...row, bots: JSON.parse(row.bots), settings: JSON.parse(row.settings), clock: JSON.parse(row.clock) };
}

export class TournamentTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  create(tournament: Omit<TournamentSummary, 'status' | 'scheduled'>, seed: string, schedule: readonly Slot[]): void {
    const { id, game, format, startedAt, settings, clock, bots } = tournament;
    const addSlot = this.#db.prepare(
      'INSERT INTO slots (tournament, number, round, layout, bots) VALUES (?, ?, ?, ?, ?)',
    );
    const insert = (): void => {
      if (this.has(id)) throw new Refusal(`there is already a tournament ${quote(id)}; choose another --id`);
      this.#db
        .prepare(
          `INSERT INTO tournaments (id, game, format, status, owner, started_at, seed, settings, clock, bots)
           VALUES (?, ?, ?, 'running', ?, ?, ?, ?, ?, ?)`,
        )
        .run(
          id,
          game,
          format,
          owner,
          startedAt,
          seed,
          ...[settings, clock, bots].map((value) => JSON.stringify(value)),
        );
      for (const [number, slot] of schedule.entries()) {
        addSlot.run(id, number, slot.round, slot.layout, JSON.stringify(slot.bots));
      }
    };
    this.#db.transaction(insert).immediate();
  }

  close(id: string, status: 'finished' | 'interrupted'): void {
    this.#db.prepare('UPDATE tournaments SET status = ?, owner = NULL WHERE id = ?').run(status, id);
  }

  has(id: string): boolean {
    return this.#row(id) !== undefined;
  }

  /** The seed is withheld until the tournament is finished, because the dice of every match follow from it. */
  get(id: string): TournamentSummary & { seed: string | null } {
    const row = this.#row(id);
    if (!row) throw new Refusal(`there is no tournament ${quote(id)}`, 'not-found');
    return { ...toSummary(row), seed: row.status === 'finished' ? row.seed : null };
  }

  /** Newest first. */
  list(page: PageQuery = {}): Page<TournamentSummary> {
    const rows = this.#db.prepare<[object], Row>(`${select} WHERE seq < :before ORDER BY seq DESC LIMIT :count`);
    return pageOf(page, (bounds) => rows.all(bounds), toSummary);
  }

  #row(id: string): Row | undefined {
    return this.#db.prepare<[string], Row>(`${select} WHERE id = ?`).get(id);
  }
}
