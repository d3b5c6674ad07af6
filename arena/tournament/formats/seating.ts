import { range } from '../meetings.ts';

/**
 * Who sits where in a meeting's match of this number. The table turns by a seat each time. Every other full turn goes
 * round the other way, so that no bot always moves after the same neighbour.
 */
export function seating<T>(table: readonly T[], match: number): T[] {
  const mirrored = Math.floor(match / table.length) % 2 === 1;
  const order = mirrored ? [...table.slice(0, 1), ...table.slice(1).reverse()] : table;
  const turn = match % table.length;
  return [...order.slice(turn), ...order.slice(0, turn)];
}

/** How often each bot has had each seat. It evens out what a meeting that is no whole number of turns leaves over. */
export class SeatCounts {
  readonly #games: number;
  readonly #seats: number;
  readonly #counts = new Map<number, number>();
  /** By place at the table: its seats in the matches after the last full turn. */
  readonly #extraSeats: number[][];

  constructor({ seats, games }: { seats: number; games: number }) {
    [this.#seats, this.#games] = [seats, games];
    const extra = range(games % seats).map((back) => seating(range(seats), games - 1 - back));
    this.#extraSeats = range(seats).map((place) => extra.map((places) => places.indexOf(place)));
  }

  /** How many more times a bot has had the first seat than the second. */
  lean(bot: number): number {
    return this.#count(bot, 0) - this.#count(bot, 1);
  }

  add(table: readonly number[]): void {
    if (table.length < this.#seats) return;
    for (const [place, bot] of table.entries()) {
      for (const seat of this.#extraSeats[place] ?? [])
        this.#counts.set(this.#key(bot, seat), this.#count(bot, seat) + 1);
    }
  }

  /** Puts a table in the order that gives its bots the seats they have had least, and counts it. */
  arrange(table: readonly number[]): number[] {
    const order = [...table];
    const cost = (bot: number, place: number): number =>
      (this.#extraSeats[place] ?? []).reduce((sum, seat) => sum + this.#count(bot, seat), 0);
    for (let improved = this.#games % this.#seats !== 0; improved; ) {
      improved = false;
      for (const here of order.keys()) {
        for (let there = here + 1; there < order.length; there++) {
          const [a = 0, b = 0] = [order[here], order[there]];
          if (cost(a, there) + cost(b, here) >= cost(a, here) + cost(b, there)) continue;
          [order[here], order[there]] = [b, a];
          improved = true;
        }
      }
    }
    this.add(order);
    return order;
  }

  #key(bot: number, seat: number): number {
    return bot * this.#seats + seat;
  }

  #count(bot: number, seat: number): number {
    return this.#counts.get(this.#key(bot, seat)) ?? 0;
  }
}
