import { type Beat, between, ease } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { type PieceId, seatOf } from '../pieces.ts';
import type { Ending, Order, Sector, View } from '../schema.ts';
import { drifted, neighbours } from '../sectors.ts';
import type { Berth } from './berths.ts';
import { type Crafts, craftsAt } from './crafts.ts';
import { type Attack, attacksIn, type Defence, defencesIn } from './engagements.ts';
import { alongOrbit, type Polar, unwound, type Wedge, wedgeOf } from './geometry.ts';
import { type Course, courseOf, type Travel } from './legs.ts';
import { type PlannedTag, planTags, type Tag, tagsAt } from './tags.ts';
import { pace } from './timing.ts';

export interface Hill {
  seat: Seat;
  marker: Sector;
  top: Wedge;
  /** The sectors next to the marker, if they score. */
  slopes: Wedge[];
}

export interface Trail {
  piece: PieceId;
  seat: Seat;
  kind: Travel['kind'];
  from: Polar;
  to: Polar;
}

export interface Score {
  total: number;
  /** So far in this turn. */
  gained: number;
}

/** One instant of a turn. */
export interface Picture {
  /** The events that have begun. */
  beats: Beat<Event>[];
  crafts: Crafts;
  hills: Hill[];
  /** Each field, and how far it has formed. */
  debris: { sector: Sector; part: number }[];
  trails: Trail[];
  attacks: Attack[];
  defences: Defence[];
  /** Those that the viewer knows to be pending. */
  orders: Order[];
  tags: Tag[];
  scores: Score[];
  /** Held back until the last turn has been shown. */
  ending: Ending | null;
}

/** What is the same all through a turn, and too costly to work out for each frame. */
export interface Plan {
  course: Course;
  tags: PlannedTag[];
}

export function planOf(scene: Omit<Scene<View, Event>, 'progress'>): Plan {
  const course = courseOf(scene);
  return { course, tags: planTags(scene, course) };
}

function hillOf(seat: Seat, { markers, settings }: View, beats: Beat<Event>[]): Hill {
  const drifts = beats.filter(({ event }) => event.type === 'drift' && event.markers.some((one) => one.seat === seat));
  const marker = drifted(markers[seat] as Sector, Math.max(0, drifts.length - 1));
  const part = ease(drifts.at(-1)?.part ?? 0);
  const slide = (from: Sector, to: Sector): Wedge => {
    const [wedge, { angle }] = [wedgeOf(from, settings.rings), wedgeOf(to, settings.rings)];
    return { ...wedge, angle: between(wedge.angle, unwound(angle, wedge.angle), part) };
  };
  // The inner slope is twice as wide as the marker, so it moves on only at every other drift.
  const onward = (slope: Sector): Sector =>
    drifted(slope, slope.ring < marker.ring ? marker.index % 2 : 1 + slope.ring - marker.ring);
  const slopes = settings.adjacentPoints > 0 ? neighbours(marker, settings) : [];
  return {
    seat,
    marker: part < 0.5 ? marker : drifted(marker),
    top: slide(marker, drifted(marker)),
    slopes: slopes.map((slope) => slide(slope, onward(slope))),
  };
}

function trailsOf({ legs }: Course, beats: Beat<Event>[]): Trail[] {
  return legs.flatMap((leg) => {
    const part = ease(beats[leg.event]?.part ?? 0);
    if (part === 0) return [];
    return [...leg.travellers.values()].map(({ piece, kind }) => {
      const [from, to] = [leg.from.get(piece) as Berth, leg.to.get(piece) as Berth];
      return { piece, seat: seatOf(piece), kind, from, to: alongOrbit(from, to, part) };
    });
  });
}

function scoreOf(seat: Seat, previous: View, beats: Beat<Event>[]): Score {
  const gains = beats.map(({ event }) => (event.type === 'score' && event.seat === seat ? event.points : 0));
  const gained = gains.reduce((sum, points) => sum + points, 0);
  return { total: (previous.scores[seat] ?? 0) + gained, gained };
}

export function pictureOf(scene: Scene<View, Event>, plan: Plan = planOf(scene)): Picture {
  const { previous, view, progress } = scene;
  const all = pace.beats(scene);
  const beats = all.filter(({ part }) => part > 0);
  const crafts = craftsAt(previous, plan.course, all);
  return {
    beats,
    crafts,
    hills: [0, 1].map((seat) => hillOf(seat, previous, beats)),
    debris: [
      ...previous.debris.map((sector) => ({ sector, part: 1 })),
      ...beats.flatMap(({ event, part }) => (event.type === 'debris' ? { sector: event.sector, part } : [])),
    ],
    trails: trailsOf(plan.course, all),
    attacks: attacksIn(previous, beats),
    defences: defencesIn(previous, beats),
    orders: progress >= 1 && view.activeSeat === null ? view.orders : [],
    tags: tagsAt(plan.tags, crafts, all),
    scores: [0, 1].map((seat) => scoreOf(seat, previous, beats)),
    ending: progress >= 1 ? view.ending : null,
  };
}
