import type { JSX, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plural } from '../../../protocol/text.ts';
import type { Seat } from '../../../protocol/values.ts';
import { evaluationInBrief } from '../../phrases.ts';
import { keepFocus } from '../../shell/keys.ts';
import { gistOf, lostIn, NoteBody } from './note.tsx';
import type { Notebook } from './notebook.ts';
import type { Note } from './turn-notes.ts';
import './notes.css';

/** More notes than this from one seat are folded to a line each. */
const fewNotes = 2;

interface Props {
  note: Note;
  notebook: Notebook;
}

/** A finger cannot hover, so for a touch only the click counts. */
function pointing({ note, notebook: { point } }: Props): JSX.IntrinsicElements['li'] {
  return {
    onPointerEnter: ({ pointerType }) => pointerType !== 'touch' && point(note),
    onPointerLeave: () => point(undefined),
    onFocusIn: () => point(note),
    onFocusOut: () => point(undefined),
  };
}

function OpenNote({ note, notebook }: Props): VNode {
  const { notes, pinned, missing, togglePin } = notebook;
  const hasRivals = note.marks.length > 0 && notes.some((other) => other !== note && other.marks.length > 0);
  return (
    <li class={note === pinned ? 'open pinned' : 'open'} {...(hasRivals && pointing({ note, notebook }))}>
      <NoteBody note={note} lost={lostIn(note, missing)} />
      {hasRivals && (
        <button type="button" aria-pressed={note === pinned} onMouseDown={keepFocus} onClick={() => togglePin(note)}>
          Show its {plural(note.marks.length, 'mark')} alone
        </button>
      )}
    </li>
  );
}

function FoldedNote({ note, notebook, number }: Props & { number: number }): VNode {
  const isOpen = note === notebook.pinned;
  const lost = lostIn(note, notebook.missing);
  const evaluation = note.search?.evaluation;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.parentElement?.scrollIntoView({ block: 'nearest' }), [isOpen]);
  return (
    <li class={isOpen ? 'pinned' : undefined} {...pointing({ note, notebook })}>
      <button type="button" aria-expanded={isOpen} onMouseDown={keepFocus} onClick={() => notebook.togglePin(note)}>
        <span class="number muted">{number}</span>
        <span class="clipped">{gistOf(note)}</span>
        {lost.length > 0 && <span class="lost">not on board</span>}
        {evaluation !== undefined && <span class="evaluation">{evaluationInBrief(evaluation)}</span>}
      </button>
      {isOpen && (
        <div class="body" ref={body}>
          <NoteBody note={note} lost={lost} />
        </div>
      )}
    </li>
  );
}

export function NoteList({ seat, notebook }: { seat: Seat; notebook: Notebook }): VNode | null {
  const own = notebook.notes.filter((note) => note.seat === seat);
  if (own.length === 0) return null;
  const isFolded = own.length > fewNotes;
  return (
    <ol class={isFolded ? 'notes folded' : 'notes'} aria-label="Notes">
      {own.map((note, index) =>
        isFolded ? (
          <FoldedNote key={index} note={note} notebook={notebook} number={index + 1} />
        ) : (
          <OpenNote key={index} note={note} notebook={notebook} />
        ),
      )}
    </ol>
  );
}

/** Hides or shows a seat's marks, in this turn and all others. */
export function MarksSwitch({ seat, name, notebook }: { seat: Seat; name: string; notebook: Notebook }): VNode | null {
  if (!notebook.notes.some((note) => note.seat === seat && note.marks.length > 0)) return null;
  const verb = notebook.hidden.includes(seat) ? 'Show' : 'Hide';
  return (
    <button
      type="button"
      class="marks-switch"
      aria-label={`${verb} marks of ${name}`}
      onMouseDown={keepFocus}
      onClick={() => notebook.toggleSeat(seat)}
    >
      {verb} marks
    </button>
  );
}
