import type { Chance } from '../../../games/kit/chance.ts';
import type { Pace } from '../plan.ts';

/** A team, as pairing sees it. */
export interface Contender {
  team: number;
  mu: number;
  sigma: number;
  /** Rated matches of its version. */
  played: number;
  /** Its matches that are booked and have no result yet. */
  pending: number;
  /** Since it was last booked. */
  idleMs: number;
  /** The last few teams that it was booked against. */
  recent: readonly number[];
  /** Whether its last match was given up. If that goes on it is never placed, so it waits its turn. */
  faulty?: boolean;
}

/** OpenSkill's spread of one performance about a rating. */
const beta = 25 / 6;

/**
 * In proportion to the variance that a match of these two is expected to take off their ratings. It is most where the
 * result is in doubt, and where the ratings are. The bell stands in for the Fisher information of a probit.
 */
export function information(one: Contender, other: Contender): number {
  const spread = 2 * beta ** 2 + one.sigma ** 2 + other.sigma ** 2;
  const closeness = Math.exp((-0.4 * (one.mu - other.mu) ** 2) / spread);
  return (closeness * (one.sigma ** 4 + other.sigma ** 4)) / spread;
}

/** New versions go first, each with at most two sets under way so that it is paired on what it has shown. */
function mostDue(field: readonly Contender[], seats: number, { placement, restMs }: Pace): Contender | undefined {
  let [placing, rested]: (Contender | undefined)[] = [];
  for (const own of field) {
    const booked = own.played + own.pending;
    if (booked < placement && own.pending <= seats && !own.faulty) {
      if (!placing || booked < placing.played + placing.pending) placing = own;
    } else if (own.pending === 0 && own.idleMs >= restMs && own.idleMs > (rested?.idleMs ?? -1)) rested = own;
  }
  return placing ?? rested;
}

/** By lot rather than the very best, since a bot that met only its neighbour would be rated on that one's quirks. */
function opponentFor(table: readonly Contender[], field: readonly Contender[], chance: Chance): Contender {
  const others = field.filter((other) => !table.includes(other));
  let total = 0;
  const sums = others.map((other) => {
    const worth = table.reduce((sum, own) => sum + information(own, other), 0);
    const repeats = table[0]?.recent.filter((team) => team === other.team).length ?? 0;
    total += (worth / (1 + repeats) / (1 + other.pending)) ** 2;
    return total;
  });
  const lot = chance.float() * total;
  return others[sums.findIndex((sum) => sum >= lot)] as Contender;
}

/** The next table to play a set, with the team that is due first. Undefined while every team rests. */
export function nextTable(
  field: readonly Contender[],
  seats: number,
  pace: Pace,
  chance: Chance,
): Contender[] | undefined {
  const first = field.length < seats ? undefined : mostDue(field, seats, pace);
  if (!first) return undefined;
  const table = [first];
  while (table.length < seats) table.push(opponentFor(table, field, chance));
  return table;
}
