import type { Mark, Place } from '../../../protocol/notes.ts';
import type { Seat } from '../../../protocol/values.ts';

/** A mark, and whose it is. */
export type SeatMarking = Mark & { seat: Seat };

/** Bots' marks in one turn. */
export interface Marking {
  /** Every mark of the turn. */
  all: readonly SeatMarking[];
  /** Those to draw. */
  shown: readonly SeatMarking[];
  /** Told, whenever the board is at rest, which places of `all` it does not have. */
  onMissing(places: ReadonlySet<Place>): void;
}

/** A place that the page itself points out: one that may be clicked, or one that has been. */
export interface Cue {
  place: Place;
  kind: 'open' | 'chosen' | 'inspected';
  colour?: Mark['colour'];
}

export function placesOf(mark: Mark): Place[] {
  return mark.type === 'arrow' ? [mark.from, mark.to] : [mark.at];
}
