import type { Forfeit, Summary } from '../../protocol/gamelog.ts';

/** The cause of the forfeit that ended a match. Undefined if none did, as when the other seats played on. */
export function endingCause({ result, forfeits }: Pick<Summary, 'result' | 'forfeits'>): Forfeit['cause'] | undefined {
  return forfeits.find(({ cause }) => result?.reason.startsWith(`${cause}:`))?.cause;
}
