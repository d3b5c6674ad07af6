import type { Page } from '../../../protocol/api.ts';
import { type PageQuery, pageOf } from '../paging.ts';
import type { Queries } from './queries.ts';

export interface StoredChallenge {
  seq: number;
  challenger: number;
  opponents: number[];
  createdAt: string;
}

export class ChallengeTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  /** It must run in a transaction. */
  add(challenger: number, opponents: number[]): StoredChallenge {
    const createdAt = new Date().toISOString();
    const seq = this.#sql.insert(
      'INSERT INTO challenges (challenger, created_at) VALUES (?, ?)',
      challenger,
      createdAt,
    );
    for (const team of [challenger, ...opponents])
      this.#sql.run('INSERT INTO challenge_teams VALUES (?, ?)', team, seq);
    return { seq, challenger, opponents, createdAt };
  }

  /** Those that a team has made or received, newest first. */
  list(team: number, page: PageQuery): Page<StoredChallenge> {
    const query = `SELECT seq, challenger, created_at AS createdAt,
        (SELECT json_group_array(team) FROM challenge_teams WHERE challenge = seq AND team != challenger) AS opponents
      FROM challenge_teams JOIN challenges ON seq = challenge
      WHERE team = :team AND challenge < :before ORDER BY challenge DESC LIMIT :count`;
    return pageOf(
      page,
      (bounds) => this.#sql.all<Omit<StoredChallenge, 'opponents'> & { opponents: string }>(query, { team, ...bounds }),
      (row) => ({ ...row, opponents: JSON.parse(row.opponents) }),
    );
  }

  /** When the team made its challenge of this many back; 1 is its last. */
  madeAt(team: number, back: number): string | undefined {
    const query = 'SELECT created_at AS at FROM challenges WHERE challenger = ? ORDER BY at DESC LIMIT 1 OFFSET ?';
    return this.#sql.get<{ at: string }>(query, team, back - 1)?.at;
  }
}
