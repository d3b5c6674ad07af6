import { type Chance, fastChance } from '../../../games/kit/chance.ts';
import { range } from '../meetings.ts';

/** Up to this many, every possible table is played, unless fewer are just as even. Seven bots at 3 or 4 make 35. */
const fewTables = 35;

function* combinations(from: number, count: number, size: number): Generator<number[]> {
  if (size === 0) return yield [];
  for (let first = from; first <= count - size; first++) {
    for (const rest of combinations(first + 1, count, size - 1)) yield [first, ...rest];
  }
}

/** Undefined if there are too many. */
function everyTable(count: number, seats: number): number[][] | undefined {
  const tables: number[][] = [];
  for (const table of combinations(0, count, seats)) if (tables.push(table) > fewTables) return undefined;
  return tables;
}

interface Patterns {
  patterns: number[][];
  /** How often the two bots that meet least, and most, do so. */
  least: number;
  most: number;
}

/**
 * Stand the bots in a ring. A pattern is one table, which is then moved round the ring a step at a time, so two bots
 * meet once for each time that their distance occurs in the patterns. This anneals towards equal numbers of each distance.
 */
function findPatterns(count: number, seats: number, howMany: number, chance: Chance): Patterns {
  const patterns = range(howMany).map(() => chance.shuffle(range(count)).slice(0, seats));
  const distances = new Int32Array(count);
  /** Counts a bot's distances to the others in or out, and gives the change in the sum of the squared counts. */
  function tally(bot: number, others: readonly number[], step: 1 | -1): number {
    let change = 0;
    for (const other of others) {
      for (const distance of [(bot - other + count) % count, (other - bot + count) % count]) {
        const before = distances[distance] ?? 0;
        distances[distance] = before + step;
        change += 2 * before * step + 1;
      }
    }
    return change;
  }
  for (const pattern of patterns) for (const [place, bot] of pattern.entries()) tally(bot, pattern.slice(0, place), 1);

  const steps = 3000 * howMany;
  for (let step = 0; step < steps; step++) {
    const [pattern, place, next] = [chance.pick(patterns), chance.int(seats), chance.int(count)];
    if (pattern.includes(next)) continue;
    const [bot = 0, others] = [pattern[place], pattern.toSpliced(place, 1)];
    const change = tally(bot, others, -1) + tally(next, others, 1);
    if (chance.float() < Math.exp(-change / (1.5 * (1 - step / steps)))) pattern[place] = next;
    else {
      tally(next, others, -1);
      tally(bot, others, 1);
    }
  }
  const met = distances.subarray(1);
  return { patterns, least: Math.min(...met), most: Math.max(...met) };
}

/**
 * Few tables at which every bot sits equally often, every two meet, and no two meet more than once more than any
 * others. `seated` says that each bot has each place equally often as well. The same field always gives the same tables.
 */
export function evenTables(count: number, seats: number): { tables: number[][]; seated: boolean } {
  const all = everyTable(count, seats);
  if (all && all.length <= count) return { tables: all, seated: false };

  const chance = fastChance(`${count} at ${seats}`);
  const fewest = Math.ceil((count - 1) / (seats * (seats - 1)));
  for (let howMany = fewest; ; howMany += Math.ceil(howMany / 12)) {
    const { patterns, least, most } = findPatterns(count, seats, howMany, chance);
    if (all && most > least) return { tables: all, seated: false };
    // No bundled game has tables so large that the search must settle for every two meeting at all.
    if (least === 0 || (most - least > 1 && howMany < 4 * fewest + 4)) continue;
    const moved = (pattern: number[]): number[][] => range(count).map((by) => pattern.map((bot) => (bot + by) % count));
    return { tables: patterns.flatMap(moved), seated: true };
  }
}
