// The test for a connection runs after every ply of every playout. It reads the board alone and keeps nothing from
// one call to the next, so a bot may write to the board of a state.
import { flatNeighbours, flatOpposites, neighbours, tileCount, tileNames } from './tiles.ts';

const isNorthern = (tile: number): boolean => tileNames[tile]?.[0] === 'N';

/** The two tiles at each edge of the equator, pair after pair. Opposites lie in different halves, so a chain has a pair. */
const crossings = Uint8Array.from(
  [...tileNames.keys()]
    .filter(isNorthern)
    .flatMap((tile) => neighbours(tile).flatMap((other) => (isNorthern(other) ? [] : [tile, other]))),
);

// Scratch space.
const groupOf = new Uint8Array(tileCount);
const pending = new Uint8Array(tileCount);

/** Numbers the tiles of one colour that are joined to `start`, and tells whether two of them are opposites. */
function spansGlobe(board: Int8Array, start: number, group: number): boolean {
  const colour = board[start] as number;
  groupOf[start] = group;
  pending[0] = start;
  for (let count = 1; count > 0; ) {
    const first = 3 * (pending[--count] as number);
    for (let side = first; side < first + 3; side++) {
      const tile = flatNeighbours[side] as number;
      if ((board[tile] as number) * colour <= 0 || groupOf[tile] === group) continue;
      if (groupOf[flatOpposites[tile] as number] === group) return true;
      groupOf[tile] = group;
      pending[count++] = tile;
    }
  }
  return false;
}

/** Whether either colour has a chain between opposite tiles. */
export function anyConnection(board: Int8Array): boolean {
  let groups = 0;
  for (let pair = 0; pair < crossings.length; pair += 2) {
    const north = crossings[pair] as number;
    if ((board[north] as number) * (board[crossings[pair + 1] as number] as number) <= 0) continue;
    if (groups === 0) groupOf.fill(0);
    if (groupOf[north] === 0 && spansGlobe(board, north, ++groups)) return true;
  }
  return false;
}
