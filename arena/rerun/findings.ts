import type { Forfeit } from '../../protocol/gamelog.ts';
import type { SentNotes } from '../../protocol/values.ts';

/** A place where the bot did not do as the seat had done. */
export interface Difference {
  turn: number;
  /** Which of the seat's actions in the turn, from 1. */
  step: number;
  /** What the seat did: an action, or its forfeit. */
  played: { action: unknown } | Omit<Forfeit, 'seat'>;
  /** What the bot did. It is absent where the seat forfeited between its turns. */
  action?: unknown;
  /** Why the bot's action is illegal. */
  rejected?: string;
  notes?: SentNotes | string;
}

export interface Findings {
  /** The last turn in which the bot was asked, and in how many it was. */
  lastTurn: number | null;
  turns: number;
  /** The first of each turn. */
  differences: Difference[];
  /** How the bot gave up. It is `repeated` if the seat did so at the same point, and for the same cause. */
  failure: { turn: number; cause: Forfeit['cause']; what: string; repeated: boolean } | null;
}

/** Whether there is anything for the bot's author to look into. To resign as the seat did is to play as it did. */
export function isAmiss({ differences, failure }: Findings): boolean {
  return differences.length > 0 || (failure !== null && !(failure.repeated && failure.cause === 'resign'));
}
