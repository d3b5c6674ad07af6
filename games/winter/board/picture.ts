import type { Beat } from '../../kit/board/pace.ts';
import { between, ease, stretch } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import { isGun } from '../aim.ts';
import { isSurvivor, seatOf, survivorById, type Unit } from '../contents.ts';
import type { Event } from '../event-schema.ts';
import type { Tile, View } from '../schema.ts';
import { distance, sameTile } from '../tiles.ts';
import { predictZombies } from '../zombies.ts';
import { unitById, viewAfter } from './effects.ts';
import { scheduleOf, tileKey } from './schedule.ts';
import { type Tag, tagsOf } from './tags.ts';

/** A unit, at a point that may lie between tiles. */
export interface Figure extends Tile {
  unit: Unit;
  /** Less than 1 while it arrives, rises, or crosses the edge of the fog. */
  presence: number;
  /** From 0 to 1, while it is struck. */
  flinch: number;
  noise: number;
}

/** A zombie, and the survivor that it is after. */
export interface Chase {
  zombie: Figure;
  target: Figure;
  opacity: number;
}

export interface Trail {
  seat: Seat | null;
  points: Tile[];
}

/** All that is to be drawn at one instant. */
export interface Picture {
  /** The position, with each event that has begun taken as done. It is the same object until another begins. */
  view: View;
  /** The events that have begun, in order. */
  beats: Beat<Event>[];
  figures: Figure[];
  chases: Chase[];
  trails: Trail[];
  tags: Tag[];
  /** By seat: the food in its base, which counts up or down to a new score. */
  food: (number | null)[];
}

/** Rises from 0 to 1 and falls back, exactly. */
export function swell(part: number): number {
  return 4 * part * (1 - part);
}

function towards(from: Tile, to: Tile, part: number): Tile {
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part) };
}

function figureOf(unit: Unit, beats: Beat<Event>[]): Figure {
  const figure = { unit, x: unit.x, y: unit.y, presence: 1, flinch: 0, noise: isSurvivor(unit) ? unit.noise : 0 };
  for (const { event, part } of beats) {
    if (part === 1 || !('unit' in event) || event.unit !== unit.id) continue;
    if (event.type === 'move' || event.type === 'attack') {
      // Offsets add up, so a step may begin before the last blow has been drawn back.
      const [aim, shift] =
        event.type === 'move'
          ? [event.to, (event.seat === null ? ease(part) : part) - 1]
          : [
              event.at,
              (swell(part) * (isGun(event.weapon ?? undefined) ? -0.15 : 0.4)) / distance(event.from, event.at),
            ];
      figure.x += (aim.x - event.from.x) * shift;
      figure.y += (aim.y - event.from.y) * shift;
    } else if (event.type === 'hurt' && event.seat === seatOf(unit)) figure.flinch = swell(part);
    else if (event.type === 'recruit') figure.presence = ease(part);
    else if (event.type === 'death') figure.presence = ease(stretch(part, 0.3, 1));
  }
  return figure;
}

/** Fades in what no event tells of: the next seat falling silent, and units that cross the edge of the fog. */
function settle(figures: Figure[], view: View, part: number): Figure[] {
  const stays = ({ unit }: Figure, other?: Unit): boolean =>
    other !== undefined && sameTile(unit, other) && seatOf(unit) === seatOf(other) && unit.id === other.id;
  const present = figures.map((figure) =>
    stays(figure, unitById(view, figure.unit.id))
      ? { ...figure, noise: between(figure.noise, survivorById(view, figure.unit.id)?.noise ?? 0, part) }
      : { ...figure, presence: 1 - part },
  );
  const coming = [...view.survivors, ...view.zombies].filter((unit) => !figures.some((figure) => stays(figure, unit)));
  return [...present, ...coming.map((unit) => ({ ...figureOf(unit, []), presence: part }))];
}

function trailsOf(beats: Beat<Event>[]): Trail[] {
  const trails: Trail[] = [];
  const byEnd = new Map<string, Trail>();
  for (const { event, part } of beats) {
    if (event.type !== 'move') continue;
    const { unit, seat, from, to } = event;
    // Steps in the fog are not told, so a unit may leave several trails.
    const trail = byEnd.get(`${seat} ${unit} ${tileKey(from)}`) ?? { seat, points: [from] };
    if (!byEnd.delete(`${seat} ${unit} ${tileKey(from)}`)) trails.push(trail);
    trail.points.push(towards(from, to, seat === null ? ease(part) : part));
    byEnd.set(`${seat} ${unit} ${tileKey(to)}`, trail);
  }
  return trails;
}

function foodOf(view: View, beats: Beat<Event>[]): (number | null)[] {
  return view.food.map((food, seat) => {
    const toCome = ({ event, part }: Beat<Event>): number =>
      event.type === 'score' && event.seat === seat ? event.change * (1 - ease(part)) : 0;
    return food === null ? null : beats.reduce((sum, beat) => sum - toCome(beat), food);
  });
}

/** By zombie's id, the id of the survivor that it would head for. */
type Targets = Map<number, number | null>;

function targetsIn(view: View): Targets {
  return new Map(predictZombies(view).map(({ id, target }) => [id, target]));
}

function chasesOf(figures: Figure[], from: Targets, to: Targets, part: number): Chase[] {
  const survivors = figures.filter(({ unit }) => isSurvivor(unit));
  return figures.flatMap((zombie) => {
    if (isSurvivor(zombie.unit)) return [];
    const [old, next] = [from.get(zombie.unit.id), to.get(zombie.unit.id)];
    return survivors.flatMap((target) => {
      const opacity = between(Number(target.unit.id === old), Number(target.unit.id === next), part);
      return opacity > 0 ? [{ zombie, target, opacity }] : [];
    });
  });
}

/** Works a turn out once, and gives its picture for any progress. */
export function filmOf({
  previous,
  view,
  events,
}: Omit<Scene<View, Event>, 'progress'>): (progress: number) => Picture {
  const { spans, dusk, dawn, end } = scheduleOf(events);
  const known = spans.map(({ event }) => event);
  const zombiesStart = known.findIndex(({ type }) => type === 'end');
  // The zombies act on what they hear when the seat ends its turn, which neither view shows.
  const heard = targetsIn(zombiesStart < 0 ? view : viewAfter(previous, known.slice(0, zombiesStart)));
  const [before, after] = [targetsIn(previous), targetsIn(view)];
  const tagsAt = tagsOf(known, view);
  let latest = { begun: 0, view: previous };

  return (progress) => {
    const now = progress * end;
    const beats = spans
      .filter(({ start }) => start < now)
      .map(({ event, start, ms }) => ({ event, part: now >= start + ms ? 1 : (now - start) / ms }));
    if (progress < 1 && latest.begun !== beats.length) {
      const begun = beats.map(({ event }) => event);
      latest = { begun: begun.length, view: viewAfter(previous, begun) };
    }
    const shown = progress < 1 ? latest.view : view;
    const morning = stretch(now, dawn, end);
    const moving = [...shown.survivors, ...shown.zombies].map((unit) => figureOf(unit, beats));
    const figures = (morning > 0 ? settle(moving, view, morning) : moving).sort((a, b) => a.y - b.y);
    const chases =
      morning > 0
        ? chasesOf(figures, heard, after, morning)
        : chasesOf(figures, before, heard, stretch(now, 0, Math.max(dusk, 1)));
    return {
      view: shown,
      beats,
      figures,
      chases,
      trails: trailsOf(beats),
      tags: tagsAt(beats),
      food: foodOf(shown, beats),
    };
  };
}
