import type { Clock } from '../../protocol/values.ts';

/** Above the reserve, a turn may take this part of the bank. */
const bankShare = 1 / 25;
/** A turn may take this part of what would lose the match. The rest is for pauses that are not the bot's doing. */
const limitShare = 0.4;
/** On a busy machine such a pause can last this long, so near it a turn takes only a tenth of its time. */
const pauseMs = 40;
/** The reserve pays for the round trips of at least this many turns. */
const turnsInReserve = 400;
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
      const chargedMs = this.#charged(last.timeMs, turn, timeMs);
      if (chargedMs !== undefined) this.#lagMs += (Math.max(0, chargedMs - last.thoughtMs) - this.#lagMs) / 4;
      this.#spentMs += Math.max(last.thoughtMs, chargedMs ?? 0);
      this.#bankMs -= chargedMs ?? last.thoughtMs + this.#lagMs;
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

  /** What the last answer cost, where the clock shows it. A turn limit hides the last answer of a turn. */
  #charged(beforeMs: number, turn: number, timeMs: number): number | undefined {
    if (!Number.isFinite(timeMs)) return undefined;
    if (turn === this.#turn) return beforeMs - timeMs;
    return this.#clock.turnMs === null ? beforeMs + this.#clock.incrementMs - timeMs : undefined;
  }

  #begin(turn: number, timeMs: number): void {
    const { bankMs, incrementMs, turnMs } = this.#clock;
    if (this.#decisions > 1) this.#recent = [...this.#recent.slice(-3), this.#decisions];
    [this.#turn, this.#spentMs, this.#decisions] = [turn, 0, 0];
    const isHidden = turnMs !== null && timeMs >= turnMs;
    this.#bankMs = isHidden ? Math.max(timeMs, this.#bankMs + incrementMs) : timeMs;

    // Nobody knows how many turns are left, and even one that is answered at once costs its round trip.
    const drainMs = Math.max(0, this.#lagMs - incrementMs);
    const reserveMs = Math.max(Math.min(0.75 * (bankMs ?? 0), 2000), turnsInReserve * drainMs);
    const spareMs = Math.max(0, this.#bankMs - incrementMs - reserveMs);
    // Under the reserve it saves half of the increment, and far under it all.
    const spending = spareMs > 0 ? 0.9 : this.#bankMs > reserveMs / 2 ? 0.5 : 0;
    const incomeMs = spending * Math.max(0, incrementMs - this.#lagMs);
    const affordableMs = incomeMs + spareMs * (this.#sparing ? bankShare : 1);
    const safeMs = Math.min(timeMs * limitShare, Math.max(timeMs / 10, timeMs - pauseMs));
    this.#allowedMs = Math.min(this.#mostMs, affordableMs, safeMs);
  }
}
