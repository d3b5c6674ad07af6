import { includesHex, lineTouches, sameHex } from './hexes.ts';
import type { Board, Hex, View } from './schema.ts';

export type Terrain = 'snow' | 'pile' | 'home' | 'barrier' | 'outside';

export function onBoard({ rows }: Pick<Board, 'rows'>, { q, r }: Hex): boolean {
  const row = rows[r - (rows[0]?.r ?? 0)];
  return row !== undefined && q >= row.minQ && q <= row.maxQ;
}

export function hexesOf({ rows }: Pick<Board, 'rows'>): Hex[] {
  return rows.flatMap(({ r, minQ, maxQ }) => Array.from({ length: maxQ - minQ + 1 }, (_, q) => ({ q: minQ + q, r })));
}

/** Every hex of the board, barriers and homes included, by row and then from west to east. */
export function allHexes({ board }: View): Hex[] {
  return hexesOf(board);
}

/** What a hex is, apart from any piece or flag on it. */
export function terrainAt({ board }: View, hex: Hex): Terrain {
  if (!onBoard(board, hex)) return 'outside';
  if (includesHex(board.barriers, hex)) return 'barrier';
  if (includesHex(board.homes, hex)) return 'home';
  return includesHex(board.pile, hex) ? 'pile' : 'snow';
}

/** Whether a piece could stand on the hex if no other did. */
export function isWalkable(view: View, hex: Hex): boolean {
  const terrain = terrainAt(view, hex);
  return terrain === 'home' ? view.settings.flagReach === 'enter' : terrain === 'snow' || terrain === 'pile';
}

/** A seat's home. */
export function homeOf({ board }: View, seat: number): Hex {
  const home = board.homes[seat];
  if (!home) throw new RangeError(`there is no seat ${seat}; seats are 0 to ${board.homes.length - 1}`);
  return home;
}

export function barrierBetween({ board }: View, from: Hex, to: Hex): Hex | undefined {
  return board.barriers.find((hex) => lineTouches(from, to, hex) && !sameHex(hex, from) && !sameHex(hex, to));
}

/** Whether no barrier touches the line between two hexes, at any distance. It is the same both ways. */
export function lineOfSight(view: View, from: Hex, to: Hex): boolean {
  return barrierBetween(view, from, to) === undefined;
}
