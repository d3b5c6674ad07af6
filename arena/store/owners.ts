import { hostname } from 'node:os';
import type { Database } from 'better-sqlite3';

/** Marks the rows that this process is still writing. */
export const owner = `${hostname()} ${process.pid}`;

function isGone(other: string): boolean {
  const [, host, pid] = /^(.*) (\d+)$/.exec(other) ?? [];
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Closes the matches and tournaments of processes that died. Those of a live process are left alone. */
export function closeOrphans(db: Database): void {
  const owners = db
    .prepare<[], string>(
      `SELECT owner FROM matches WHERE status = 'running' UNION SELECT owner FROM tournaments WHERE status = 'running'`,
    )
    .pluck()
    .all();
  for (const gone of owners.filter(isGone)) {
    db.prepare(
      `UPDATE matches SET status = 'aborted', owner = NULL, fault = 'the arena stopped before the match ended'
       WHERE status = 'running' AND owner = ?`,
    ).run(gone);
    db.prepare(`UPDATE tournaments SET status = 'interrupted', owner = NULL WHERE owner = ?`).run(gone);
  }
}
