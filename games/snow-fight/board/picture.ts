import { type Beat, between, ease, type Pace, paceOf, stretch } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import { sameHex } from '../hexes.ts';
import type { Flag, Hex, View } from '../schema.ts';
import { onTheWay, type Point, pointOf, shifted } from './geometry.ts';
import { type Position, positionAfter, type ShownPiece } from './position.ts';

const eventMs: Partial<Record<Event['type'], number>> = {
  place: 260,
  move: 150,
  throw: 950,
  consequence: 300,
  drop: 260,
  out: 380,
  take: 340,
  capture: 1300,
  recover: 650,
  make: 450,
  gather: 450,
  forfeit: 700,
};

export const pace: Pace<Event> = paceOf(({ type }) => ({ ms: eventMs[type] ?? 0 }), 6000);

/** The parts of a throw at which the snowball leaves the hand, and at which it lands and the die stops. */
export const [release, impact] = [0.16, 0.62];

export interface ChildLook {
  piece: ShownPiece;
  point: Point;
  /** Degrees, clockwise about its feet. */
  lean: number;
  opacity: number;
  pose: 'standing' | 'carrying' | 'throwing' | 'struck' | 'cheering';
}

export interface FlagLook {
  flag: Flag;
  /** The foot of its pole. */
  point: Point;
  lean: number;
  opacity: number;
  /** How much it is picked out for being away from home, from 0 to 1. */
  glow: number;
}

export interface Picture {
  position: Position;
  /** From back to front. */
  children: ChildLook[];
  flags: FlagLook[];
  /** Every event of the turn, with how much of it has been shown. */
  beats: Beat<Event>[];
}

/** The foot of the pole in a fort, from the centre of the hex. */
export const fortPole: Point = { x: -0.24, y: -0.08 };

function childAtRest(piece: ShownPiece, at: Hex): ChildLook {
  return { piece, point: pointOf(at), lean: 0, opacity: 1, pose: piece.carrying === null ? 'standing' : 'carrying' };
}

function childDuring(was: ShownPiece, will: ShownPiece, beat: Beat<Event> | undefined): ChildLook | undefined {
  const at = was.at ?? will.at;
  if (!at) return undefined;
  const look = childAtRest(was.at ? was : will, at);
  if (!beat) return look;
  const { event, part } = beat;
  const swing = Math.sin(Math.PI * part);
  if (!was.at) return { ...look, point: shifted(look.point, 0, -0.7 * (1 - part) ** 2), opacity: ease(part) };
  if (!will.at) return { ...look, lean: 85 * ease(part), opacity: 1 - stretch(part, 0.55, 1) };
  if (!('piece' in event) || event.piece !== was.id) return look;
  if (event.type === 'move') {
    const to = pointOf(event.to);
    return { ...look, point: onTheWay(look.point, to, part, 0.13), lean: 8 * swing * Math.sign(to.x - look.point.x) };
  }
  if (event.type === 'throw') {
    const towards = Math.sign(pointOf(event.to).x - look.point.x) || 1;
    const lean = -18 * towards * Math.sin(2 * Math.PI * stretch(part, 0, 2 * release));
    return { ...look, lean, pose: part < impact ? 'throwing' : look.pose };
  }
  if (event.type === 'capture') return { ...look, pose: 'cheering' };
  return event.type === 'make' || event.type === 'gather' ? { ...look, lean: 25 * swing } : look;
}

function flagAtRest(flag: Flag, { flags }: Position): FlagLook | undefined {
  if (!flag.at) return undefined;
  const [centre, away] = [pointOf(flag.at), { flag, opacity: 1, glow: 1 }];
  if (flag.status === 'home') return { ...away, point: shifted(centre, fortPole.x, fortPole.y), lean: 0, glow: 0 };
  if (flag.status === 'carried') return { ...away, point: shifted(centre, -0.34, -0.29), lean: 0 };
  // Flags that lie on one hex fan out.
  const under = flags.filter((it) => it.seat < flag.seat && it.status === 'dropped' && sameHex(it.at, flag.at));
  return { ...away, point: shifted(centre, -0.4 + 0.2 * under.length, 0.25), lean: 32 - 42 * under.length };
}

function flagDuring(seat: number, before: Position, after: Position, beat?: Beat<Event>): FlagLook | undefined {
  const [was, will] = [before, after].map((position) => flagAtRest(position.flags[seat] as Flag, position));
  if (!was || !beat) return was;
  if (!will) return { ...was, opacity: 1 - beat.part };
  const isStep = beat.event.type === 'move';
  const part = isStep ? beat.part : ease(beat.part);
  const length = Math.hypot(will.point.x - was.point.x, will.point.y - was.point.y);
  return {
    ...was,
    point: onTheWay(was.point, will.point, part, isStep ? 0.13 * Math.sign(length) : Math.min(1, 0.3 * length)),
    lean: between(was.lean, will.lean, part),
    glow: between(was.glow, will.glow, part),
  };
}

/** What stands where, at one instant of a turn. */
export function pictureOf(scene: Scene<View, Event>): Picture {
  const beats = pace.beats(scene);
  const running = beats.find(({ part }) => part > 0 && part < 1);
  const over = beats.filter(({ part }) => part === 1).map(({ event }) => event);
  const before = scene.progress >= 1 ? scene.view : over.reduce<Position>(positionAfter, scene.previous);
  const after = running ? positionAfter(before, running.event) : before;
  const winners = scene.progress >= 1 ? scene.view.ending?.winners : undefined;
  const struck = new Set<number>();
  for (const { event, part } of beats) {
    if (event.type === 'throw' && event.hit && part >= impact) struck.add(event.target);
    if (event.type === 'place' && part > 0) struck.delete(event.piece);
  }

  const children = before.pieces.flatMap((piece): ChildLook[] => {
    const look = childDuring(piece, after.pieces[piece.id] as ShownPiece, running);
    if (!look) return [];
    if (winners?.length === 1 && winners[0] === piece.seat) return [{ ...look, pose: 'cheering' }];
    return [struck.has(piece.id) ? { ...look, pose: 'struck' } : look];
  });
  return {
    // A snowball is gone from the hand as soon as it is thrown.
    position: running?.event.type === 'throw' && running.part >= release ? after : before,
    children: children.sort((a, b) => a.point.y - b.point.y),
    flags: before.flags.flatMap(({ seat }) => flagDuring(seat, before, after, running) ?? []),
    beats,
  };
}
