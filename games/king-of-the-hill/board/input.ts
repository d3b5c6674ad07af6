import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import type { Drawing } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { moveFuel } from '../fuel.ts';
import { colours, pieceById, pieceIds } from '../pieces.ts';
import type { Action, Piece, View } from '../schema.ts';
import { allSectors, rangeBetween } from '../sectors.ts';
import { entryOf, idAt, inspect, routeOf } from './details.ts';
import { gestures } from './gestures.ts';

function pieceAt(place: Place | undefined, view: View): Piece | undefined {
  const id = idAt(place);
  return id && pieceById(view, id);
}

function enemiesInRange({ seat, sector }: Piece, { pieces }: View): Piece[] {
  return pieces.filter((other) => other.seat !== seat && rangeBetween(sector, other.sector));
}

function phasePrompt(view: View, seat: Seat): string {
  const { round, phase, orders, pieces, settings } = view;
  const opening = `Round ${round}, ${colours[seat]} to ${phase}.`;
  if (orders.length > 0)
    return `${opening} ${plural(orders.length, 'order')} given. Click another piece, or end the phase.`;
  if (phase === 'move') return `${opening} Click a piece, then a sector. Orders are final; a piece with none holds.`;
  const isQuiet = pieces.every((piece) => piece.seat !== seat || enemiesInRange(piece, view).length === 0);
  if (isQuiet) return `${opening} No enemy is in range. End the phase to drift and score.`;
  return `${opening} Click a piece, then an enemy to attack${settings.defence === 'guard' ? ' or a friend to guard' : ''}.`;
}

function piecePrompt(piece: Piece, view: View): string {
  const { id, sector, fuel } = piece;
  if (view.phase === 'move') {
    const [radial, along] = [moveFuel(sector, 'inward', view.settings), moveFuel(sector, 'prograde', view.settings)];
    const route = routeOf(piece, view);
    const advice = route ? ` ${route.join(': ')}.` : '';
    return `Click a sector for ${id}: ${radial} fuel in or out, ${along} along.${advice}`;
  }
  const choices = [
    enemiesInRange(piece, view).length > 0 && 'an enemy to attack',
    view.settings.defence === 'guard' && 'a friend to guard',
  ];
  return `${id} has ${fuel} fuel. Click ${choices.filter(Boolean).join(', or ')}.`;
}

function prompt(view: View, seat: Seat, clicked: readonly Place[]): string {
  const { incoming } = view;
  const [piece, target] = [pieceAt(clicked[0], view), pieceAt(clicked[1], view)];
  if (incoming) {
    const attack = `${incoming.piece} ${incoming.type === 'shoot' ? 'shoots at' : 'rams'} ${incoming.target}, at ${incoming.odds}%.`;
    if (!piece) return `${attack} Click a piece in that sector to take the attack in its place.`;
    return `${attack} A hit would destroy ${piece.id} instead, and a miss costs it ${view.settings.interceptPenalty} fuel.`;
  }
  if (!piece) return phasePrompt(view, seat);
  if (clicked.length === 1) return piecePrompt(piece, view);
  if (!target) return `${piece.id} has ${piece.fuel} fuel. Confirm its move, which cannot be taken back.`;
  if (target.seat === seat) return `${piece.id} would try to take one attack on ${target.id} in its place.`;
  return `${piece.id} attacks ${target.id}. An escort has one shot, and a collision that hits destroys both pieces.`;
}

/** What a click on the board means, in a replay and in play. */
export const input = {
  places: ({ settings }) => [...pieceIds, ...pieceIds.map(entryOf), ...allSectors(settings)],
  inspect,
  gestures,
  prompt,
} satisfies Partial<Drawing<View, Event, Action>>;
