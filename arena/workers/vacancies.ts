/** A worker's room for jobs. Those who wait for a place get one in turn, so no coordinator starves another. */
export class Vacancies {
  readonly #jobs: number;
  readonly #waiting: (() => void)[] = [];
  #taken = 0;
  #barriers = 0;

  constructor(jobs: number) {
    this.#jobs = jobs;
  }

  /** Takes a place if one is free now. */
  take(): boolean {
    if (this.#taken >= this.#jobs || this.#barriers > 0) return false;
    this.#taken++;
    return true;
  }

  async wait(): Promise<void> {
    if (!this.take()) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  give(): void {
    this.#taken--;
    this.#admit();
  }

  /** Gives out no place until `work` is done. */
  async barredDuring<T>(work: () => Promise<T>): Promise<T> {
    this.#barriers++;
    try {
      return await work();
    } finally {
      this.#barriers--;
      this.#admit();
    }
  }

  #admit(): void {
    while (this.#waiting.length > 0 && this.take()) this.#waiting.shift()?.();
  }
}
