import type { VNode } from 'preact';
import type { Place, SearchProgress } from '../../../protocol/notes.ts';
import { printable, printableLine, quote } from '../../../protocol/text.ts';
import { actionInBrief, countInBrief, evaluationInBrief } from '../../phrases.ts';
import { placesOf } from '../../stage/marks/marking.ts';
import type { Note } from './turn-notes.ts';

const longestLine = 24;
const fewPlaces = 4;

function Search({ search: { depth, nodes, evaluation, line = [] } }: { search: SearchProgress }): VNode {
  const figures = Object.entries({
    evaluation: evaluation !== undefined && evaluationInBrief(evaluation),
    depth: depth !== undefined && countInBrief(depth),
    nodes: nodes !== undefined && countInBrief(nodes),
  }).filter(([, figure]) => figure);
  return (
    <>
      {figures.length > 0 && (
        <p class="figures">
          {figures.map(([name, figure]) => (
            <span key={name}>
              <span class="muted">{name}</span> <b>{figure}</b>{' '}
            </span>
          ))}
        </p>
      )}
      {line.length > 0 && (
        <ol class="best-line" aria-label="Best line">
          {line.slice(0, longestLine).map((action, index) => (
            <li key={index} title={printableLine(quote(action))}>
              {actionInBrief(action)}
            </li>
          ))}
          {line.length > longestLine && <li class="muted">{line.length - longestLine} more</li>}
        </ol>
      )}
    </>
  );
}

/** The places of a note that the board does not have, as the bot wrote them. */
export function lostIn({ marks }: Note, missing: ReadonlySet<Place>): string[] {
  const lost = marks.flatMap(placesOf).filter((place) => missing.has(place));
  return [...new Set(lost.map((place) => printableLine(quote(place))))];
}

/** All that a note says. `lost` are its places that the board does not have. */
export function NoteBody({ note: { text, search, other }, lost }: { note: Note; lost: string[] }): VNode {
  return (
    <>
      {text && <blockquote>{printable(text)}</blockquote>}
      {search && <Search search={search} />}
      {lost.length > 0 && (
        <p class="lost">
          Not on the board: <code>{lost.slice(0, fewPlaces).join(', ')}</code>
          {lost.length > fewPlaces && ` and ${lost.length - fewPlaces} more`}
        </p>
      )}
      {other && ('marks' in other || 'search' in other) && (
        <p class="unread">Not in the format of marks or a search:</p>
      )}
      {other && <code class="other">{printable(JSON.stringify(other))}</code>}
    </>
  );
}

/** A note in one line: the start of its text, or else the action that it found best. */
export function gistOf({ text, search, marks, other }: Note): string {
  const [first] = text?.trim().split('\n') ?? [];
  if (first) return printableLine(first.slice(0, 200));
  if (search?.line?.length) return actionInBrief(search.line[0]);
  if (search?.depth !== undefined) return `depth ${countInBrief(search.depth)}`;
  if (other) return printableLine(quote(other));
  return search ? 'search' : marks.length > 0 ? 'marks' : 'empty';
}
