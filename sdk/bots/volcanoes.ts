import {
  type Board,
  cheapestPath,
  levelAt,
  neighbours,
  opposite,
  ownerAt,
  tileIndex,
  tileNames,
  type Volcanoes,
} from '../../games/volcanoes/index.ts';
import type { Seat, TurnFunction } from '../index.ts';

/** The chain between opposite tiles that the seat is closest to owning. */
function bestRoute(board: Board, seat: Seat, starts: number[]): { tiles: number[]; cost: number } {
  // An enemy's tile is not out of reach, since an eruption beside it clears it. It is only dear.
  const costOf = (tile: number): number => {
    const owner = ownerAt(board, tile);
    return owner === seat ? 0 : owner === undefined ? 1 : 3;
  };
  const routes = starts.flatMap((start) => cheapestPath(start, costOf) ?? []);
  return routes.reduce((best, route) => (route.cost < best.cost ? route : best));
}

/** Picks a route across the globe, and plants volcanoes where their eruptions will fill the most of it. */
export const starter: TurnFunction<Volcanoes> = ({ view: { board }, seat, legal, random, note }) => {
  const starts = random.shuffle([...tileNames.keys()].filter((tile) => tile < opposite(tile)));
  const route = bestRoute(board, seat, starts);
  const missing = new Set(route.tiles.filter((tile) => ownerAt(board, tile) !== seat));
  note(`route ${route.tiles.map((tile) => tileNames[tile]).join(' ')}, ${missing.size} to go`);

  function worth(tile: number): number {
    const taken = missing.has(tile) ? 2 : 0;
    // The higher a volcano is, the sooner it erupts onto its neighbours.
    const soon = (levelAt(board, tile) + 1) / 4;
    return taken + soon * neighbours(tile).filter((neighbour) => missing.has(neighbour)).length;
  }

  return random
    .shuffle(legal)
    .reduce((best, next) => (worth(tileIndex(next.tile)) > worth(tileIndex(best.tile)) ? next : best));
};
