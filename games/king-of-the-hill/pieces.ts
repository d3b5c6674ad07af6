import type { Seat } from '../kit/game.ts';
import type { Piece, View } from './schema.ts';

/** The seats' names. */
export const colours = Object.freeze(['Blue', 'Orange'] as const);

const labels = ['X', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

/** The colour's initial, then X for the asset or a digit for an escort. */
export type PieceId = `${'B' | 'O'}${(typeof labels)[number]}`;

/** The ids of all 22 pieces, in the order that views list them. */
export const pieceIds: readonly PieceId[] = Object.freeze(
  (['B', 'O'] as const).flatMap((initial) => labels.map((label): PieceId => `${initial}${label}`)),
);

type Pieces = Pick<View, 'pieces'>;

/** The seat that a piece belongs to. */
export function seatOf(id: PieceId): Seat {
  return id[0] === 'B' ? 0 : 1;
}

/** The id of a seat's asset. */
export function assetId(seat: Seat): PieceId {
  return seat === 0 ? 'BX' : 'OX';
}

/** The piece with this id, or undefined if it has been destroyed. */
export function pieceById<P extends Piece>({ pieces }: { pieces: P[] }, id: PieceId): P | undefined {
  return pieces.find((piece) => piece.id === id);
}

/** A seat's asset. It is undefined only in the last view of a match, if it was destroyed. */
export function assetOf(view: Pieces, seat: Seat): Piece | undefined {
  return pieceById(view, assetId(seat));
}

/** A seat's escorts that are still on the board. */
export function escortsOf({ pieces }: Pieces, seat: Seat): Piece[] {
  return pieces.filter((piece) => piece.seat === seat && piece.kind === 'escort');
}
