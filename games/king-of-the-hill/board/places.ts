import type { Place } from '../../../protocol/notes.ts';
import { circleAround, coordinatesIn } from '../../kit/board/places.ts';
import type { Scene, Spot } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { View } from '../schema.ts';
import { sectorCount } from '../sectors.ts';
import { middleOf, pointOf, wedgeOf, wedgeOutline } from './geometry.ts';

/** A sector, the `sector` of a whole piece, or a piece by its id. One that was lost in an earlier turn is in the roster. */
export function locate(place: Place, { view }: Scene<View, Event>, root: Element): Spot[] {
  const element = root.getElementsByClassName('plot')[0];
  if (!element || typeof place === 'number') return [];
  if (typeof place === 'string') {
    const craft = element.querySelector(`[data-about="${CSS.escape(place)}"]`);
    return craft ? [{ element: craft, outline: circleAround({ x: 0, y: 0 }, 17) }] : [];
  }
  const { rings } = view.settings;
  const sector = coordinatesIn(place, 'ring', 'index') ?? coordinatesIn(place.sector, 'ring', 'index');
  if (!sector || sector.ring < 1 || sector.ring > rings) return [];
  if (sector.index < 0 || sector.index >= sectorCount(sector.ring)) return [];
  const wedge = wedgeOf(sector, rings);
  return [{ element, outline: wedgeOutline(wedge), middle: pointOf(middleOf(wedge)) }];
}
