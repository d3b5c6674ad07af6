import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import type { Drawing } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { legal } from '../legality.ts';
import { duePieces, isStanding, pieceAt, piecesOf, type StandingPiece } from '../pieces.ts';
import type { Action, View } from '../schema.ts';
import { allHexes } from '../terrain.ts';
import { pieceName, seatName } from '../words.ts';
import { leftTo } from './captions.ts';
import { inspect, memberOf, pieceIn, targetsOf } from './details.ts';
import { gestures } from './gestures.ts';

function turnPrompt(view: View, seat: Seat, actions: readonly Action[]): string {
  const { isExtraTurn, extraTurns, teams, settings } = view;
  const snowballs = teams[seat]?.snowballs ?? null;
  const able = piecesOf(view, seat).filter(({ id }) => actions.some((it) => it.type !== 'end' && it.piece === id));
  const shared = settings.movement === 'shared' && able.length > 1 && 'Your pieces share their steps.';
  const sentences = [
    `${seatName(seat)}'s ${isExtraTurn ? 'extra turn' : 'turn'}.`,
    able.length > 0 ? 'Click a piece, then a hex to walk to or an enemy to throw at.' : 'Nothing is left to do.',
    shared,
    snowballs !== null && `You have ${plural(snowballs, 'snowball')}.`,
    extraTurns > 0 && `${plural(extraTurns, 'extra turn')} to come.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function piecePrompt(piece: StandingPiece, view: View, actions: readonly Action[]): string {
  const can = (type: Action['type']): boolean =>
    actions.some((it) => it.type === type && 'piece' in it && it.piece === piece.id);
  const choices = [
    can('move') && 'a hex to walk there',
    can('throw') && `${(view.settings.inventory !== 'cards' && targetsOf(piece, view)) || 'an enemy'} to throw`,
  ].filter(Boolean);
  const errand = piece.carrying === null ? '' : ' Bring the flag home.';
  const advice = choices.length > 0 ? ` Click ${choices.join(', or ')}.` : '';
  return `${pieceName(piece.seat, piece.id)} has ${leftTo(piece)}.${advice}${errand}`;
}

function prompt(view: View, seat: Seat, clicked: readonly Place[]): string {
  const [piece, target] = [pieceIn(clicked[0], view), pieceIn(clicked[1], view)];
  const [due] = duePieces(view);
  const goal = view.round === 1 ? " You score by carrying another seat's flag home." : '';
  if (due) return `Click a hex by your home to place ${pieceName(seat, (piece ?? due).id)}.${goal}`;
  if (!piece || !isStanding(piece)) return turnPrompt(view, seat, legal(view, seat));
  if (!target) return piecePrompt(piece, view, legal(view, seat));
  return `${pieceName(seat, piece.id)} aims at ${pieceName(target.seat, target.id)}. A roll of 20 earns an extra turn.`;
}

/** What a click on the board means, in a replay and in play. */
export const input = {
  // A hex is smaller than the piece on it, and would take its clicks.
  places: (view) => [
    ...view.pieces.filter(isStanding).map(({ id }) => id),
    ...allHexes(view).filter((hex) => !pieceAt(view, hex)),
    ...view.pieces.map(({ id }) => memberOf(id)),
    ...view.teams.map(({ seat }) => ({ team: seat })),
  ],
  inspect,
  gestures,
  prompt,
} satisfies Partial<Drawing<View, Event, Action>>;
