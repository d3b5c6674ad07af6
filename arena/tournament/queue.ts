import { limits } from '../../protocol/limits.ts';
import { range, type Slot } from './meetings.ts';

/**
 * Hands out matches to play, in the order scheduled. Where the field is too large to keep warm, that would start every
 * bot afresh for every meeting, so the earliest match that needs the fewest new processes goes first. Each match has
 * its own seeds, so the order changes no result.
 */
export class Queue {
  /** Last first, since matches are mostly taken from that end. */
  readonly #waiting: Slot[];
  readonly #count: number;
  readonly #isWarm: (bot: number) => boolean;

  constructor(slots: readonly Slot[], count: number, isWarm: (bot: number) => boolean) {
    this.#waiting = slots.toReversed();
    this.#count = count;
    this.#isWarm = isWarm;
  }

  take(): Slot {
    const [slot] = this.#waiting.splice(this.#count > limits.warmBots ? this.#warmest() : -1, 1);
    if (!slot) throw new RangeError('no match is waiting');
    return slot;
  }

  #warmest(): number {
    const cold = range(this.#count).map((bot) => (this.#isWarm(bot) ? 0 : 1));
    let [best, fewest] = [-1, Number.POSITIVE_INFINITY];
    for (let index = this.#waiting.length - 1; index >= 0 && fewest > 0; index--) {
      let starts = 0;
      for (const bot of this.#waiting[index]?.bots ?? []) starts += cold[bot] ?? 0;
      if (starts < fewest) [best, fewest] = [index, starts];
    }
    return best;
  }
}
