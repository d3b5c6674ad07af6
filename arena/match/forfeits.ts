import type { Forfeit, Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';

/** Follows the name of a bot that forfeits for its illegal actions. */
export function illegalRunOf(lastReason: string): string {
  return `sent ${limits.illegalRun} illegal actions in a row (the last: ${lastReason})`;
}

/** The cause of the forfeit that ended a match. Undefined if none did, as when the other seats played on. */
export function endingCause({ result, forfeits }: Pick<Summary, 'result' | 'forfeits'>): Forfeit['cause'] | undefined {
  return forfeits.find(({ cause }) => result?.reason.startsWith(`${cause}:`))?.cause;
}
