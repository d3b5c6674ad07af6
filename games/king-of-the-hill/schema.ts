import { type Static, type TInteger, type TObject, type TUnsafe, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Switch, Tagged } from '../kit/schemas.ts';
import { type PieceId, pieceIds } from './pieces.ts';
import { directions, maxRings, sectorCount } from './sectors.ts';
import { Settings } from './settings-schema.ts';

export { Settings };

export const Seat = Range(0, 1, '0 is Blue and 1 is Orange.');
export const Id = (description: string): TUnsafe<PieceId> => Choice(pieceIds, description);
export const Odds = (description: string): TInteger => Range(0, 100, description);

export function Sector(description: string): TObject<{ ring: TInteger; index: TInteger }> {
  const ring = Range(1, maxRings, '1 is the innermost.');
  const index = Range(0, sectorCount(maxRings) - 1, 'Counter-clockwise from 0. Ring r has 2^r sectors.');
  return Type.Object({ ring, index }, { description });
}
export type Sector = Static<ReturnType<typeof Sector>>;

export const Direction = Choice(directions, 'Prograde is counter-clockwise, the way that everything drifts.');
export type Direction = Static<typeof Direction>;

const piece = Id('Your piece that takes the order.');
const aim = {
  piece,
  target: Id('An enemy piece in the same or an adjacent sector.'),
  boost: Type.Optional(
    Type.Boolean({ default: false, description: 'Pay more fuel for better odds, if settings.boosts is on.' }),
  ),
};

const Move = Tagged('move', 'In a move phase: move one sector.', { piece, direction: Direction });
export type Move = Static<typeof Move>;

const Shoot = Tagged('shoot', "In an engage phase: fire an escort's only shot.", aim);
const Collide = Tagged('collide', 'In an engage phase: ram the target. A hit destroys both pieces.', aim);
export type Attack = Static<typeof Shoot> | Static<typeof Collide>;

const Guard = Tagged('guard', 'In an engage phase: try to take an attack that is aimed at the target.', {
  piece,
  target: Id('Another piece of yours, in the same or an adjacent sector.'),
});
export type Guard = Static<typeof Guard>;

const Order = Type.Union([Move, Shoot, Collide, Guard]);
export type Order = Static<typeof Order>;

export const Action = Type.Union([
  ...Order.anyOf,
  Tagged('intercept', 'While view.incoming is set: take that attack with this piece.', {
    piece: Id("Another piece of yours in the target's sector."),
  }),
  Tagged('end', 'End your turn. While view.incoming is set: let that attack go on to its target.', {}),
]);
export type Action = Static<typeof Action>;

const Piece = Type.Object({
  id: Id("B for Blue or O for Orange, then X for the asset or an escort's digit."),
  seat: Seat,
  kind: Choice(['asset', 'escort'], 'Only the asset scores, and only escorts shoot.'),
  sector: Sector('Where it is.'),
  fuel: Count('At 0 it takes no orders.'),
  hasShot: Switch('Whether it is an escort that has not fired yet.'),
  guarding: Nullable(
    Type.Object({ target: Id('The piece that it guards.'), odds: Odds('Percent odds that it intercepts.') }),
    'A guard order that stands, under alternating turns. Otherwise null.',
  ),
});
export type Piece = Static<typeof Piece>;

const Ending = Type.Object({
  by: Choice(['destruction', 'fuel', 'round-limit', 'forfeit'], 'If one asset is lost each way, destruction.'),
  winner: Nullable(Seat, 'null in a draw.'),
  assets: Type.Array(Choice(['working', 'destroyed', 'out-of-fuel']), { description: 'By seat: how its asset ended.' }),
});
export type Ending = Static<typeof Ending>;

const Incoming = Type.Object({
  type: Choice(['shoot', 'collide'], 'The kind of attack.'),
  piece: Id('The attacker.'),
  target: Id('The piece that it is aimed at.'),
  boost: Switch('Whether it is boosted.'),
  odds: Odds('Percent odds that it hits, whichever piece takes it.'),
});

export const View = Type.Object({
  turn: Count('Each phase is a turn.', 1),
  round: Count('In a round, each seat moves, engages, drifts and scores once.', 1),
  phase: Choice(['move', 'engage'], 'Drift and scoring close the engage phase.'),
  activeSeat: Nullable(Seat, 'Whose turn it is, under alternating turns. Otherwise null.'),
  toAct: Type.Array(Seat, { description: 'Who is to act. A seat that has ended in secret is still listed to others.' }),
  pieces: Type.Array(Piece, { description: 'The pieces on the board, in the order BX, B0 to B9, OX, O0 to O9.' }),
  markers: Type.Array(Sector('A marker.'), { description: 'By seat: the sector where its asset scores most.' }),
  scores: Type.Array(Count('Points.'), { description: 'By seat.' }),
  debris: Type.Array(Sector('A debris field.'), { description: 'Oldest first. Empty unless settings.debrisFields.' }),
  orders: Type.Array(Order, {
    description: "This turn's orders: under simultaneous turns only your own, which are not carried out yet.",
  }),
  incoming: Nullable(Incoming, 'The attack that the defender is being asked about. Otherwise null.'),
  ending: Nullable(Ending, 'null until the match is over.'),
  settings: Settings,
});
export type View = Static<typeof View>;
export type Phase = View['phase'];
