import { plural } from '../../../protocol/text.ts';
import type { Event } from '../event-schema.ts';
import { sameHex } from '../hexes.ts';
import type { Hex, View } from '../schema.ts';
import { seatName } from '../words.ts';
import {
  type Arc,
  arcBetween,
  arcUpTo,
  type Box,
  boxAround,
  frameOf,
  onTheWay,
  overlap,
  type Point,
  pointOf,
  shifted,
} from './geometry.ts';

export type Throw = Extract<Event, { type: 'throw' }>;

interface Remark {
  tone: 'hit' | 'miss' | 'twenty' | 'capture' | 'note';
  heading: string;
  lines: string[];
  /** What it points at. */
  anchor: Point;
}

/** A label that stays on the field, and says what an event came to. */
export interface Callout extends Remark {
  /** The event's place in the turn. */
  index: number;
  /** Its size is that of its lettering, times `scale`. */
  box: Box;
  scale: number;
}

/** The measures of a callout. Letters are taken to be as wide as those of a broad system font. */
export const lettering = { line: 0.3, padding: 0.1, die: 0.94, letter: 0.168, boldLetter: 0.215 };

/** The path of the throw at `index`. A miss sails over, and each throw at the same piece goes higher than the last. */
export function flightOf(events: readonly Event[], index: number): Arc {
  const shot = events[index] as Throw;
  const repeats = events.slice(0, index).filter((it) => it.type === 'throw' && sameHex(it.to, shot.to)).length;
  const [from, to] = [pointOf(shot.from), pointOf(shot.to)];
  const loft = (shot.hit ? 0 : 0.4) + (shot.card === 'lob' ? 0.5 : 0);
  const height = 0.16 + 0.2 * shot.range + 0.14 * (repeats % 4) + loft;
  const beyond = Math.sign(to.x - from.x) || 1;
  const landing = shot.hit ? shifted(to, 0, -0.28) : shifted(to, beyond * 0.55, 0.1 - 0.15 * (repeats % 3));
  return arcBetween(shifted(from, 0, -0.15), landing, height);
}

function throwRemark(events: readonly Event[], index: number): Remark {
  const { hit, extraTurn, needed, card, target } = events[index] as Throw;
  const drawn = events.slice(index).find((it) => hit && it.type === 'consequence' && it.piece === target);
  const lines = [`needed ${needed}`];
  if (card && card !== 'plain') lines.push(`with ${card}`);
  if (extraTurn) lines.push('extra turn!');
  if (drawn?.type === 'consequence') lines.push(`draws ${drawn.card}`);
  const anchor = arcUpTo(flightOf(events, index), 0.5).to;
  if (!hit) return { tone: 'miss', heading: 'Miss', lines, anchor };
  return { tone: extraTurn ? 'twenty' : 'hit', heading: 'Hit', lines, anchor };
}

function remarkOn({ settings, board }: View, events: readonly Event[], index: number): Remark | undefined {
  const event = events[index];
  const note = (at: Hex, heading: string, ...lines: string[]): Remark => {
    return { tone: 'note', heading, lines, anchor: pointOf(at) };
  };
  switch (event?.type) {
    case 'throw':
      return throwRemark(events, index);
    case 'capture': {
      const score = `${event.captures} of ${settings.capturesToWin}`;
      return { ...note(event.home, 'Capture!', `${seatName(event.flag)}'s flag: ${score}`), tone: 'capture' };
    }
    case 'recover':
      return note(event.to, 'Flag saved');
    case 'make':
    case 'gather':
      return note(event.at, event.type === 'make' ? 'Made' : 'Gathered', plural(event.gained, 'snowball'));
    case 'forfeit':
      return note(board.homes[event.seat] as Hex, `${seatName(event.seat)} forfeits`);
    default:
      return undefined;
  }
}

