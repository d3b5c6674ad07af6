import type { Measures, Seat } from '../kit/game.ts';
import { type Board, dormant, levelAt, ownerAt } from './levels.ts';
import { cheapestPath } from './paths.ts';
import type { View } from './schema.ts';
import { opposite, tileNames } from './tiles.ts';

const tiles = [...tileNames.keys()];
const starts = tiles.filter((tile) => tile < opposite(tile));

/** The fewest tiles that the seat lacks of any chain between opposite tiles, whether they are empty or the enemy's. */
function tilesToConnect(board: Board, seat: Seat): number {
  const costOf = (tile: number): number => (ownerAt(board, tile) === seat ? 0 : 1);
  return Math.min(...starts.flatMap((start) => cheapestPath(start, costOf)?.cost ?? []));
}

export function measures({ board }: View): Measures {
  const owned = [0, 1].map((seat) => tiles.filter((tile) => ownerAt(board, tile) === seat));
  return {
    'Tiles to connect': [0, 1].map((seat) => tilesToConnect(board, seat)),
    Volcanoes: owned.map(({ length }) => length),
    'Active volcanoes': owned.map((own) => own.filter((tile) => levelAt(board, tile) < dormant).length),
  };
}
