import { moveFuel } from './fuel.ts';
import type { Direction, Sector, Settings } from './schema.ts';
import { destination, directions, drifted, sectorNumber } from './sectors.ts';

export interface Route {
  /** One for each move phase, starting with this one. null is to hold. */
  moves: (Direction | null)[];
  /** For the moves, and for the drifts between them. */
  fuel: number;
}

/** The cheapest way found to a sector, as a chain that leads back to the start. */
interface Leg {
  sector: Sector;
  fuel: number;
  move: Direction | null;
  before: Leg | null;
}

const choices = [null, ...directions];

/** The cheapest leg to each sector after one more move phase, by `sectorNumber`. */
function extend(legs: Iterable<Leg>, settings: Settings): Map<number, Leg> {
  const next = new Map<number, Leg>();
  for (const before of legs) {
    const from = before.before ? drifted(before.sector) : before.sector;
    const spent = before.fuel + (before.before ? settings.driftFuel : 0);
    for (const move of choices) {
      const sector = move ? destination(from, move, settings) : from;
      if (!sector) continue;
      const fuel = spent + (move ? moveFuel(from, move, settings) : 0);
      const known = next.get(sectorNumber(sector));
      // Of two equal ways, the one that holds now moved sooner, which leaves time to follow a goal that turns aside.
      if (!known || fuel < known.fuel || (fuel === known.fuel && !move)) {
        next.set(sectorNumber(sector), { sector, fuel, move, before });
      }
    }
  }
  return next;
}

/**
 * The cheapest way for a piece in `from`, at the start of a move phase, to meet something that is now in `goal` and
 * only drifts. Of equally cheap ways it gives the quickest, and undefined if none takes `maxRounds` moves or fewer.
 */
export function cheapestRoute(from: Sector, goal: Sector, settings: Settings, maxRounds = 12): Route | undefined {
  let legs: Leg[] = [{ sector: from, fuel: 0, move: null, before: null }];
  let best: Leg | undefined;
  for (let round = 0; round < maxRounds && legs.length > 0; round++) {
    const reached = extend(legs, settings);
    const meeting = reached.get(sectorNumber(drifted(goal, round)));
    if (meeting && (!best || meeting.fuel < best.fuel)) best = meeting;
    const toBeat = best?.fuel ?? Number.POSITIVE_INFINITY;
    legs = [...reached.values()].filter(({ fuel }) => fuel + settings.driftFuel < toBeat);
  }
  if (!best) return undefined;
  const moves: Route['moves'] = [];
  for (let leg = best; leg.before; leg = leg.before) moves.unshift(leg.move);
  return { moves, fuel: best.fuel };
}