/** What a callout should keep clear of, and how much it matters. */
function obstaclesIn(view: View, events: readonly Event[]): [Box, number][] {
  const figure = (hex: Hex): [Box, number] => [boxAround(shifted(pointOf(hex), 0, -0.2), 1, 1.3), 30];
  const ground = (hex: Hex, weight: number): [Box, number] => [boxAround(pointOf(hex), 0.9, 0.75), weight];
  const traces = events.flatMap((event, index): [Box, number][] => {
    if (event.type === 'move') return [ground(event.from, 5)];
    if (event.type !== 'throw') return [];
    const points = [0.2, 0.35, 0.5, 0.65, 0.8, 1].map((part) => arcUpTo(flightOf(events, index), part).to);
    return [figure(event.from), figure(event.to), ...points.map((it): [Box, number] => [boxAround(it, 0.5, 0.5), 20])];
  });
  const flags = [
    ...view.board.homes,
    ...view.flags.flatMap(({ at }) => at ?? []),
    ...events.flatMap((event) => (event.type === 'drop' || event.type === 'take' ? [event.at] : [])),
  ];
  return [
    ...view.pieces.flatMap(({ at }) => (at ? [figure(at)] : [])),
    ...flags.map((hex): [Box, number] => [boxAround(shifted(pointOf(hex), 0, -0.55), 1.1, 2.1), 30]),
    ...[...view.board.barriers, ...view.board.pile].map((hex) => ground(hex, 0.8)),
    ...traces,
  ];
}

/** Stands for the line from a callout to its anchor, which should not pass under another callout. */
function leaderOf(anchor: Point, { x, y, width, height }: Box): Box[] {
  const centre = { x: x + width / 2, y: y + height / 2 };
  return [0.3, 0.5, 0.7].map((part) => boxAround(onTheWay(anchor, centre, part), 0.2, 0.2));
}

/** The nearest place in the frame that hides least. */
function placeFor(anchor: Point, width: number, height: number, frame: Box, obstacles: [Box, number][]): Box {
  let best = { box: boxAround(anchor, width, height), cost: Number.POSITIVE_INFINITY };
  for (let south = -5; south <= 5; south += 0.25) {
    for (let east = -6; east <= 6; east += 0.25) {
      let cost = Math.hypot(0.8 * east, south) + (south > 0 ? 0.3 : 0);
      if (cost >= best.cost) continue;
      const box = boxAround(shifted(anchor, east, south), width, height);
      if (overlap(box, frame) < width * height - 1e-6) continue;
      for (const [other, weight] of obstacles) cost += weight * overlap(box, other);
      if (cost >= best.cost) continue;
      for (const dot of leaderOf(anchor, box)) {
        for (const [other, weight] of obstacles) cost += (weight / 4) * overlap(dot, other);
      }
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

/** A turn's callouts. They are placed for the whole turn at once, so none moves when another appears. */
export function calloutsOf(view: View, events: readonly Event[], scale: number): Callout[] {
  const [frame, obstacles] = [frameOf(view.board), obstaclesIn(view, events)];
  return events.flatMap((event, index) => {
    const remark = remarkOn(view, events, index);
    if (!remark) return [];
    const { line, padding, die, letter, boldLetter } = lettering;
    // A throw's heading goes on with the target's mark and id.
    const heading = remark.heading.length + (event.type === 'throw' ? 2 + String(event.target).length : 0);
    const text = Math.max(heading * boldLetter, ...remark.lines.map(({ length }) => length * letter));
    const width = scale * (text + 2 * padding + (event.type === 'throw' ? die : padding));
    const height = scale * ((1 + remark.lines.length) * line + 2 * padding);
    const box = placeFor(remark.anchor, width, height, frame, obstacles);
    obstacles.push([{ x: box.x - 0.15, y: box.y - 0.15, width: width + 0.3, height: height + 0.3 }, 300]);
    for (const dot of leaderOf(remark.anchor, box)) obstacles.push([dot, 40]);
    return [{ ...remark, index, box, scale }];
  });
}
