import type { Forfeit, Report, Step } from '../../protocol/gamelog.ts';
import type { TurnMessage } from '../../protocol/messages.ts';

// These are stored as JSON, and a later release may be the one to read them: add fields, and change none.

export type Entries = Pick<Report, 'rejected' | 'notes' | 'output' | 'lastOutput'>;

export type Answer = Pick<TurnMessage, 'answered' | 'applied' | 'chargedMs' | 'rejected'>;

export interface ClockState {
  bankMs: number | null;
  /** The last turn that had its increment, and how much was used in it. */
  turn?: number;
  usedMs: number;
}

/** What the referee knows of a seat that the frames do not say. */
export interface SeatState {
  /** Of the last `turn` message before the checkpoint. */
  id: number;
  last: Answer;
  clock: ClockState;
  /** How many of its events it is known to have had. */
  confirmed: number;
  /** Time charged since the last frame. */
  unreportedMs?: number;
  illegalRun?: number;
  /** What its journal has gained since the checkpoint before. */
  entries?: Entries;
}

/** A moment at which the referee waits for answers. The frames, and the checkpoints since the last one, are the match. */
export interface Checkpoint {
  seats: SeatState[];
  /** Since the checkpoint or the frame before, in the order that they came. */
  steps?: Step[];
  /** Those that wait for simultaneous orders. */
  forfeits?: Forfeit[];
}
