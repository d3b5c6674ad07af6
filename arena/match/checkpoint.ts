import type { Forfeit, Report, Step } from '../../protocol/gamelog.ts';
import type { TurnMessage } from '../../protocol/messages.ts';

// These are stored as JSON, and a later release may be the one to read them: add fields, and change none.

export type Entries = Pick<Report, 'rejected' | 'notes' | 'output' | 'lastOutput'>;

export interface Answer {
  answered: number;
  applied: number;
  chargedMs: number;
  rejected?: TurnMessage['rejected'];
}

/** What the referee knows of a seat that the frames do not say. It is written at every action, and so has no keys. */
export type SeatState = [
  lastId: number,
  answered: number,
  applied: number,
  chargedMs: number,
  eventsConfirmed: number,
  bankMs: number | null,
  incrementedTurn: number | null,
  usedInThatTurnMs: number,
  chargedSinceFrameMs: number | null,
  /** `entries` are what its journal has gained since the checkpoint before. */
  rest: { entries?: Entries; illegalRun: number; rejected?: Answer['rejected'] } | null,
];

/** A moment at which the referee waits for answers. The frames, and the checkpoints since the last one, are the match. */
export interface Checkpoint {
  seats: SeatState[];
  /** Since the checkpoint or the frame before, in the order that they came. */
  steps?: Step[];
  /** Those that wait for simultaneous orders. */
  forfeits?: Forfeit[];
}
