import type { Place } from '../../../protocol/notes.ts';
import { circleAround } from '../../kit/board/places.ts';
import type { Scene, Spot } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { View } from '../schema.ts';
import { idAt, sectorAt } from './details.ts';
import { middleOf, pointOf, wedgeOf, wedgeOutline } from './geometry.ts';

/**
 * A sector, a piece by its id, or an entry of a roster with its piece, so that the plot shows which was chosen. A piece
 * that was lost in an earlier turn is in the roster.
 */
export function locate(place: Place, scene: Scene<View, Event>, root: Element): Spot[] {
  const { view } = scene;
  const element = root.getElementsByClassName('plot')[0];
  if (!element || typeof place === 'number') return [];
  if (typeof place === 'string') {
    const craft = element.querySelector(`[data-about="${CSS.escape(place)}"]`);
    return craft ? [{ element: craft, outline: circleAround({ x: 0, y: 0 }, 17) }] : [];
  }
  const id = idAt(place);
  const chip = id && root.querySelector(`.entry[data-about=${id}] .chip`);
  if (chip) return [...locate(id, scene, root), { element: chip, outline: circleAround({ x: 0, y: 0 }, 15.5) }];
  const sector = sectorAt(place, view);
  if (!sector) return [];
  const wedge = wedgeOf(sector, view.settings.rings);
  return [{ element, outline: wedgeOutline(wedge), middle: pointOf(middleOf(wedge)) }];
}
