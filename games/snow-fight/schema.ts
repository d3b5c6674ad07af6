import { type Static, type TInteger, type TObject, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Tagged } from '../kit/schemas.ts';
import { consequenceNames, snowballNames } from './cards.ts';
import { maxPiecesPerSeat, Settings } from './settings-schema.ts';

export function hex(description: string): TObject<{ q: TInteger; r: TInteger }> {
  return Type.Object(
    {
      q: Type.Integer({ description: 'Rises to the east.' }),
      r: Type.Integer({ description: 'The row. It rises to the south-east.' }),
    },
    { description },
  );
}

export function seat(description: string): TInteger {
  return Range(0, 3, description);
}

export function piece(description: string): TInteger {
  return Range(0, 4 * maxPiecesPerSeat - 1, description);
}

export const Hex = hex('Axial coordinates. Hexes are pointy-top: x is q + r / 2, and y is r * 0.866, downwards.');
export type Hex = Static<typeof Hex>;

const Board = Type.Object(
  {
    rows: Type.Array(
      Type.Object({
        r: Type.Integer({ description: 'The row.' }),
        minQ: Type.Integer({ description: 'Its westmost hex.' }),
        maxQ: Type.Integer({ description: 'Its eastmost hex.' }),
      }),
      { description: 'Every hex of the board, as unbroken rows from north to south.' },
    ),
    homes: Type.Array(Hex, { description: 'By seat.' }),
    barriers: Type.Array(Hex, { description: 'They stop pieces and snowballs.' }),
    pile: Type.Array(Hex, {
      description: 'The central snowball pile, which can be walked on. Empty if there is none.',
    }),
  },
  { description: 'It never changes during a match.' },
);
export type Board = Static<typeof Board>;

const Piece = Type.Object({
  id: piece('Its place in pieces. It never changes.'),
  seat: seat('Its owner.'),
  at: Nullable(Hex, 'null while it is off the board.'),
  carrying: Nullable(seat('A flag goes by the number of its seat.'), 'The flag that it carries, or null.'),
  stepsLeft: Count('Steps that it may still take this turn. Shared steps show on every piece that can use them.'),
  throwsLeft: Count('Throws that it may still make this turn. Shared throws show on every piece that can use them.'),
  returnRound: Nullable(Count('A round.'), 'The round in which it is placed; null on the board, or after a forfeit.'),
  consequence: Nullable(Choice(consequenceNames), 'The card that it drew when hit, until its first turn back ends.'),
});
export type Piece = Static<typeof Piece>;

const Flag = Type.Object({
  seat: seat('Its owner, and its place in flags.'),
  status: Choice(['home', 'carried', 'dropped', 'gone'], 'It is gone once its seat has forfeited.'),
  at: Nullable(Hex, 'Where it stands, lies or is carried; null if it is gone.'),
  carrier: Nullable(piece('A piece.'), 'The piece that carries it, or null.'),
});
export type Flag = Static<typeof Flag>;

const Team = Type.Object({
  seat: seat('Its place in teams. 0 is Blue, 1 Orange, 2 Green and 3 Purple.'),
  captures: Count('Flags of other seats that it has brought home.'),
  snowballs: Nullable(Count('A number.'), 'The snowballs or snowball cards that it holds; null if unlimited.'),
  hand: Nullable(Type.Array(Choice(snowballNames)), 'Its snowball cards; null if secret from you, or not in play.'),
});
export type Team = Static<typeof Team>;

const Ending = Type.Object({
  by: Choice(['captures', 'round-limit', 'forfeit'], 'What ended the match.'),
  winners: Type.Array(seat('A seat.'), { description: 'The seats of rank 1. Several can tie at the round limit.' }),
});
export type Ending = Static<typeof Ending>;

export const View = Type.Object({
  turn: Type.Integer({ minimum: 1, description: "Counts every seat's turns, extra turns included." }),
  round: Type.Integer({ minimum: 1, description: 'Each seat has one ordinary turn in a round.' }),
  toAct: Nullable(seat('A seat.'), 'The seat whose turn it is; null once the match is over.'),
  isExtraTurn: Type.Boolean({ description: 'Whether this turn was earned by a 20.' }),
  extraTurns: Count('Extra turns that the seat to act has earned and not yet begun.'),
  board: Board,
  pieces: Type.Array(Piece, { description: 'By id, whether on the board or off it.' }),
  flags: Type.Array(Flag, { description: 'By seat.' }),
  teams: Type.Array(Team, { description: 'By seat.' }),
  discards: Type.Object(
    {
      snowballs: Type.Array(Choice(snowballNames), { description: 'Snowball cards thrown, oldest first.' }),
      consequences: Type.Array(Choice(consequenceNames), { description: 'Consequence cards drawn, oldest first.' }),
    },
    { description: 'The cards played since each deck was last reshuffled.' },
  ),
  forfeited: Type.Array(seat('A seat.'), { description: 'The seats that have left the match, earliest first.' }),
  ending: Nullable(Ending, 'null until the match is over.'),
  settings: Settings,
});
export type View = Static<typeof View>;

const yours = piece('The id of one of your pieces.');

export const Action = Type.Union([
  Tagged('place', 'Put a piece that is due on the board. It comes before anything else in your turn.', {
    piece: yours,
    at: hex('A free hex next to your home.'),
  }),
  Tagged('move', 'Take one step. Flags are taken and scored by themselves.', {
    piece: yours,
    to: hex('A free hex next to the piece.'),
  }),
  Tagged('throw', 'Throw a snowball.', {
    piece: yours,
    target: piece("The id of another seat's piece."),
    card: Type.Optional(Choice(snowballNames, 'The card to spend. Give it only when inventory is "cards".')),
  }),
  Tagged('make', "Give up a piece's whole movement for this turn, to make snowballs.", { piece: yours }),
  Tagged('gather', 'Fill your inventory with a piece that is on or next to the pile.', { piece: yours }),
  Tagged('end', 'End your turn. Pieces that are still due are placed for you.', {}),
]);
export type Action = Static<typeof Action>;
