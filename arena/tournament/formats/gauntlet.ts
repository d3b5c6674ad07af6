import { type Pairing, range, type Structure } from '../meetings.ts';
import { SeatCounts } from './seating.ts';

/** The first bot with each of the others. Larger tables take the others in turn, until all have sat equally often. */
export function gauntletPass({ count, seats }: Structure): number[][] {
  const [others, tables] = [count - 1, [] as number[][]];
  do {
    const first = tables.length * (seats - 1);
    tables.push([0, ...range(seats - 1).map((place) => 1 + ((first + place) % others))]);
  } while ((tables.length * (seats - 1)) % others !== 0);
  return tables;
}

/** Each meeting is a round of its own. */
export function gauntlet(structure: Structure): Pairing[] {
  const [pass, counts] = [gauntletPass(structure), new SeatCounts(structure)];
  const tables = range(structure.rounds ?? 1).flatMap(() => pass);
  return tables.map((table, index) => ({ round: index + 1, bots: counts.arrange(table) }));
}
