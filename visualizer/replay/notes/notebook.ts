import { useMemo, useState } from 'preact/hooks';
import type { Gamelog } from '../../../protocol/gamelog.ts';
import type { Place } from '../../../protocol/notes.ts';
import type { Seat } from '../../../protocol/values.ts';
import type { Marking } from '../../stage/marks/marking.ts';
import { marksOf, type Note, notesIn } from './turn-notes.ts';

/** A turn's notes, and what the viewer has chosen to see of them. The panel and the board share it. */
export interface Notebook {
  notes: readonly Note[];
  marking: Marking;
  /** The places in these notes that the board does not have. */
  missing: ReadonlySet<Place>;
  /** The seats whose marks are hidden. This lasts from turn to turn. */
  hidden: readonly Seat[];
  /** The note that was clicked. Its marks show alone, but while another is pointed at. */
  pinned: Note | undefined;
  toggleSeat(seat: Seat): void;
  togglePin(note: Note): void;
  point(note: Note | undefined): void;
}

const nowhere: ReadonlySet<Place> = new Set();

function areSame(one: ReadonlySet<Place>, other: ReadonlySet<Place>): boolean {
  return one.size === other.size && [...one].every((place) => other.has(place));
}

export function useNotebook(log: Gamelog, turn: number): Notebook {
  const frame = log.frames[turn - 1];
  const notes = useMemo(() => notesIn(frame), [frame]);
  const [hidden, setHidden] = useState<readonly Seat[]>([]);
  const [lastPinned, setPinned] = useState<Note | undefined>(undefined);
  const [lastPointed, point] = useState<Note | undefined>(undefined);
  const [searched, setSearched] = useState({ notes, missing: nowhere });

  const pinned = notes.find((note) => note === lastPinned);
  const alone = notes.find((note) => note === lastPointed) ?? pinned;
  const marking = useMemo(
    (): Marking => ({
      all: notes.flatMap(({ marks }) => marks),
      shown: marksOf(alone ? [alone] : notes.filter(({ seat }) => !hidden.includes(seat))),
      onMissing: (missing) =>
        setSearched((old) => (old.notes === notes && areSame(old.missing, missing) ? old : { notes, missing })),
    }),
    [notes, alone, hidden],
  );

  return {
    notes,
    marking,
    missing: searched.notes === notes ? searched.missing : nowhere,
    hidden,
    pinned,
    toggleSeat: (seat) => setHidden(hidden.includes(seat) ? hidden.filter((it) => it !== seat) : [...hidden, seat]),
    togglePin: (note) => setPinned(note === pinned ? undefined : note),
    point,
  };
}
