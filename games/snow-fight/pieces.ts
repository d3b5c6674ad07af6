import type { Seat } from '../kit/game.ts';
import { hexesWithin, sameHex } from './hexes.ts';
import type { Hex, Piece, View } from './schema.ts';
import { homeOf, isWalkable, terrainAt } from './terrain.ts';

/** A piece that is on the board. */
export type StandingPiece = Piece & { at: Hex };

export function isStanding(piece: Piece): piece is StandingPiece {
  return piece.at !== null;
}

/** The seat's pieces that are on the board. */
export function piecesOf(view: View, seat: Seat): StandingPiece[] {
  return view.pieces.filter(isStanding).filter((piece) => piece.seat === seat);
}

/** Every other seat's pieces that are on the board. */
export function enemiesOf(view: View, seat: Seat): StandingPiece[] {
  return view.pieces.filter(isStanding).filter((piece) => piece.seat !== seat);
}

/** The piece on a hex, if there is one. */
export function pieceAt(view: View, hex: Hex): StandingPiece | undefined {
  return view.pieces.find((piece): piece is StandingPiece => sameHex(piece.at, hex));
}

/** Whether a piece could step onto the hex now. */
export function isFree(view: View, hex: Hex): boolean {
  return !pieceAt(view, hex) && isWalkable(view, hex);
}

/** The pieces that the seat to act must place before it does anything else. */
export function duePieces({ pieces, toAct, round }: View): Piece[] {
  return pieces.filter(({ seat, returnRound }) => seat === toAct && returnRound !== null && returnRound <= round);
}

/** Where the seat could place a piece now: the free hexes nearest its home, by row and then from west to east. */
export function placements(view: View, seat: Seat): Hex[] {
  // The 18 hexes within 2 of a home hold no barrier, and a match has at most 16 pieces.
  const freeWithin = (radius: number): Hex[] =>
    hexesWithin(homeOf(view, seat), radius).filter((hex) => isFree(view, hex) && terrainAt(view, hex) !== 'home');
  const beside = freeWithin(1);
  return beside.length > 0 ? beside : freeWithin(2);
}

/** Uses up steps or throws: the piece's own, or those of all its seat's pieces where they are shared. */
export function spend(view: View, spender: Piece, what: 'stepsLeft' | 'throwsLeft', amount = 1): void {
  const shared = view.settings[what === 'stepsLeft' ? 'movement' : 'throwing'] === 'shared';
  for (const piece of shared ? piecesOf(view, spender.seat) : [spender]) {
    piece[what] = Math.max(0, piece[what] - amount);
  }
}
