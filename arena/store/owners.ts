import { hostname } from 'node:os';
import type { Database } from 'better-sqlite3';
import { statOf } from '../process-stat.ts';

/** Marks the rows that this process is still writing. Its start tells it from a later process with the same pid. */
export const owner = `${hostname()} ${process.pid}@${statOf('self').startedAt || ''}`;

/** The pid of an owner on this machine that still runs; 'gone' if it does not, and 'elsewhere' for another host. */
export function whereIs(other: string): number | 'gone' | 'elsewhere' {
  const [, host, pid = '', startedAt] = /^(.*) (\d+)(?:@(\d*))?$/.exec(other) ?? [];
  if (host !== hostname()) return 'elsewhere';
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return 'gone';
  }
  const stat = statOf(pid);
  const replaced = stat.startedAt > 0 && (!stat.alive || (startedAt && stat.startedAt !== Number(startedAt)));
  return replaced ? 'gone' : Number(pid);
}

export const abandonMatches = `UPDATE matches
  SET status = 'aborted', owner = NULL, fault = 'the arena stopped before the match ended' WHERE status = 'running'`;

/** The statements that close what an owner left. Matches that can be resumed stay. */
export const disown: readonly string[] = [
  `${abandonMatches} AND seating IS NULL AND owner = ?`,
  `UPDATE tournaments SET status = 'interrupted', owner = NULL WHERE owner = ?`,
];

/** Closes the matches and tournaments of processes that died. Those of a live process, and matches that can be resumed, are left alone. */
export function closeOrphans(db: Database): void {
  const owners = db
    .prepare<[], string>(
      `SELECT owner FROM matches WHERE status = 'running' AND seating IS NULL
       UNION SELECT owner FROM tournaments WHERE status = 'running'`,
    )
    .pluck()
    .all();
  for (const gone of owners.filter((other) => whereIs(other) === 'gone')) {
    for (const statement of disown) db.prepare(statement).run(gone);
  }
}
