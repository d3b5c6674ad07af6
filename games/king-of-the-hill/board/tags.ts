import { type Beat, stretch } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import type { Event } from '../event-schema.ts';
import { assetId, type PieceId } from '../pieces.ts';
import type { View } from '../schema.ts';
import { sameSector, sectorName } from '../sectors.ts';
import type { Berth } from './berths.ts';
import type { Crafts } from './crafts.ts';
import { alongBow, type Point, pointOf, polarOf, reach, rim, wedgeOf } from './geometry.ts';
import type { Course } from './legs.ts';
import { claim } from './room.ts';
import { impact } from './timing.ts';

interface Note {
  text: string;
  tone: 'hit' | 'miss' | 'points' | 'crowd';
  seat: Seat;
  /** It points at this piece, or at the attack from it to `victim`. */
  piece: PieceId;
  victim?: PieceId;
}

export interface PlannedTag extends Note {
  /** The index of the event that it appears with. Without one, it is there all through the turn. */
  event: number | undefined;
  width: number;
  /** From what it points at to its own middle. */
  offset: Point;
}

/** A label on the plot. */
export interface Tag extends PlannedTag {
  anchor: Point;
  opacity: number;
}

export const tagHeight = 15;
const letterWidth = 6.4;
/** With more attacks than this, tags for the misses would bury the plot. They are still listed beside it. */
const mostAttacks = 12;

/** The corners of the plot have text in them. */
const captions = [-1, 1].flatMap((across) =>
  [-1, 1].map((down) => ({ x: across * (reach - 60), y: down * (reach - 22), radius: 28, arm: 45 })),
);

function noteOn(event: Event): Note | undefined {
  if (event.type === 'shot' || event.type === 'collision') {
    const { seat, piece, odds } = event;
    const tone = event.hit ? 'hit' : 'miss';
    return { text: `${piece} ${odds}% ${tone}`, tone, seat, piece, victim: event.interceptor ?? event.target };
  }
  if (event.type === 'failure')
    return { text: `debris ${event.odds}%`, tone: 'hit', seat: event.seat, piece: event.piece };
  if (event.type !== 'score' || event.source === 'destruction') return undefined;
  const text = `+${event.points}${event.source === 'fuel' ? ' fuel' : ''}`;
  return { text, tone: 'points', seat: event.seat, piece: assetId(event.seat) };
}

/** A crowd that overflows hides which sector it is in, so it is named. */
function notesOnCrowds({ pieces }: View, { end }: Course): Note[] {
  const notes = new Map<string, Note>();
  for (const { id, seat, sector } of pieces.filter((piece) => end.get(piece.id)?.spilt)) {
    const count = pieces.filter((piece) => sameSector(piece.sector, sector)).length;
    notes.set(sectorName(sector), { text: `${count} in ${sectorName(sector)}`, tone: 'crowd', seat, piece: id });
  }
  return [...notes.values()];
}

function anchorOf({ piece, victim }: Note, homeOf: (id: PieceId) => Point): Point {
  return victim ? alongBow(homeOf(piece), homeOf(victim), 0.5) : homeOf(piece);
}

/** Finds each tag a place that is clear once the turn is at rest. */
export function planTags({ events, view }: Pick<Scene<View, Event>, 'events' | 'view'>, course: Course): PlannedTag[] {
  const notes = events.flatMap((event, index) => {
    const note = noteOn(event);
    return note ? { ...note, event: index } : [];
  });
  const attacks = notes.filter(({ victim }) => victim);
  const shown = [
    ...notesOnCrowds(view, course).map((note) => ({ ...note, event: course.legs.at(-1)?.event })),
    ...notes.filter(({ tone }) => tone !== 'miss' || attacks.length <= mostAttacks),
  ];
  const homeOf = (id: PieceId): Point => pointOf(course.end.get(id) as Berth);
  const lines = attacks.flatMap(({ piece, victim = piece }) =>
    [0.2, 0.35, 0.5, 0.65, 0.8].map((part) => ({ ...alongBow(homeOf(piece), homeOf(victim), part), radius: 5 })),
  );
  const pointers = view.markers.map((marker) => ({
    ...pointOf({ radius: rim + 5, angle: wedgeOf(marker, view.settings.rings).angle }),
    radius: 12,
  }));
  const taken = [
    ...captions,
    ...pointers,
    ...course.taken.map((spot) => ({ ...spot, radius: spot.radius + 2 })),
    ...lines,
  ];
  return shown
    .toSorted((a, b) => Number(b.tone === 'points') - Number(a.tone === 'points'))
    .map((note) => {
      const [anchor, width] = [anchorOf(note, homeOf), note.text.length * letterWidth + 8];
      const wanted = { ...anchor, radius: tagHeight / 2 + 1.5, arm: width / 2 - 5 };
      const spot = claim(wanted, taken, polarOf(anchor).angle);
      return { ...note, width, offset: { x: spot.x - anchor.x, y: spot.y - anchor.y } };
    });
}

export function tagsAt(planned: readonly PlannedTag[], crafts: Crafts, beats: readonly Beat<Event>[]): Tag[] {
  return planned.flatMap((tag) => {
    const part = tag.event === undefined ? 1 : (beats[tag.event]?.part ?? 0);
    const opacity = stretch(part, impact, 1);
    return opacity > 0 ? { ...tag, opacity, anchor: anchorOf(tag, (id) => crafts.get(id)?.home as Point) } : [];
  });
}
