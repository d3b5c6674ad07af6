import type { Page } from '../../../protocol/api.ts';
import type { Team } from '../../../protocol/contest.ts';
import { newId } from '../../match/ids.ts';
import { defaultPageSize, type PageQuery } from '../paging.ts';
import type { Queries } from './queries.ts';

export interface StoredTeam extends Omit<Team, 'tokens'> {
  seq: number;
  house: 0 | 1;
  /** The `seq` of the submission that plays for it. */
  active: number | null;
}

const select = `SELECT seq, id, name, contact, house, created_at AS createdAt, disqualified, active,
  (SELECT version FROM submissions WHERE seq = own.active) AS activeVersion,
  (SELECT coalesce(max(version), 0) FROM submissions WHERE team = own.seq) AS versions FROM teams AS own`;

export class TeamTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  add({ name, contact }: Pick<Team, 'name' | 'contact'>, key: string, house = false): StoredTeam {
    return this.at(
      this.#sql.insert(
        'INSERT INTO teams (id, name, name_key, contact, house, created_at) VALUES (?, ?, ?, ?, ?, ?)',
        ...[newId(), name, key, contact, Number(house), new Date().toISOString()],
      ),
    );
  }

  at(seq: number): StoredTeam {
    const team = this.#sql.get<StoredTeam>(`${select} WHERE seq = ?`, seq);
    if (!team) throw new RangeError(`there is no team ${seq}`);
    return team;
  }

  withId(id: string): StoredTeam | undefined {
    return this.#sql.get(`${select} WHERE id = ?`, id);
  }

  withKey(key: string): StoredTeam | undefined {
    return this.#sql.get(`${select} WHERE name_key = ?`, key);
  }

  /** House bots are not counted. */
  count(): number {
    return this.#sql.count('SELECT count(*) FROM teams WHERE NOT house');
  }

  /** In the order of signing up, with the house bots. */
  all(): StoredTeam[] {
    return this.#sql.all(`${select} ORDER BY seq`);
  }

  /** In the order of signing up, without the house bots. */
  list({ limit = defaultPageSize, after = '0' }: PageQuery): Page<StoredTeam> {
    const query = `${select} WHERE seq > ? AND NOT house ORDER BY seq LIMIT ?`;
    const rows = this.#sql.all<StoredTeam>(query, Number(after), limit + 1);
    return { items: rows.slice(0, limit), next: rows.length > limit ? String(rows[limit - 1]?.seq) : null };
  }

  disqualifiedNames(): string[] {
    const rows = this.#sql.all<{ name: string }>('SELECT name FROM teams WHERE disqualified IS NOT NULL');
    return rows.map(({ name }) => name);
  }

  setActive(team: number, submission: number | null): void {
    this.#sql.run('UPDATE teams SET active = ? WHERE seq = ?', submission, team);
  }

  setDisqualified(team: number, reason: string | null): void {
    this.#sql.run('UPDATE teams SET disqualified = ? WHERE seq = ?', reason, team);
  }
}
