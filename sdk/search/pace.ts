import type { Clock } from '../../protocol/values.ts';

/** Above the reserve, a turn may take this part of the bank. */
const bankShare = 1 / 25;
/** A turn may take this part of what would lose the match. The rest is for pauses that are not the bot's doing. */
const limitShare = 0.4;
/** What an answer is taken to cost on its way, until that has been measured. */
const assumedLagMs = 1;
/** The decisions that a turn of many actions is taken to have, until one has been played. */
const assumedDecisions = 12;

/** The arithmetic of sharing out one seat's time in one match. It is told how much has passed. */
export class Pace {
  readonly #clock: Clock;
  readonly #mostMs: number;
  readonly #sparing: boolean;
  /** A turn limit hides the bank from `timeMs`, so it is followed here too. */
  #bankMs: number;
  #lagMs = assumedLagMs;
  #turn: number | undefined;
  #allowedMs = 0;
  #spentMs = 0;
  #last: { timeMs: number; thoughtMs: number } | undefined;
  #decisions = 0;
  /** The decisions of each of the last few turns. */
  #recent: number[] = [];

  /** Unless it is `sparing`, it keeps nothing for later turns but the reserve. */
  constructor(clock: Clock, mostMs: number, sparing: boolean) {
    this.#clock = clock;
    this.#mostMs = mostMs;
    this.#sparing = sparing;
    this.#bankMs = clock.bankMs ?? Number.POSITIVE_INFINITY;
  }

  /** How many times the seat has answered in this turn. */
  get decisions(): number {
    return this.#decisions;
  }

  /** What is left for thinking in this turn, after the way back of this answer and of one that ends the turn. */
  get leftMs(): number {
    const lagMs = this.#decisions > 0 ? 2 * this.#lagMs : 0;
    return Math.max(0, this.#allowedMs - this.#spentMs - lagMs);
  }

  /** Call it when the seat is asked. */
  asked(turn: number, timeMs: number): void {
    const last = this.#last;
    if (last) {
      const isTimed = turn === this.#turn && Number.isFinite(timeMs);
      if (isTimed) this.#lagMs += (Math.max(0, last.timeMs - timeMs - last.thoughtMs) - this.#lagMs) / 4;
      const chargedMs = isTimed ? Math.max(last.thoughtMs, last.timeMs - timeMs) : last.thoughtMs;
      this.#spentMs += chargedMs;
      this.#bankMs -= isTimed ? chargedMs : chargedMs + this.#lagMs;
    }
    if (turn !== this.#turn) this.#begin(turn, timeMs);
    this.#last = { timeMs, thoughtMs: 0 };
  }

  /** Call it as the seat answers. */
  answered(thoughtMs: number): void {
    if (this.#last) this.#last.thoughtMs = thoughtMs;
    this.#decisions++;
  }

  /** The time for this decision. If the turn `goesOn`, some is kept for those that may follow. */
  shareMs(goesOn: boolean): number {
    if (!goesOn) return this.leftMs;
    const usual = this.#recent.length > 0 ? Math.max(...this.#recent) : assumedDecisions;
    return this.leftMs / Math.max(3, usual - this.#decisions);
  }

  #begin(turn: number, timeMs: number): void {
    const { bankMs, incrementMs, turnMs } = this.#clock;
    if (this.#decisions > 1) this.#recent = [...this.#recent.slice(-3), this.#decisions];
    [this.#turn, this.#spentMs, this.#decisions] = [turn, 0, 0];
    const isHidden = turnMs !== null && timeMs >= turnMs;
    this.#bankMs = isHidden ? Math.max(timeMs, this.#bankMs + incrementMs) : timeMs;

    // Nobody knows how many turns are left, and even one that is answered at once costs its round trip.
    const reserveMs = bankMs === null ? 0 : Math.min(0.75 * bankMs, Math.max(2000, 500 * this.#lagMs));
    const spareMs = Math.max(0, this.#bankMs - incrementMs - reserveMs);
    const incomeMs = Math.max(0, incrementMs - 2 * this.#lagMs) * (spareMs > 0 ? 0.9 : 0.5);
    const affordableMs = incomeMs + spareMs * (this.#sparing ? bankShare : 1);
    this.#allowedMs = Math.min(this.#mostMs, affordableMs, timeMs * limitShare);
  }
}
