import { type Static, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Range, Switch, Tagged } from '../kit/schemas.ts';
import { Direction, Id, Odds, Seat, Sector } from './schema.ts';

const Roll = Range(1, 100, 'It succeeds if it is no higher than the odds.');
const who = { seat: Seat, piece: Id('The piece that this is about, which belongs to the seat.') };
const path = { from: Sector('Where it was.'), to: Sector('Where it is now.') };
const line = { from: Sector("The piece's sector."), to: Sector("The target's sector.") };
const paid = { cost: Count('Fuel spent.'), fuel: Count('Fuel left.') };
const kind = Choice(['shoot', 'collide'], 'The kind of attack.');
const aim = {
  ...who,
  target: Id('The piece that it is aimed at.'),
  ...line,
  boost: Switch('Whether it is boosted.'),
  odds: Odds('Percent odds of a hit.'),
};
const attack = {
  ...aim,
  interceptor: Nullable(Id('A piece.'), "The piece that took the attack in the target's place, or null."),
  roll: Roll,
  hit: Switch('If so, a destroyed event follows for each piece that is lost.'),
  ...paid,
};

export const Event = Type.Union([
  Tagged('move', 'A piece moves.', { ...who, direction: Direction, ...path, ...paid }),
  Tagged('guard', 'A guard order takes effect.', {
    ...who,
    target: Id('The piece that it guards.'),
    ...line,
    odds: Odds('Percent odds that it intercepts.'),
    ...paid,
  }),
  Tagged('incoming', 'An attack waits while the defender is asked whether to intercept.', { ...aim, attack: kind }),
  Tagged('intercept', "A piece tries to take an attack in its target's place.", {
    ...who,
    target: Id('The piece that it defends.'),
    attacker: Id('The piece whose attack it is.'),
    ...line,
    odds: Odds('Percent odds of success.'),
    roll: Nullable(Roll, 'null for an intercept action, which always works.'),
    success: Switch('Whether the attack is now aimed at this piece.'),
  }),
  Tagged('shot', 'An escort fires.', attack),
  Tagged('collision', 'A piece tries to ram another.', attack),
  Tagged('calledOff', 'A piece does not collide, because the piece that it would hit is already gone.', {
    ...who,
    target: Id('The piece that is gone.'),
  }),
  Tagged('penalty', 'A piece loses fuel, because the attack that it intercepted missed.', { ...who, ...paid }),
  Tagged('closeIn', "A guard or a collider from an adjacent sector ends in its target's.", { ...who, ...path }),
  Tagged('standDown', 'Guard orders that stood through a turn of the other seat lapse.', {
    seat: Seat,
    pieces: Type.Array(Id('A guard.'), { description: 'The guards that were never needed.' }),
  }),
  Tagged('destroyed', 'A piece leaves the board.', {
    ...who,
    sector: Sector('Where it happened.'),
    by: Choice(['shot', 'collision', 'debris'], 'What destroyed it.'),
  }),
  Tagged('debris', 'A sector becomes a debris field.', { sector: Sector('The new field.') }),
  Tagged('drift', 'Pieces and markers go one sector prograde.', {
    pieces: Type.Array(Type.Object({ ...who, ...path, ...paid }), { description: 'Each piece that drifts.' }),
    markers: Type.Array(Type.Object({ seat: Seat, ...path }), { description: 'Each marker that drifts.' }),
  }),
  Tagged('failure', 'A piece fails in or beside a debris field. A destroyed event follows.', {
    ...who,
    sector: Sector('Where it drifted to.'),
    odds: Odds('Percent odds of the failure.'),
    roll: Roll,
  }),
  Tagged('score', 'A seat gains points.', {
    seat: Seat,
    source: Choice(['marker', 'adjacent', 'destruction', 'fuel'], 'What they are for.'),
    points: Count('Points gained.', 1),
    total: Count("The seat's score with them."),
  }),
]);
export type Event = Static<typeof Event>;
