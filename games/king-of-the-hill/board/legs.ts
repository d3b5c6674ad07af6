import type { Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { PieceId } from '../pieces.ts';
import type { Sector, View } from '../schema.ts';
import { sameSector } from '../sectors.ts';
import { type Berth, type Berths, berthsOf, footprintsOf, type Placed, pieceRadius, smallest } from './berths.ts';
import { middleOf, pointOf, polarOf, unwound, wedgeOf } from './geometry.ts';
import { claim, type Footprint } from './room.ts';
import { timingOf } from './timing.ts';

/** A stretch of a turn in which pieces change places. */
export interface Leg {
  /** The index of the event whose time it takes. */
  event: number;
  /** Angles carry on from one leg to the next, so the way between two berths is the way that the piece goes. */
  from: Berths;
  to: Berths;
  /** The pieces that change sector. The others only make room. */
  travellers: Map<PieceId, Travel>;
}

export interface Travel {
  kind: 'move' | 'closeIn' | 'drift';
  piece: PieceId;
  from: Sector;
  to: Sector;
  /** 1 for prograde and -1 for retrograde, which the two sectors of ring 1 do not tell apart. Otherwise 0. */
  sense: number;
}

export interface Course {
  start: Berths;
  legs: Leg[];
  /** Where every piece and wreck comes to rest, and the room that they take. */
  end: Berths;
  taken: Footprint[];
}

interface Wreck {
  piece: Placed;
  /** Where it was lost, which for a guard or a collider is its target's sector. */
  sector: Sector;
  /** When both seats drift, wrecks are carried along by this angle, so that the fight keeps its shape. */
  sweep: number;
}

export function travelsIn(event: Event): Travel[] {
  if (event.type === 'drift') return event.pieces.map((step) => ({ ...step, kind: 'drift', sense: 1 }));
  if (event.type === 'closeIn') return [{ ...event, kind: 'closeIn', sense: 0 }];
  if (event.type !== 'move') return [];
  const sense = Number(event.direction === 'prograde') - Number(event.direction === 'retrograde');
  return [{ ...event, kind: 'move', sense }];
}

/** The events that end a leg. After a loss, the survivors close ranks only when they next travel, if they do. */
function legEnds(events: readonly Event[]): number[] {
  const travels = (event: Event): boolean => travelsIn(event).length > 0;
  const last = events.findLastIndex((event) => travels(event) || event.type === 'destroyed');
  const ends: number[] = [];
  let start = 0;
  events.forEach((event, index) => {
    if (!timingOf(event, events[index - 1]).together) start = index;
    if (!travels(event) && index !== last) return;
    if ((ends.at(-1) ?? -1) >= start) ends.pop();
    ends.push(index);
  });
  return ends;
}

/** A wreck comes to rest as near to its last place in the sector as the survivors allow. */
function restOf({ piece, sector, sweep }: Wreck, berth: Berth, taken: Footprint[], rings: number): Berth {
  const last = sameSector(piece.sector, sector) ? berth : middleOf(wedgeOf(sector, rings));
  const angle = last.angle + sweep;
  const size = piece.kind === 'asset' ? 1.12 : smallest;
  const spot = claim({ ...pointOf({ ...last, angle }), radius: (pieceRadius + 2) * size }, taken, angle - Math.PI / 2);
  const rest = polarOf(spot);
  return { ...rest, angle: unwound(rest.angle, berth.angle + sweep), size, spilt: false };
}

/** Where each piece is drawn as a turn goes on. */
export function courseOf({ previous, events }: Pick<Scene<View, Event>, 'previous' | 'events'>): Course {
  const { rings } = previous.settings;
  const flying = new Map<PieceId, Placed>(previous.pieces.map((piece) => [piece.id, piece]));
  const wrecks: Wreck[] = [];
  const start = berthsOf(previous.pieces, rings);
  const course: Course = { start, legs: [], end: start, taken: footprintsOf(previous.pieces, start, rings) };
  const ends = legEnds(events);
  let travellers = new Map<PieceId, Travel>();

  events.forEach((event, index) => {
    for (const travel of travelsIn(event)) {
      const piece = flying.get(travel.piece);
      if (piece) flying.set(piece.id, { ...piece, sector: travel.to });
      travellers.set(travel.piece, travel);
    }
    const lost = event.type === 'destroyed' && flying.get(event.piece);
    if (lost) {
      flying.delete(lost.id);
      wrecks.push({ piece: lost, sector: event.sector, sweep: 0 });
    }
    if (event.type === 'drift' && event.markers.length > 1) {
      for (const wreck of wrecks) wreck.sweep = wedgeOf(wreck.sector, rings).span;
    }
    if (!ends.includes(index)) return;

    const [from, to] = [course.end, berthsOf([...flying.values()], rings)];
    course.taken = footprintsOf([...flying.values()], to, rings);
    for (const [id, berth] of to) {
      const travel = travellers.get(id);
      const sweep = travel ? travel.sense * wedgeOf(travel.from, rings).span : 0;
      to.set(id, { ...berth, angle: unwound(berth.angle, (from.get(id) as Berth).angle + sweep) });
    }
    for (const wreck of wrecks) {
      const berth = from.get(wreck.piece.id) as Berth;
      // A loss to debris comes after the drift, so a wreck may have to be set down twice.
      const settles = index === ends.at(-1) || event.type === 'drift';
      const rest = settles ? restOf(wreck, berth, course.taken, rings) : berth;
      if (settles) Object.assign(wreck, { sector: wreck.piece.sector, sweep: 0 });
      to.set(wreck.piece.id, rest);
    }
    course.legs.push({ event: index, from, to, travellers });
    course.end = to;
    travellers = new Map();
  });
  return course;
}
