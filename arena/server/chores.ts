const sliceMs = 2;
const restMs = 2;

export interface Chore {
  /** Does a small piece of work, and says whether there is more. It must not throw. */
  step(): boolean;
}

/** Work that can wait. Chores take turns, for a slice at a time, and between slices the event loop is the bots'. */
export class Chores {
  readonly #waiting = new Set<Chore>();
  #timer: NodeJS.Timeout | undefined;

  add(chore: Chore): void {
    this.#waiting.add(chore);
    this.#timer ??= setTimeout(() => this.#work(), restMs);
  }

  remove(chore: Chore): void {
    this.#waiting.delete(chore);
  }

  #work(): void {
    const until = performance.now() + sliceMs;
    // A set's iterator also visits what is added on the way, so a chore with more to do comes round again.
    for (const chore of this.#waiting) {
      this.#waiting.delete(chore);
      if (chore.step()) this.#waiting.add(chore);
      if (performance.now() >= until) break;
    }
    this.#timer = this.#waiting.size > 0 ? setTimeout(() => this.#work(), restMs) : undefined;
  }
}
