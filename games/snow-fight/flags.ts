import type { Emit, Seat } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { copyHex, distance, hexesWithin, sameHex } from './hexes.ts';
import { piecesOf, type StandingPiece } from './pieces.ts';
import type { Flag, Hex, Team, View } from './schema.ts';
import { homeOf, isWalkable } from './terrain.ts';

function reach({ settings }: View): number {
  return settings.flagReach === 'adjacent' ? 1 : 0;
}

/** Where a seat's flag is, whether at home, dropped or carried; `null` if the seat has forfeited. */
export function flagHex(view: View, seat: Seat): Hex | null {
  return view.flags[seat]?.at ?? null;
}

/** The hexes from which a piece takes a flag that is on `hex`, or scores if `hex` is its home. */
export function hexesInReach(view: View, hex: Hex): Hex[] {
  return hexesWithin(hex, reach(view)).filter((near) => isWalkable(view, near));
}

export function teamOf(view: View, seat: Seat): Team {
  return view.teams[seat] as Team;
}

export function carriedFlag(view: View, { carrying }: StandingPiece): Flag | undefined {
  return carrying === null ? undefined : view.flags[carrying];
}

export function setDown(view: View, flag: Flag, status: Exclude<Flag['status'], 'carried'>, at: Hex | null): void {
  const carrier = flag.carrier === null ? undefined : view.pieces[flag.carrier];
  if (carrier) carrier.carrying = null;
  Object.assign(flag, { status, at, carrier: null });
}

type Recovery = Extract<Event, { type: 'recover' }>['by'];

export function recover(view: View, flag: Flag, piece: StandingPiece, by: Recovery, emit?: Emit<Event>): void {
  const home = homeOf(view, flag.seat);
  emit?.({ type: 'recover', flag: flag.seat, from: copyHex(flag.at as Hex), to: copyHex(home), by, piece: piece.id });
  setDown(view, flag, 'home', home);
}

export function dropFlag(view: View, piece: StandingPiece, emit?: Emit<Event>): void {
  const flag = carriedFlag(view, piece);
  if (!flag) return;
  setDown(view, flag, 'dropped', piece.at);
  emit?.({ type: 'drop', seat: piece.seat, piece: piece.id, at: copyHex(piece.at), flag: flag.seat });
  if (sameHex(piece.at, homeOf(view, flag.seat))) recover(view, flag, piece, 'drop', emit);
}

function deliver(view: View, piece: StandingPiece, flag: Flag, emit?: Emit<Event>): void {
  const { seat, id, at } = piece;
  if (flag.seat === seat) {
    recover(view, flag, piece, 'carry', emit);
    return;
  }
  const [home, to] = [copyHex(homeOf(view, seat)), homeOf(view, flag.seat)];
  const captures = ++teamOf(view, seat).captures;
  setDown(view, flag, 'home', to);
  emit?.({ type: 'capture', seat, piece: id, at: copyHex(at), flag: flag.seat, home, to: copyHex(to), captures });
}

function take(piece: StandingPiece, flag: Flag, emit?: Emit<Event>): void {
  const { seat, id, at } = piece;
  emit?.({ type: 'take', seat, piece: id, at: copyHex(at), flag: flag.seat, from: copyHex(flag.at as Hex) });
  Object.assign(flag, { status: 'carried', at, carrier: id });
  piece.carrying = flag.seat;
}

/** Does the first thing that the piece can do with a flag, and says whether there was one. */
function handleFlag(view: View, piece: StandingPiece, emit?: Emit<Event>): boolean {
  const inReach = (hex: Hex | null): boolean => hex !== null && distance(piece.at, hex) <= reach(view);
  const own = view.flags[piece.seat] as Flag;
  const ownInReach = own.status === 'dropped' && inReach(own.at);
  const held = carriedFlag(view, piece);

  if (ownInReach && view.settings.ownFlag === 'touch') {
    recover(view, own, piece, 'touch', emit);
  } else if (held) {
    if (!inReach(homeOf(view, piece.seat))) return false;
    deliver(view, piece, held, emit);
  } else {
    const flag = ownInReach ? own : view.flags.find((it) => it !== own && it.carrier === null && inReach(it.at));
    if (!flag) return false;
    take(piece, flag, emit);
  }
  return true;
}

export function hasWon(view: View, seat: Seat): boolean {
  return teamOf(view, seat).captures >= view.settings.capturesToWin;
}

/** Lets the seat's pieces take, score and recover flags, lowest id first, until none can or the seat has won. */
export function handleFlags(view: View, seat: Seat, emit?: Emit<Event>): void {
  const pieces = piecesOf(view, seat);
  let busy = true;
  while (busy && !hasWon(view, seat)) busy = pieces.some((piece) => handleFlag(view, piece, emit));
}
