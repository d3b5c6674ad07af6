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

/** A piece may be a place both on the board and in a roster. Places that read alike share a key, and so one entry. */
function entryOf(drawing: LoadedDrawing, place: Place, view: unknown): { place: Place; key: string; title: string } {
  const { title = placeKey(place), facts } = detailsOf(drawing, place, view) ?? {};
  return { place, key: JSON.stringify([title, facts]), title: printableLine(title) };
}

/** The place that was clicked, from turn to turn. The list is the keyboard's way to one. */
export function Inspection({ drawing, view, place, onPick }: Props): VNode {
  const places = useMemo(() => {
    const entries = placesIn(drawing, view, document.querySelector('.stage')).map((one) => entryOf(drawing, one, view));
    const seen = new Set<string>();
    return entries.filter(({ key }) => !seen.has(key) && seen.add(key));
  }, [drawing, view]);
  const wanted = place === undefined ? undefined : entryOf(drawing, place, view).key;
  const chosen = places.findIndex(({ key }) => key === wanted);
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
