import { createHash } from 'node:crypto';
import type { Database, Statement } from 'better-sqlite3';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import type { MatchLog, Opening } from '../match/log.ts';
import type { Commits } from './commits.ts';
import { owner } from './owners.ts';

export function ticketHash(ticket: string): Buffer {
  return createHash('sha256').update(ticket).digest();
}

type Values = Record<string, string | number | null>;

function openingValues({ summary, seeds, firstView, slot }: Opening): Values {
  const { id, game, gameVersion, tournament, startedAt } = summary;
  return {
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
  };
}

function closingValues({ status, durationMs, turns, fault, result, forfeits }: Summary, stack?: string): Values {
  return {
    status,
    durationMs,
    turns,
    fault,
    stack: stack ?? null,
    result: JSON.stringify(result),
    forfeits: JSON.stringify(forfeits),
  };
}

/** Writes matches: live ones as they go, and imported ones whole. */
export class MatchWriter {
  readonly #commits: Commits;
  readonly #open: Statement<[Values]>;
  readonly #close: Statement<[Values]>;
  readonly #frame: Statement<[number, number, string]>;
  readonly #ticket: Statement<[Buffer, number, number]>;

  constructor(db: Database, commits: Commits) {
    this.#commits = commits;
    this.#open = db.prepare(
      `INSERT INTO matches (id, game, game_version, status, owner, tournament, slot, started_at, players, settings,
                            clock, result, forfeits, seeds, first_view)
       VALUES (:id, :game, :gameVersion, 'running', :owner, :tournament, :slot, :startedAt, :players, :settings,
               :clock, 'null', '[]', :seeds, :firstView)`,
    );
    this.#close = db.prepare(
      `UPDATE matches SET status = :status, owner = NULL, duration_ms = :durationMs, turns = :turns, fault = :fault,
                          fault_stack = :stack, result = :result, forfeits = :forfeits
       WHERE seq = :seq`,
    );
    this.#frame = db.prepare('INSERT INTO frames (match, number, frame) VALUES (?, ?, ?)');
    this.#ticket = db.prepare('INSERT INTO tickets (hash, match, seat) VALUES (?, ?, ?)');
  }

  /** The log for one match. */
  newLog(): MatchLog {
    const commits = this.#commits;
    let seq = 0;
    let frames = 0;
    return {
      open: (opening) => {
        // No match starts on a database that cannot be written, so what waits for a commit stays bounded.
        if (commits.failing) commits.now();
        const values = openingValues(opening);
        commits.later(() => {
          seq = Number(this.#open.run(values).lastInsertRowid);
          for (const [seat, ticket] of opening.tickets.entries()) this.#ticket.run(ticketHash(ticket), seq, seat);
        });
      },
      add: (frame) => {
        const [number, text] = [frames++, JSON.stringify(frame)];
        commits.later(() => seq > 0 && this.#frame.run(seq, number, text));
      },
      close: (summary, stack) => {
        const values = closingValues(summary, stack);
        const write = (): unknown => this.#close.run({ ...values, seq });
        if (summary.status === 'finished') return commits.now(write);
        commits.later(write);
        commits.now();
      },
    };
  }

  /** Stores all of these, or none. */
  insert(logs: readonly Gamelog[]): void {
    this.#commits.now(() => {
      for (const log of logs) {
        const values = openingValues({ summary: log, seeds: log.seeds, firstView: log.firstView, tickets: [] });
        const seq = Number(this.#open.run(values).lastInsertRowid);
        for (const [number, frame] of log.frames.entries()) this.#frame.run(seq, number, JSON.stringify(frame));
        this.#close.run({ ...closingValues(log, log.faultStack), seq });
      }
    });
  }
}
