import type { Clock } from '../../protocol/values.ts';

export const rounded = (ms: number): number => Math.round(ms * 100) / 100;

interface ClockState {
  bankMs: number | null;
  /** The last turn that had its increment, and how much was used in it. */
  turn: number | null;
  usedMs: number;
}

/** The arithmetic of one seat's clock. It is told how much time has passed. */
export class SeatClock {
  readonly #rules: Clock;
  #bankMs: number | null;
  #turn: number | null = null;
  #usedInTurnMs = 0;

  constructor(rules: Clock) {
    this.#rules = rules;
    this.#bankMs = rules.bankMs;
  }

  get bankMs(): number | null {
    return this.#bankMs;
  }

  get state(): ClockState {
    return { bankMs: this.#bankMs && rounded(this.#bankMs), turn: this.#turn, usedMs: rounded(this.#usedInTurnMs) };
  }

  set state({ bankMs, turn, usedMs }: ClockState) {
    this.#bankMs = bankMs;
    this.#turn = turn;
    this.#usedInTurnMs = usedMs;
  }

  /** The time left for an answer; null if there is no limit. */
  get availableMs(): number | null {
    const leftInTurn = this.#leftInTurnMs();
    return leftInTurn === null ? this.#bankMs : Math.min(leftInTurn, this.#bankMs ?? leftInTurn);
  }

  /** Adds the increment, once for each turn, however often the seat is asked in it. */
  enter(turn: number): void {
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#usedInTurnMs = 0;
    if (this.#bankMs !== null) this.#bankMs += this.#rules.incrementMs;
  }

  /** Returns what was charged, which is never more than was available. */
  charge(elapsedMs: number): number {
    const ms = Math.min(elapsedMs, this.availableMs ?? elapsedMs);
    this.#usedInTurnMs += ms;
    if (this.#bankMs !== null) this.#bankMs -= ms;
    return ms;
  }

  /** The limit that will run out first, in words that follow a bot's name. */
  describeLimit(): string {
    const { turnMs } = this.#rules;
    return turnMs !== null && this.availableMs === this.#leftInTurnMs()
      ? `took more than the ${turnMs / 1000} s allowed for a turn`
      : 'ran out of time';
  }

  #leftInTurnMs(): number | null {
    return this.#rules.turnMs === null ? null : Math.max(0, this.#rules.turnMs - this.#usedInTurnMs);
  }
}
