import type { Page } from '../../../protocol/api.ts';
import type { Submission, SubmissionSummary } from '../../../protocol/contest.ts';
import type { Bundle } from '../../bundles/bundle.ts';
import { type PageQuery, pageOf } from '../paging.ts';
import type { Queries } from './queries.ts';

export interface StoredSubmission extends SubmissionSummary {
  seq: number;
  team: number;
}

export type SubmissionProgress = Pick<Submission, 'status'> &
  Partial<Pick<Submission, 'problem' | 'trial' | 'buildLog' | 'output'>>;

type Row = Omit<StoredSubmission, 'active'> & { active: 0 | 1 };

const select = `SELECT seq, team, version, status, problem, message, hash, files, bytes, uploaded_at AS uploadedAt, trial,
  seq IS (SELECT active FROM teams WHERE seq = team) AS active FROM submissions`;

const toStored = (row: Row): StoredSubmission => ({ ...row, active: row.active === 1 });

function summaryOf({ seq: _seq, team: _team, ...summary }: StoredSubmission): SubmissionSummary {
  return summary;
}

/** Every version that a team has uploaded, and its files. Equal files are stored once. */
export class SubmissionTable {
  readonly #sql: Queries;

  constructor(sql: Queries) {
    this.#sql = sql;
  }

  keep({ hash, bytes }: Bundle): void {
    this.#sql.run('INSERT INTO bundles VALUES (?, ?) ON CONFLICT DO NOTHING', hash, bytes);
  }

  zip(hash: string): Buffer {
    const row = this.#sql.get<{ zip: Buffer }>('SELECT zip FROM bundles WHERE hash = ?', hash);
    if (!row) throw new RangeError(`there is no bundle ${hash}`);
    return row.zip;
  }

  /** Gives it the team's next version. */
  add(
    team: number,
    facts: Pick<Submission, 'status' | 'hash' | 'files' | 'bytes' | 'message'>,
    at = new Date(),
  ): StoredSubmission {
    return this.at(
      this.#sql.insert(
        `INSERT INTO submissions (team, version, status, hash, files, bytes, message, uploaded_at)
         SELECT :team, coalesce(max(version), 0) + 1, :status, :hash, :files, :bytes, :message, :now
         FROM submissions WHERE team = :team`,
        { ...facts, team, now: at.toISOString() },
      ),
    );
  }

  update(seq: number, progress: SubmissionProgress): void {
    this.#sql.run(
      `UPDATE submissions SET status = :status, problem = :problem, trial = :trial,
         build_log = coalesce(:buildLog, build_log), output = :output WHERE seq = :seq`,
      { problem: null, trial: null, buildLog: null, output: '', ...progress, seq },
    );
  }

  at(seq: number): StoredSubmission {
    const row = this.#sql.get<Row>(`${select} WHERE seq = ?`, seq);
    if (!row) throw new RangeError(`there is no submission ${seq}`);
    return toStored(row);
  }

  find(team: number, version: number): StoredSubmission | undefined {
    const row = this.#sql.get<Row>(`${select} WHERE team = ? AND version = ?`, team, version);
    return row && toStored(row);
  }

  withLogs(seq: number): Submission {
    const query = 'SELECT build_log AS buildLog, output FROM submissions WHERE seq = ?';
    const logs = this.#sql.get<Pick<Submission, 'buildLog' | 'output'>>(query, seq);
    return { ...summaryOf(this.at(seq)), buildLog: '', output: '', ...logs };
  }

  /** Newest first. */
  list(team: number, page: PageQuery): Page<SubmissionSummary> {
    const query = `${select} WHERE team = :team AND seq < :before ORDER BY version DESC LIMIT :count`;
    return pageOf(
      page,
      (bounds) => this.#sql.all<Row>(query, { team, ...bounds }),
      (row) => summaryOf(toStored(row)),
    );
  }

  /** Oldest first. */
  all(): StoredSubmission[] {
    return this.#sql.all<Row>(`${select} ORDER BY seq`).map(toStored);
  }

  /** Those with no verdict yet, oldest first. */
  pending(): StoredSubmission[] {
    return this.#sql.all<Row>(`${select} WHERE status IN ('queued', 'building', 'trying') ORDER BY seq`).map(toStored);
  }

  /** The `seq` of the one whose trial this match was, or 0. */
  triedIn(match: string): number {
    return this.#sql.count('SELECT seq FROM submissions WHERE trial = ?', match);
  }

  /** The highest of a team's versions that has passed, or 0. */
  latestPassed(team: number): number {
    return this.#sql.count(`SELECT max(version) FROM submissions WHERE team = ? AND status = 'passed'`, team);
  }

  /** When the team made its upload of this many back; 1 is its last. */
  uploadedAt(team: number, back: number): string | undefined {
    const query = 'SELECT uploaded_at AS at FROM submissions WHERE team = ? ORDER BY version DESC LIMIT 1 OFFSET ?';
    return this.#sql.get<{ at: string }>(query, team, back - 1)?.at;
  }

  countByStatus(): Record<Submission['status'], number> {
    const rows = this.#sql.all<{ status: string; count: number }>(
      `SELECT status, count(*) AS count FROM submissions WHERE hash != '' GROUP BY status`,
    );
    const counted = Object.fromEntries(rows.map(({ status, count }) => [status, count]));
    return { queued: 0, building: 0, trying: 0, passed: 0, failed: 0, ...counted };
  }
}
