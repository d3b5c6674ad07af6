import type { Presentation } from '../../games/kit/board.ts';
import type { Frame, Gamelog } from '../../protocol/gamelog.ts';
import { printableLine, quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';

/** What each part of the side panel is given. */
export interface Subject {
  log: Gamelog;
  rules: Presentation['rules'];
}

export function seatName({ seatNames }: Subject['rules'], seat: Seat): string {
  return seatNames?.[seat] ?? `Seat ${seat}`;
}

/** An event that the game has no words for, as may be one from another version, is given as JSON. */
function eventInWords({ describe }: Subject['rules'], event: unknown): string {
  try {
    return describe?.(event) ?? quote(event);
  } catch {
    return quote(event);
  }
}

/** A turn as sentences: its events, or its actions if it had no events, and then its forfeits. */
export function narrate(rules: Subject['rules'], { events, steps }: Frame): string[] {
  const actions = steps.flatMap((step) =>
    'action' in step ? `${seatName(rules, step.seat)}: ${quote(step.action)}` : [],
  );
  const forfeits = steps.flatMap((step) =>
    'cause' in step ? `${seatName(rules, step.seat)} forfeits: ${step.detail}.` : [],
  );
  const happenings = events.length > 0 ? events.map(({ event }) => eventInWords(rules, event)) : actions;
  return [...happenings, ...forfeits].map(printableLine);
}
