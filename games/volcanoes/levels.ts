import type { Seat } from '../kit/game.ts';

/** Signed levels by tile index: `view.board`, or the board of a state. */
export type Board = ArrayLike<number>;

/** A volcano erupts on reaching this level, and then stays at it. */
export const dormant = 4;

export const colours = ['Blue', 'Orange'] as const;

/** What a seat's levels are multiplied by on the board: 1 for Blue, -1 for Orange. */
export function signOf(seat: Seat): number {
  return seat === 0 ? 1 : -1;
}

/** Bots run unchecked, and a name in place of an index must not read as an empty tile. */
function signedLevel(board: Board, index: number): number {
  const level = board[index];
  if (level !== undefined) return level;
  throw new RangeError(
    `there is no tile ${JSON.stringify(index)} here: give view.board, and tileIndex(name) for a name`,
  );
}

/** The level of the volcano on a tile, whoever owns it; 0 if the tile is empty. */
export function levelAt(board: Board, index: number): number {
  return Math.abs(signedLevel(board, index));
}

export function ownerAt(board: Board, index: number): Seat | undefined {
  const level = signedLevel(board, index);
  return level === 0 ? undefined : level > 0 ? 0 : 1;
}
