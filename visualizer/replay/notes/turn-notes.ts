import type { Frame } from '../../../protocol/gamelog.ts';
import { readNotes } from '../../../protocol/notes.ts';
import type { Seat } from '../../../protocol/values.ts';
import type { SeatMarking } from '../../stage/marks/marking.ts';

/** What one seat sent with one action. */
export type Note = Omit<ReturnType<typeof readNotes>, 'marks'> & { seat: Seat; marks: SeatMarking[] };

export function notesIn(frame: Frame | undefined): Note[] {
  return (frame?.reports ?? []).flatMap(({ seat, notes = [] }) =>
    notes.map(readNotes).map((note) => ({ ...note, seat, marks: note.marks.map((mark) => ({ ...mark, seat })) })),
  );
}

/** The marks of some notes. One that is repeated with each action is drawn once, or its weight would add up. */
export function marksOf(notes: readonly Note[]): SeatMarking[] {
  return [...new Map(notes.flatMap(({ marks }) => marks).map((mark) => [JSON.stringify(mark), mark])).values()];
}
