import { isGun, lineOfFire } from '../aim.ts';
import type { Event } from '../event-schema.ts';
import { gearTable } from '../gear.ts';
import type { Tile } from '../schema.ts';

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** When an event is shown, in milliseconds from the start of its turn. */
export interface Span {
  event: Event;
  start: number;
  ms: number;
}

export interface Schedule {
  /** In the order of the events, less those of unknown types. */
  spans: Span[];
  /** When the zombies set off. */
  dusk: number;
  /** When they are done, and the other seat's turn is made ready. */
  dawn: number;
  end: number;
}

/** How long an event is shown, and how soon what depends on it may start. */
type Timing = [ms: number, hold: number];

const dawnMs = 140;
const longestMs = 1800;
/** The part of an attack or a throw after which it has struck. */
export const impact = 0.5;

const timings: Record<Event['type'], Timing> = {
  move: [105, 105],
  attack: [260, 260 * impact],
  hurt: [240, 90],
  death: [420, 260],
  wallHit: [200, 60],
  barricade: [200, 130],
  pickUp: [160, 70],
  drop: [160, 70],
  fort: [360, 240],
  use: [300, 300 * impact],
  heal: [240, 60],
  recover: [dawnMs, 0],
  fire: [240, 60],
  fireOut: [dawnMs, 0],
  radio: [400, 200],
  recruit: [260, 260],
  fail: [160, 0],
  score: [240, 0],
  end: [0, 0],
};

/** Events that begin a deed. Each other event comes of the last of these. */
const causes: readonly Event['type'][] = ['move', 'attack', 'barricade', 'pickUp', 'drop', 'use', 'radio', 'end'];

export function isThrow({ item }: EventOf<'use'>): boolean {
  return gearTable[item].range > 1;
}

function timingOf(event: Event): Timing {
  if (event.type === 'move' && event.seat === null) return [260, 260];
  if (event.type === 'use' && isThrow(event)) return [560, 560 * impact];
  return timings[event.type];
}

export function tileKey({ x, y }: Tile): string {
  return `${x},${y}`;
}

/** The units, tiles and scores that an event needs to itself. */
function claimsOf(event: Event): string[] {
  if (event.type === 'score') return [`score ${event.seat}`];
  const tiles: Tile[] = [];
  if ('from' in event) tiles.push(event.from);
  if ('at' in event) tiles.push(event.at);
  if (event.type === 'move') tiles.push(event.to);
  if (event.type === 'fort') tiles.push(...event.walls);
  if (event.type === 'attack' && isGun(event.weapon ?? undefined)) tiles.push(...lineOfFire(event.from, event.at));
  return [...tiles.map(tileKey), ...('unit' in event ? [`unit ${event.unit}`] : [])];
}

function waitsForDawn(event: Event): boolean {
  return event.type === 'fireOut' || (event.type === 'recover' && event.by !== 'drink');
}

function deedsOf(events: readonly Event[]): Event[][] {
  const deeds: Event[][] = [];
  for (const event of events) {
    const last = deeds.at(-1);
    if (last && !causes.includes(event.type)) last.push(event);
    else deeds.push([event]);
  }
  return deeds;
}

/**
 * Lays a turn out in time. A deed, which is a cause and its effects, starts as soon as the earlier deeds that share a
 * unit or a tile with it allow, so unrelated survivors act at once. The zombies wait for all survivors.
 */
export function scheduleOf(events: readonly Event[]): Schedule {
  const known = events.filter(({ type }) => Object.hasOwn(timings, type));
  const starts = new Map<Event, number>();
  const freeAt = new Map<string, number>();
  let dusk: number | undefined;
  let dawn = 0;

  for (const deed of deedsOf(known.filter((event) => !waitsForDawn(event)))) {
    const [cause] = deed;
    if (cause?.type === 'end') dusk = dawn;
    const claims = deed.flatMap(claimsOf);
    const start = Math.max(dusk ?? 0, ...claims.map((claim) => freeAt.get(claim) ?? 0));
    let now = start;
    for (const event of deed) {
      starts.set(event, now);
      now += timingOf(event)[1];
    }
    for (const claim of claims) freeAt.set(claim, now);
    // A queue shuffles forward together: the next in line need not wait for the tile to be quite empty.
    if (cause?.type === 'move') freeAt.set(tileKey(cause.from), start + 30);
    dawn = Math.max(dawn, now);
  }

  const spans = known.map((event) => ({ event, start: starts.get(event) ?? dawn, ms: timingOf(event)[0] }));
  const end = spans.reduce((latest, { start, ms }) => Math.max(latest, start + ms), dawn + dawnMs);
  return { spans, dusk: dusk ?? dawn, dawn, end };
}

/** A crowded turn is sped up to fit the limit. */
export function durationMs(events: readonly Event[]): number {
  return Math.min(scheduleOf(events).end, longestMs);
}
