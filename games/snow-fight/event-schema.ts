import { type Static, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Tagged } from '../kit/schemas.ts';
import { consequenceNames, snowballNames } from './cards.ts';
import { hex, piece, seat } from './schema.ts';

const actor = { seat: seat('The seat that owns the piece.'), piece: piece("The piece's id.") };
const standing = { ...actor, at: hex('Where the piece is.') };
const flag = seat('The seat that owns the flag.');
const refilled = {
  ...standing,
  gained: Count('Snowballs gained.'),
  snowballs: Count('Snowballs that the seat now has.'),
};

export const Event = Type.Union([
  Tagged('place', 'A piece comes onto the board.', standing),
  Tagged('move', 'A piece takes one step.', {
    ...actor,
    from: hex('Where it was.'),
    to: hex('Where it is.'),
    carrying: Nullable(flag, 'The flag that moves with it, or null.'),
  }),
  Tagged('throw', 'A piece throws a snowball.', {
    ...actor,
    from: hex('Where the thrower is.'),
    target: piece("The target's id."),
    targetSeat: seat('The seat that owns the target.'),
    to: hex('Where the target is.'),
    range: Count('The distance between them.'),
    card: Nullable(Choice(snowballNames), 'The snowball card spent, or null.'),
    snowballs: Nullable(Count('A number.'), 'Snowballs that the seat has left; null if unlimited.'),
    needed: Count('The least roll that would hit.'),
    roll: Count('The d20.'),
    hit: Type.Boolean({ description: 'Whether it hit. If so, an out event follows.' }),
    extraTurn: Type.Boolean({ description: 'Whether it earned an extra turn, as a 20 does.' }),
  }),
  Tagged('consequence', 'A piece that was hit draws a card.', {
    ...standing,
    card: Choice(consequenceNames, 'The card.'),
  }),
  Tagged('drop', 'A piece that was hit, or whose seat forfeited, drops a flag.', { ...standing, flag }),
  Tagged('out', 'A piece that was hit leaves the board.', {
    ...standing,
    returnRound: Count('The round in which it will be placed again.'),
  }),
  Tagged('take', 'A piece picks up a flag.', { ...standing, flag, from: hex('Where the flag was.') }),
  Tagged('capture', "A piece scores with another seat's flag, which goes back to its own home.", {
    ...standing,
    flag,
    home: hex("The scorer's home."),
    to: hex("The flag's home."),
    captures: Count('The captures that the seat now has.'),
  }),
  Tagged('recover', 'A flag goes home, and nobody scores.', {
    flag,
    from: hex('Where it was.'),
    to: hex('Its home.'),
    by: Choice(
      ['carry', 'touch', 'fumble', 'drop'],
      'Its owner carried or touched it, or it was fumbled or fell there.',
    ),
    piece: piece('The piece that did so.'),
  }),
  Tagged('make', 'A piece gives up its movement, and makes snowballs.', refilled),
  Tagged('gather', 'A piece gathers snowballs at the pile.', refilled),
  Tagged('draw', 'The snowball cards that a make or a gather gave. Only their seat sees this.', {
    seat: seat('The seat that drew.'),
    cards: Type.Array(Choice(snowballNames), { description: 'The cards.' }),
  }),
  Tagged('reshuffle', 'A deck has run out, and its discards go back into it.', {
    deck: Choice(['snowballs', 'consequences'], 'The deck.'),
  }),
  Tagged('end', 'A seat ends its turn.', { seat: seat('The seat.') }),
  Tagged('extraTurn', 'A seat begins a turn that a 20 earned.', { seat: seat('The seat.') }),
  Tagged('forfeit', 'A seat leaves the match, with its pieces and its flag.', {
    seat: seat('The seat.'),
    pieces: Type.Array(Type.Object({ piece: actor.piece, at: hex('Where it was.') }), {
      description: 'Its pieces that were on the board.',
    }),
    flagAt: hex('Where its flag was.'),
  }),
]);
export type Event = Static<typeof Event>;
