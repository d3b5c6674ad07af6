import { hash } from 'node:crypto';
import type { NewToken, TokenInfo } from '../../../protocol/contest.ts';
import { newId, newSecret } from '../../match/ids.ts';
import type { Queries } from './queries.ts';

/** A team's `seq`, or null for the organiser. */
export type Holder = number | null;

/** A token is 128 random bits, so a slow hash would add nothing. */
const hashOf = (token: string): Buffer => hash('sha256', token, 'buffer');

export class TokenTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  issue(holder: Holder): NewToken {
    // The prefix tells a person which kind it is, and keeps a spreadsheet from reading it as a number.
    const token = `${holder === null ? 'organiser' : 'team'}_${newSecret()}`;
    const info = { id: newId(), ending: token.slice(-4), createdAt: new Date().toISOString() };
    this.#sql.run(
      'INSERT INTO tokens (id, hash, team, ending, created_at) VALUES (?, ?, ?, ?, ?)',
      ...[info.id, hashOf(token), holder, info.ending, info.createdAt],
    );
    return { ...info, token };
  }

  find(token: string): { holder: Holder; revokedAt: string | null } | undefined {
    return this.#sql.get('SELECT team AS holder, revoked_at AS revokedAt FROM tokens WHERE hash = ?', hashOf(token));
  }

  /** Those that are not revoked, oldest first. */
  of(holder: Holder): TokenInfo[] {
    return this.#sql.all(
      'SELECT id, ending, created_at AS createdAt FROM tokens WHERE team IS ? AND revoked_at IS NULL ORDER BY seq',
      holder,
    );
  }

  /** Says whether the holder had it. */
  revoke(holder: Holder, id: string): boolean {
    const query = 'UPDATE tokens SET revoked_at = ? WHERE id = ? AND team IS ? AND revoked_at IS NULL';
    return this.#sql.run(query, new Date().toISOString(), id, holder);
  }
}
