import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeKey } from '../../games/kit/board/places.ts';
import type { Place } from '../../protocol/notes.ts';
import { printableLine } from '../../protocol/text.ts';
import type { LoadedDrawing } from '../stage/drawing.ts';
import { detailsOf, PlaceDetails } from '../stage/place-details.tsx';
import { placesIn } from '../stage/pointer.ts';

interface Props {
  drawing: LoadedDrawing;
  view: unknown;
  place: Place | undefined;
  onPick(place: Place | undefined): void;
}

/** The place that was clicked, from turn to turn. The list is the keyboard's way to one. */
export function Inspection({ drawing, view, place, onPick }: Props): VNode {
  const places = useMemo(
    () =>
      placesIn(drawing, view, document.querySelector('.stage')).map((one) => ({
        place: one,
        key: placeKey(one),
        title: printableLine(detailsOf(drawing, one, view)?.title ?? placeKey(one)),
      })),
    [drawing, view],
  );
  const chosen = places.findIndex(({ key }) => place !== undefined && key === placeKey(place));
  return (
    <div class="inspection">
      <select
        aria-label="Place"
        value={chosen}
        onChange={({ currentTarget }) => onPick(places[Number(currentTarget.value)]?.place)}
      >
        <option value={-1}>Click the board, or choose here</option>
        {places.map(({ key, title }, index) => (
          <option key={key} value={index}>
            {title}
          </option>
        ))}
      </select>
      {place !== undefined && <PlaceDetails drawing={drawing} place={place} view={view} withData />}
    </div>
  );
}
