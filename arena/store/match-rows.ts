import { hash } from 'node:crypto';
import type { Database, Statement } from 'better-sqlite3';
import type { Summary } from '../../protocol/gamelog.ts';
import type { Opening } from '../match/log.ts';
import { Filing } from './filing.ts';
import { owner } from './owners.ts';

export function ticketHash(ticket: string): Buffer {
  return hash('sha256', ticket, 'buffer');
}

/** By seat: the house bot that plays it, or null for a remote one. */
export type Seating = readonly (string | null)[];

type Values = Record<string, string | number | null>;

/** The statements that write a match, which go by its `seq`. They must run in a transaction. */
export class MatchRows {
  readonly frame: Statement<[seq: number, number: number, frame: string]>;
  readonly checkpoint: Statement<[seq: number, part: number, data: string]>;
  readonly dropCheckpoints: Statement<[seq: number, fromPart: number]>;
  readonly #open: Statement<[Values]>;
  readonly #close: Statement<[Values]>;
  readonly #before: Statement<[number], Pick<Summary, 'status' | 'tournament'>>;
  readonly #filing: Filing;
  readonly #ticket: Statement<[Buffer, number, number]>;

  constructor(db: Database) {
    this.frame = db.prepare('INSERT INTO frames (match, number, frame) VALUES (?, ?, ?)');
    this.checkpoint = db.prepare(
      'INSERT INTO checkpoints (match, part, data) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data',
    );
    this.dropCheckpoints = db.prepare('DELETE FROM checkpoints WHERE match = ? AND part >= ?');
    this.#open = db.prepare(
      `INSERT INTO matches (id, game, game_version, status, owner, tournament, slot, started_at, players, settings,
                            clock, result, forfeits, seeds, first_view, seating)
       VALUES (:id, :game, :gameVersion, 'running', :owner, :tournament, :slot, :startedAt, :players, :settings,
               :clock, 'null', '[]', :seeds, :firstView, :seating)`,
    );
    this.#close = db.prepare(
      `UPDATE matches SET status = :status, owner = NULL, duration_ms = :durationMs, turns = :turns, fault = :fault,
                          fault_stack = :stack, result = :result, forfeits = :forfeits
       WHERE seq = :seq`,
    );
    this.#before = db.prepare('SELECT status, tournament FROM matches WHERE seq = ?');
    this.#filing = new Filing(db);
    this.#ticket = db.prepare('INSERT INTO tickets (hash, match, seat) VALUES (?, ?, ?)');
  }

  /** The write that opens a match, as it is now, and gives its `seq`. Only one with a `seating` can be resumed. */
  opening({ summary, seeds, firstView, slot, tickets }: Opening, seating?: Seating): () => number {
    const { id, game, gameVersion, tournament, startedAt } = summary;
    const values = {
      id,
      game,
      gameVersion,
      tournament,
      startedAt,
      owner,
      slot: slot ?? null,
      players: JSON.stringify(summary.players),
      settings: JSON.stringify(summary.settings),
      clock: JSON.stringify(summary.clock),
      seeds: JSON.stringify(seeds),
      firstView: JSON.stringify(firstView),
      seating: seating ? JSON.stringify(seating) : null,
    };
    return () => {
      const seq = Number(this.#open.run(values).lastInsertRowid);
      for (const [seat, ticket] of tickets.entries()) this.#ticket.run(ticketHash(ticket), seq, seat);
      return seq;
    };
  }

  /** The write that closes a match, as it is now. */
  closing(given: Summary, stack?: string): (seq: number) => void {
    const summary = { ...given, forfeits: [...given.forfeits] };
    const { status, durationMs, turns, fault } = summary;
    const [result, forfeits] = [JSON.stringify(summary.result), JSON.stringify(summary.forfeits)];
    return (seq) => {
      // Another process may have taken this one for dead, and closed the match.
      const before = this.#before.get(seq);
      this.#close.run({ seq, status, durationMs, turns, fault, stack: stack ?? null, result, forfeits });
      if (before?.status === 'running' && status !== 'running') this.#filing.file(seq, before.tournament, summary);
    };
  }
}
