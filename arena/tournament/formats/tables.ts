import { fastChance } from '../../../games/kit/chance.ts';
import { range } from '../meetings.ts';

/** The first `seats` bots at the first table, and so on. */
export function inOrder<Bot>(bots: readonly Bot[], seats: number): Bot[][] {
  return range(bots.length / seats).map((table) => bots.slice(table * seats, (table + 1) * seats));
}

/** Deals bots to tables back and forth, best first, so that the tables are equally strong. */
export function snaked(bots: readonly number[], seats: number): number[][] {
  const tables = bots.length / seats;
  return range(tables).map((table) =>
    range(seats).map((row) => bots[row * tables + (row % 2 === 0 ? table : tables - 1 - table)] ?? 0),
  );
}

export interface Mixing {
  /** Of seating two bots together. */
  cost(a: number, b: number): number;
  /** Whether a bot may only change places with one in the same place at another table. */
  keepPlaces?: boolean;
}

function totalCost(tables: readonly number[][], { cost }: Mixing): number {
  let total = 0;
  for (const table of tables) for (const a of table) for (const b of table) if (a < b) total += cost(a, b);
  return total;
}

/** Swaps bots between tables for as long as that lowers the cost. */
function descend(tables: number[][], { cost, keepPlaces }: Mixing): void {
  const costAt = (table: number[], place: number, bot: number): number =>
    table.reduce((sum, other, at) => (at === place ? sum : sum + cost(bot, other)), 0);
  const places = tables.flatMap((table) => table.map((_, place) => ({ table, place })));
  for (let improved = true; improved; ) {
    improved = false;
    for (const [index, { table, place }] of places.entries()) {
      for (const { table: other, place: there } of places.slice(index + 1)) {
        if (other === table || (keepPlaces && there !== place)) continue;
        const [a = 0, b = 0] = [table[place], other[there]];
        if (costAt(table, place, b) + costAt(other, there, a) >= costAt(table, place, a) + costAt(other, there, b))
          continue;
        [table[place], other[there]] = [b, a];
        improved = true;
      }
    }
  }
}

/**
 * The cheapest tables that a bounded search finds from these. No exact method is fast for three seats or more, so it
 * descends, shakes the best so far and descends again. Small fields, where choices are tight, get the most shakes.
 */
export function mixed(start: readonly number[][], mixing: Mixing): number[][] {
  const chance = fastChance('tables');
  let best = start.map((table) => [...table]);
  descend(best, mixing);
  let lowest = totalCost(best, mixing);
  const shakes = best.length < 2 ? 0 : Math.floor(20_000 / best.flat().length ** 2);
  for (let shake = 0; shake < shakes && lowest > 0; shake++) {
    const tables = best.map((table) => [...table]);
    for (let swap = 0; swap < 4; swap++) {
      const [here, there] = [chance.pick(tables), chance.pick(tables)];
      const place = chance.int(here.length);
      const other = mixing.keepPlaces ? place : chance.int(there.length);
      [here[place], there[other]] = [there[other] ?? 0, here[place] ?? 0];
    }
    descend(tables, mixing);
    const total = totalCost(tables, mixing);
    if (total < lowest) [best, lowest] = [tables, total];
  }
  return best;
}
