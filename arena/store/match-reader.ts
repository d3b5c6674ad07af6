import type { Database } from 'better-sqlite3';
import type { Page } from '../../protocol/api.ts';
import type { PlayedGame } from '../../protocol/browse.ts';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { gamelogFormat, gamelogVersion } from '../../protocol/versions.ts';
import type { Commits } from './commits.ts';
import { countOfHidden } from './hiding.ts';
import { conditionOf, type MatchFilter } from './match-filter.ts';
import { ticketHash } from './match-rows.ts';
import { type PageQuery, pageOf } from './paging.ts';

export type MatchQuery = MatchFilter & PageQuery;

type JsonColumn = 'players' | 'result' | 'forfeits' | 'settings' | 'clock';
type Row = Omit<Summary, JsonColumn> & Record<JsonColumn, string> & { seq: number; slot: number | null };

const summaryColumns = `seq, slot, id, game, game_version AS gameVersion, status, players, result, forfeits, fault,
  coalesce(turns, (SELECT count(*) FROM frames WHERE match = seq)) AS turns,
  settings, clock, tournament, started_at AS startedAt, duration_ms AS durationMs`;

function toSummary({ seq: _seq, slot: _slot, ...row }: Row): Summary {
  return {
    ...row,
    players: JSON.parse(row.players),
    result: JSON.parse(row.result),
    forfeits: JSON.parse(row.forfeits),
    settings: JSON.parse(row.settings),
    clock: JSON.parse(row.clock),
  };
}

export const noSuchMatch = (id: string): Refusal => new Refusal(`there is no match ${quote(id)}`, 'not-found');

/** Reads matches, including what this process has written and not yet committed. */
export class MatchReader {
  readonly #db: Database;
  readonly #commits: Commits;

  constructor(db: Database, commits: Commits) {
    this.#db = db;
    this.#commits = commits;
  }

  has(id: string): boolean {
    return this.#rows('id = :id', { id }).length > 0;
  }

  summary(id: string): Summary {
    return toSummary(this.#row(id));
  }

  /** The number of the slot whose result or try it is. */
  slotOf(id: string): number | null {
    return this.#row(id).slot;
  }

  /** Newest first. */
  list(query: MatchQuery = {}): Page<Summary> {
    const { where, values } = conditionOf(query);
    return pageOf(
      query,
      (bounds) => this.#rows(`${where} ORDER BY seq DESC LIMIT :count`, { ...values, ...bounds }),
      toSummary,
    );
  }

  /** By id. */
  games(): PlayedGame[] {
    const query = `SELECT id, matches - (${countOfHidden}) AS matches FROM played_games ORDER BY id`;
    return this.#db.prepare<[], PlayedGame>(query).all();
  }

  /** Of every match, oldest first. */
  ids(): string[] {
    return this.#db.prepare<[], string>('SELECT id FROM matches ORDER BY seq').pluck().all();
  }

  /** The matches that count in a tournament, by the number of their slot and in that order. */
  results(tournament: string): Map<number, Summary> {
    const where = `tournament = :tournament AND status = 'finished' AND slot IS NOT NULL ORDER BY slot`;
    return new Map(this.#rows(where, { tournament }).map((row) => [row.slot ?? 0, toSummary(row)]));
  }

  /** Whether a match was aborted, and its tournament has yet to play it again, perhaps with the same dice. */
  awaitsReplay(id: string): boolean {
    const where = `id = :id AND status = 'aborted' AND slot IS NOT NULL
      AND (SELECT status FROM tournaments WHERE tournaments.id = matches.tournament) != 'finished'
      AND NOT EXISTS (SELECT 1 FROM matches AS again
                      WHERE again.tournament = matches.tournament AND again.slot = matches.slot AND again.status = 'finished')`;
    return this.#rows(where, { id }).length > 0;
  }

  /**
   * All that is stored, which for a running match is more than an onlooker may see, less its first `skipped` frames and
   * any beyond the next `most`.
   */
  gamelog(id: string, skipped = 0, most = Infinity): Gamelog {
    const row = this.#row(id);
    const rest = this.#db
      .prepare<[number], { seeds: string; view: string; stack: string | null }>(
        'SELECT seeds, first_view AS view, fault_stack AS stack FROM matches WHERE seq = ?',
      )
      .get(row.seq);
    // Another process may add frames meanwhile, so only as many are read as the summary counted.
    const frames = this.#db
      .prepare<number[], string>(
        'SELECT frame FROM frames WHERE match = ? AND number >= ? AND number < ? ORDER BY number',
      )
      .pluck()
      .all(row.seq, skipped, Math.min(row.turns, skipped + most));
    return {
      format: gamelogFormat,
      formatVersion: gamelogVersion,
      ...toSummary(row),
      seeds: JSON.parse(rest?.seeds ?? 'null'),
      ...(rest?.stack && { faultStack: rest.stack }),
      firstView: JSON.parse(rest?.view ?? 'null'),
      frames: frames.map((frame) => JSON.parse(frame)),
    };
  }

  seatOf(ticket: string): { match: string; seat: Seat } | undefined {
    return this.#db
      .prepare<[Buffer], { match: string; seat: Seat }>(
        'SELECT id AS match, seat FROM tickets JOIN matches ON seq = match WHERE hash = ?',
      )
      .get(ticketHash(ticket));
  }

  #row(id: string): Row {
    const [row] = this.#rows('id = :id', { id });
    if (!row) throw noSuchMatch(id);
    return row;
  }

  #rows(where: string, values: Record<string, unknown>): Row[] {
    this.#commits.flush();
    return this.#db.prepare<[object], Row>(`SELECT ${summaryColumns} FROM matches WHERE ${where}`).all(values);
  }
}
