import type { BaseLogger } from 'pino';
import { Refusal } from '../../protocol/refusal.ts';
import type { Commits, Failure } from '../store/commits.ts';
import { explainStoreError } from '../store/errors.ts';

/** A lock that is held for less, as a tournament or an import holds one, is no fault. */
const noticeMs = 1000;

export const cannotStore = (error: unknown): string =>
  `the server cannot write to its database: ${explainStoreError(error)}`;

/** Follows a store whose commits fail. Matches stand still meanwhile, since they wait for those commits. */
export class StoreWatch {
  #fault: string | undefined;

  /** `giveUp` is called at each failure once they have gone on for `waitMs`. */
  constructor(
    commits: Commits,
    waitMs: number,
    logger: Pick<BaseLogger, 'warn' | 'error'>,
    giveUp: (fault: string) => void,
  ) {
    commits.onFailure = (failure: Failure | undefined): void => {
      if (!failure) {
        if (this.#fault) logger.warn('the database can be written again');
        this.#fault = undefined;
        return;
      }
      const lastedMs = performance.now() - failure.since;
      if (lastedMs < Math.min(noticeMs, waitMs)) return;
      const fault = cannotStore(failure.error);
      if (fault !== this.#fault) logger.error(`${fault}. Matches wait for ${waitMs / 1000} s, and are then aborted`);
      this.#fault = fault;
      if (lastedMs >= waitMs) giveUp(fault);
    };
  }

  /** Why nothing can be stored, if that is so. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** No match starts on a database that cannot be written, so what waits for a commit stays bounded. */
  check(): void {
    if (this.#fault) throw new Refusal(this.#fault, 'arena-fault');
  }
}
