import type { Chance } from '../kit/chance.ts';
import type { Emit, Seat } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { type PieceId, pieceById, pieceIds, seatOf } from './pieces.ts';
import type { Attack, Ending, Order, Phase, Piece, Sector, Settings } from './schema.ts';
import { drifted, markerRing, sectorCount } from './sectors.ts';

/** A piece as the rules keep it. Its sector, guard and order are replaced and never changed, so clones share them. */
export interface Craft extends Piece {
  /** Its place in `pieceIds`. */
  slot: number;
  /** Its order in this turn: pending under simultaneous turns, and already carried out under alternating ones. */
  order: Order | null;
}

export interface State {
  turn: number;
  /** Those on the board, in the order of `pieceIds`. */
  pieces: Craft[];
  markers: Sector[];
  scores: number[];
  debris: Sector[];
  /** By seat: whether it has ended this simultaneous turn. */
  ended: boolean[];
  /** The attack that waits for the defender's answer. */
  incoming: Attack | null;
  ending: Ending | null;
  settings: Settings;
}

/** What carrying out orders needs. */
export interface Scene {
  state: State;
  chance: Chance;
  emit: Emit<Event> | undefined;
}

/** Sectors prograde of the marker at the start: the asset, then escorts 0 to 9. */
const formation = [0, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2];

export function craftFrom(
  { id, seat, kind, sector, fuel, hasShot, guarding }: Piece,
  slot: number,
  order: Order | null,
): Craft {
  return { id, seat, kind, sector, fuel, hasShot, guarding, slot, order };
}

export function setup(settings: Settings): State {
  const markers = [0, sectorCount(markerRing) / 2].map((index) => ({ ring: markerRing, index }));
  const pieces = pieceIds.map((id, slot) => {
    const [seat, place] = [seatOf(id), slot % formation.length];
    const sector = drifted(markers[seat] as Sector, formation[place]);
    const kind = place === 0 ? 'asset' : 'escort';
    return craftFrom(
      { id, seat, kind, sector, fuel: settings.startingFuel, hasShot: place > 0, guarding: null },
      slot,
      null,
    );
  });
  return {
    turn: 1,
    pieces,
    markers,
    scores: [0, 0],
    debris: [],
    ended: [false, false],
    incoming: null,
    ending: null,
    settings,
  };
}

export function clone(state: State): State {
  return {
    ...state,
    pieces: state.pieces.map((craft) => craftFrom(craft, craft.slot, craft.order)),
    markers: [...state.markers],
    scores: [...state.scores],
    debris: [...state.debris],
    ended: [...state.ended],
  };
}

/** A piece that is known to be on the board. */
export function craftOf(state: State, id: PieceId): Craft {
  return pieceById(state, id) as Craft;
}

/** Takes fuel from a piece, or all that it has if that is less, and gives what was taken. */
export function burn(craft: Craft, fuel: number): number {
  const cost = Math.min(fuel, craft.fuel);
  craft.fuel -= cost;
  return cost;
}

export function phaseOf({ turn }: State): Phase {
  return turn % 2 === 1 ? 'move' : 'engage';
}

export function roundOf({ turn, settings }: State): number {
  return Math.ceil(turn / (settings.turnStructure === 'alternating' ? 4 : 2));
}

/** Whose turn it is, or null if turns are simultaneous. */
export function activeSeat({ turn, settings }: State): Seat | null {
  return settings.turnStructure === 'alternating' ? ((turn - 1) >> 1) % 2 : null;
}

export function isToAct(state: State, seat: Seat): boolean {
  if (state.ending) return false;
  const active = activeSeat(state);
  if (active === null) return state.ended[seat] === false;
  return seat === (state.incoming ? 1 - active : active);
}

export function seatsToAct(state: State): Seat[] {
  if (isToAct(state, 0)) return isToAct(state, 1) ? [0, 1] : [0];
  return isToAct(state, 1) ? [1] : [];
}

export function clearOrders(state: State): void {
  for (const craft of state.pieces) craft.order = null;
  state.ended.fill(false);
  state.incoming = null;
}
