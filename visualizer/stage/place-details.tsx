import type { VNode } from 'preact';
import { placeKey } from '../../games/kit/board/places.ts';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Details } from '../../games/kit/board.ts';
import type { Place } from '../../protocol/notes.ts';
import { printableLine } from '../../protocol/text.ts';
import { attempt, type LoadedDrawing } from './drawing.ts';
import { StateInspector } from './state-inspector.tsx';
import './place-details.css';

/** undefined for a place that the view does not have. A board that cannot inspect gives just its name. */
export function detailsOf(drawing: LoadedDrawing, place: Place, view: unknown): Details | undefined {
  if (typeof drawing !== 'object' || !drawing.inspect) return { title: placeKey(place), facts: [] };
  return attempt(() => drawing.inspect?.(place, view));
}

interface Props {
  drawing: LoadedDrawing;
  place: Place;
  view: unknown;
  /** Adds what a bot's author wants: the place as marks name it, and its part of the view. */
  withData?: boolean;
}

export function PlaceDetails({ drawing, place, view, withData = false }: Props): VNode {
  const details = detailsOf(drawing, place, view);
  const { title = placeKey(place), seat, facts = [], data } = details ?? {};
  return (
    <section class="place-details" aria-label="Inspected">
      <p class="title">
        {seat !== undefined && <SeatMark seat={seat} />} {printableLine(title)}
      </p>
      {!details && <p class="muted">It is not to be seen now.</p>}
      {facts.length > 0 && (
        <dl>
          {facts.map(([name, value], index) => (
            <div key={index}>
              <dt class="muted">{printableLine(name)}</dt>
              <dd>{printableLine(String(value))}</dd>
            </div>
          ))}
        </dl>
      )}
      {withData && (
        <p class="muted">
          In a bot’s marks: <code>{printableLine(JSON.stringify(place))}</code>
        </p>
      )}
      {withData && data !== undefined && <StateInspector label="In the view" value={data} plain />}
    </section>
  );
}
