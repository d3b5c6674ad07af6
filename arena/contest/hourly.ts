import { Refusal } from '../../protocol/refusal.ts';
import { plural } from '../../protocol/text.ts';

const hourMs = 3_600_000;

/** Refuses one more where `most` were made in the last hour. `oldest` is when the first of the last `most` was. */
export function checkHourly(noun: string, most: number, oldest: string | undefined): void {
  const waitMs = oldest === undefined ? 0 : Date.parse(oldest) + hourMs - Date.now();
  if (waitMs <= 0) return;
  const wait = plural(Math.ceil(waitMs / 60_000), 'minute');
  throw new Refusal(`a team may make ${plural(most, noun)} an hour; try again in ${wait}`, 'rate-limited');
}
