import { type Pairing, range, type Structure } from '../meetings.ts';
import { evenTables } from './even-tables.ts';
import { SeatCounts, seating } from './seating.ts';

/** The Berger table for `count` bots, numbered from 0: its rounds, each a list of [first seat, second seat]. */
function bergerRounds(count: number): [number, number][][] {
  const even = count + (count % 2);
  const last = even - 1;
  return Array.from({ length: last }, (_, round) => {
    const pivot = ((round * even) / 2) % last;
    const pairs: [number, number][] = [round % 2 === 0 ? [pivot, last] : [last, pivot]];
    for (let step = 1; step < even / 2; step++) pairs.push([(pivot + step) % last, (pivot - step + last) % last]);
    // In an odd field, to meet the extra number is a bye.
    return pairs.filter((pair) => !pair.includes(count));
  });
}

/** Puts each table in the first round in which all of its bots are free. */
function inRounds(tables: readonly number[][]): number[][][] {
  const rounds: { tables: number[][]; busy: Set<number> }[] = [];
  for (const table of tables) {
    let round = rounds.find(({ busy }) => !table.some((bot) => busy.has(bot)));
    if (!round) {
      round = { tables: [], busy: new Set() };
      rounds.push(round);
    }
    round.tables.push(table);
    for (const bot of table) round.busy.add(bot);
  }
  return rounds.map((round) => round.tables);
}

/** One pass through the field, in rounds of tables. */
export function roundRobinPass({ count, seats, games }: Structure): number[][][] {
  if (seats === 2) return bergerRounds(count);
  const { tables, seated } = evenTables(count, seats);
  const counts = new SeatCounts({ seats, games });
  return inRounds(seated ? tables : tables.map((table) => counts.arrange(table)));
}

/** Each repeat takes up the turning of the seats where the one before left it. */
export function roundRobin(structure: Structure): Pairing[] {
  const pass = roundRobinPass(structure);
  return range(structure.rounds ?? 1).flatMap((repeat) =>
    pass.flatMap((tables, index) =>
      tables.map((table) => ({
        round: repeat * pass.length + index + 1,
        bots: seating(table, (repeat * structure.games) % structure.seats),
      })),
    ),
  );
}
