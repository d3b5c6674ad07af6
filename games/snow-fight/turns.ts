import type { Emit, Seat } from '../kit/game.ts';
import { consequenceCards } from './cards.ts';
import type { Event } from './event-schema.ts';
import { carriedFlag, dropFlag, handleFlags, hasWon, setDown } from './flags.ts';
import { copyHex } from './hexes.ts';
import { duePieces, piecesOf, placements, type StandingPiece, spend } from './pieces.ts';
import type { Ending, Flag, Hex, Piece, View } from './schema.ts';

/** By captures, with ties sharing a rank. Below them come the seats that forfeited, the earliest last. */
export function ranksOf({ teams, forfeited }: View): number[] {
  const merits = teams.map(({ seat, captures }) =>
    forfeited.includes(seat) ? forfeited.indexOf(seat) - teams.length : captures,
  );
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

function rest(view: View): void {
  for (const piece of view.pieces) {
    if (piece.seat !== view.toAct) continue;
    piece.stepsLeft = piece.throwsLeft = 0;
    if (piece.at) piece.consequence = null;
  }
}

function finish(view: View, by: Ending['by']): void {
  rest(view);
  view.ending = { by, winners: ranksOf(view).flatMap((rank, seat) => (rank === 1 ? [seat] : [])) };
  view.toAct = null;
  view.extraTurns = 0;
}

function ready({ settings }: View, piece: Piece): void {
  const { canMove, canThrow } = consequenceCards[piece.consequence ?? 'dusted'];
  piece.stepsLeft = canMove ? settings.stepsPerTurn : 0;
  piece.throwsLeft = canThrow ? settings.throwsPerTurn : 0;
}

/** What follows each action, and opens each turn. */
export function settle(view: View, seat: Seat, emit?: Emit<Event>): void {
  handleFlags(view, seat, emit);
  if (hasWon(view, seat)) finish(view, 'captures');
}

export function place(view: View, piece: Piece, at: Hex, emit?: Emit<Event>): void {
  piece.at = copyHex(at);
  piece.returnRound = null;
  ready(view, piece);
  emit?.({ type: 'place', seat: piece.seat, piece: piece.id, at: copyHex(at) });
}

export function move(view: View, piece: StandingPiece, to: Hex, emit?: Emit<Event>): void {
  const { seat, id, at, carrying } = piece;
  emit?.({ type: 'move', seat, piece: id, from: copyHex(at), to: copyHex(to), carrying });
  piece.at = copyHex(to);
  const flag = carriedFlag(view, piece);
  if (flag) flag.at = piece.at;
  spend(view, piece, 'stepsLeft');
}

function beginTurn(view: View, seat: Seat, isExtraTurn: boolean, emit?: Emit<Event>): void {
  rest(view);
  view.turn++;
  view.toAct = seat;
  view.isExtraTurn = isExtraTurn;
  if (isExtraTurn) emit?.({ type: 'extraTurn', seat });
  for (const piece of piecesOf(view, seat)) ready(view, piece);
  settle(view, seat, emit);
}

function passOn(view: View, from: Seat, emit?: Emit<Event>): void {
  const playing = view.teams.map(({ seat }) => seat).filter((seat) => !view.forfeited.includes(seat));
  const next = playing.find((seat) => seat > from);
  if (next === undefined && view.round === view.settings.roundLimit) {
    finish(view, 'round-limit');
    return;
  }
  if (next === undefined) view.round++;
  beginTurn(view, next ?? (playing[0] as Seat), false, emit);
}

export function endTurn(view: View, seat: Seat, emit?: Emit<Event>): void {
  for (const piece of duePieces(view)) {
    place(view, piece, placements(view, seat)[0] as Hex, emit);
    settle(view, seat, emit);
    if (view.ending) return;
  }
  emit?.({ type: 'end', seat });
  if (view.extraTurns === 0) {
    passOn(view, seat, emit);
    return;
  }
  view.extraTurns--;
  beginTurn(view, seat, true, emit);
}

export function withdraw(view: View, seat: Seat, emit?: Emit<Event>): void {
  if (view.ending || view.forfeited.includes(seat)) return;
  const [standing, flag] = [piecesOf(view, seat), view.flags[seat] as Flag];
  for (const piece of standing) if (piece.carrying !== seat) dropFlag(view, piece, emit);
  const pieces = standing.map(({ id, at }) => ({ piece: id, at: copyHex(at) }));
  emit?.({ type: 'forfeit', seat, pieces, flagAt: copyHex(flag.at as Hex) });
  setDown(view, flag, 'gone', null);
  const gone: Partial<Piece> = { at: null, stepsLeft: 0, throwsLeft: 0, returnRound: null, consequence: null };
  for (const piece of view.pieces) if (piece.seat === seat) Object.assign(piece, gone);
  view.forfeited.push(seat);

  if (view.forfeited.length === view.teams.length - 1) finish(view, 'forfeit');
  else if (view.toAct === seat) {
    view.extraTurns = 0;
    passOn(view, seat, emit);
  }
}
