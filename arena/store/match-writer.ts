import type { Gamelog } from '../../protocol/gamelog.ts';
import type { MatchLog } from '../match/log.ts';
import type { Commits } from './commits.ts';
import { type Extent, LiveLog } from './live-log.ts';
import type { MatchRows, Seating } from './match-rows.ts';

/** Writes matches: live ones as they go, and imported ones whole. */
export class MatchWriter {
  readonly #rows: MatchRows;
  readonly #commits: Commits;

  constructor(rows: MatchRows, commits: Commits) {
    this.#rows = rows;
    this.#commits = commits;
  }

  /** The log for a match whose bots end with this process. Its frames may be stored a moment after they are sent. */
  newLog(): MatchLog {
    const [rows, commits] = [this.#rows, this.#commits];
    let seq = 0;
    let frames = 0;
    return {
      open(opening) {
        // No match starts on a database that cannot be written, so what waits for a commit stays bounded.
        if (commits.failure) commits.now();
        const write = rows.opening(opening);
        commits.later(() => {
          seq = write();
        });
      },
      add(frame) {
        const [number, text] = [frames++, JSON.stringify(frame)];
        commits.later(() => seq > 0 && rows.frame.run(seq, number, text));
      },
      close(summary, stack) {
        const close = rows.closing(summary, stack);
        const write = (): void => close(seq);
        if (summary.status === 'finished') return commits.now(write);
        commits.later(write);
        commits.now();
      },
    };
  }

  /** The log for a match on a server. With a `seating` it can be resumed, and with `stored` it is being. */
  liveLog(seating: Seating | undefined, stored?: Extent): MatchLog {
    return new LiveLog(this.#rows, this.#commits, seating, stored);
  }

  /** Stores all of these, or none. */
  insert(logs: readonly Gamelog[]): void {
    const rows = this.#rows;
    this.#commits.now(() => {
      for (const log of logs) {
        const seq = rows.opening({ summary: log, seeds: log.seeds, firstView: log.firstView, tickets: [] })();
        for (const [number, frame] of log.frames.entries()) rows.frame.run(seq, number, JSON.stringify(frame));
        rows.closing(log, log.faultStack)(seq);
      }
    });
  }
}
