import { type Beat, between, ease, stretch } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import type { PieceId } from '../pieces.ts';
import type { Piece, View } from '../schema.ts';
import type { Berth } from './berths.ts';
import type { EventOf } from './engagements.ts';
import {
  alongBow,
  alongOrbit,
  distance,
  middleOf,
  type Point,
  type Polar,
  pointOf,
  unwound,
  wedgeOf,
} from './geometry.ts';
import { type Course, travelsIn } from './legs.ts';
import { impact, isKnown } from './timing.ts';

/** A piece as it looks at one instant. */
export interface Craft extends Omit<Piece, 'guarding'> {
  berth: Berth;
  /** Its berth as a point, which lines are drawn to. */
  home: Point;
  /** Where it is drawn: away from home while it rams or steps in. */
  at: Point;
  /** The middle of its sector, and how strongly to show a tie to there, for a piece that has no room inside. */
  mooring: Point;
  tie: number;
  /** Set once it is hit, with how far it has broken up. */
  loss?: Beat<EventOf<'destroyed'>>;
}

export type Crafts = Map<PieceId, Craft>;

function paymentsIn(event: Event): { piece: PieceId; cost: number; fuel: number }[] {
  if (event.type === 'drift') return event.pieces;
  return isKnown(event) && 'cost' in event ? [event] : [];
}

function fly(piece: Piece, course: Course, beats: readonly Beat<Event>[], rings: number): Craft {
  const { id, seat, kind, sector, fuel, hasShot } = piece;
  let berth = course.start.get(id) as Berth;
  let tie = Number(berth.spilt);
  let mooring: Polar = middleOf(wedgeOf(sector, rings));
  for (const leg of course.legs) {
    const part = ease(beats[leg.event]?.part ?? 0);
    if (part === 0) break;
    const [from, to] = [leg.from.get(id) as Berth, leg.to.get(id) as Berth];
    berth = { ...to, ...alongOrbit(from, to, part), size: between(from.size, to.size, part) };
    tie = between(Number(from.spilt), Number(to.spilt), part);
    const travel = leg.travellers.get(id);
    if (!travel) continue;
    const next = middleOf(wedgeOf(travel.to, rings));
    const angle = unwound(next.angle, mooring.angle + to.angle - from.angle);
    mooring = alongOrbit(mooring, { ...next, angle }, part);
  }
  const home = pointOf(berth);
  return { id, seat, kind, sector, fuel, hasShot, berth, home, at: home, mooring: pointOf(mooring), tie };
}

/** A collider flies at its victim. It swings back after a miss, and is thrown back as a wreck after a hit. */
function ram(crafts: Crafts, { event, part }: Beat<EventOf<'collision'>>): void {
  const [craft, victim] = [crafts.get(event.piece), crafts.get(event.interceptor ?? event.target)];
  if (!craft || !victim) return;
  const back = event.hit ? (craft.loss?.part ?? 0) : stretch(part, impact, 1);
  const contact = Math.max(0.4, 1 - 14 / distance(craft.home, victim.home));
  const out = stretch(part, 0, impact) ** 2 * (1 - ease(back));
  if (out > 0) craft.at = alongBow(craft.home, victim.home, contact * out);
}

/** A defender darts towards the line of fire, and falls short if it fails. */
function stepIn(crafts: Crafts, { event, part }: Beat<EventOf<'intercept'>>): void {
  const [craft, attacker, target] = [event.piece, event.attacker, event.target].map((id) => crafts.get(id));
  if (!craft || !attacker || !target || part === 1) return;
  const block = alongBow(attacker.home, target.home, 0.6);
  const out = Math.sin(Math.PI * part) * (event.success ? 1 : 0.35);
  craft.at = { x: between(craft.at.x, block.x, out), y: between(craft.at.y, block.y, out) };
}

/** Every piece that began the turn, with the events applied as far as they have been shown. */
export function craftsAt(previous: View, course: Course, beats: readonly Beat<Event>[]): Crafts {
  const { rings } = previous.settings;
  const crafts: Crafts = new Map(previous.pieces.map((piece) => [piece.id, fly(piece, course, beats, rings)]));
  const change = (id: PieceId, changes: Partial<Craft>): unknown => Object.assign(crafts.get(id) ?? {}, changes);
  const begun = beats.filter(({ part }) => part > 0);
  for (const { event, part } of begun) {
    for (const { piece, cost, fuel } of paymentsIn(event))
      change(piece, { fuel: Math.round(fuel + cost * (1 - part)) });
    if (part >= 0.5) for (const { piece, to } of travelsIn(event)) change(piece, { sector: to });
    if (event.type === 'shot') change(event.piece, { hasShot: false });
    if (event.type === 'destroyed') change(event.piece, { sector: event.sector, loss: { event, part } });
  }
  for (const { event, part } of begun) {
    if (event.type === 'collision') ram(crafts, { event, part });
    if (event.type === 'intercept') stepIn(crafts, { event, part });
  }
  return crafts;
}
