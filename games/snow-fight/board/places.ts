import type { Place } from '../../../protocol/notes.ts';
import { circleAround } from '../../kit/board/places.ts';
import type { Scene, Spot } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { Hex, View } from '../schema.ts';
import { hexIn } from './details.ts';
import { hexCorners, type Point, pointOf, shifted } from './geometry.ts';

/** A child stands taller than its hex. */
function aroundChild(feet: Point): Point[] {
  return circleAround(shifted(feet, 0, -0.2), 0.6);
}

/** For a piece that has no figure: the hex where it was knocked out in this turn. */
function lastSeen(id: number, { previous, events }: Scene<View, Event>): Hex | null | undefined {
  const out = events.flatMap((event) => (event.type === 'out' && event.piece === id ? [event.at] : []));
  return out.at(-1) ?? previous.pieces[id]?.at;
}

/** A hex, a piece by its id, or the hex that a whole piece or flag is `at`. */
export function locate(place: Place, scene: Scene<View, Event>, root: Element): Spot[] {
  const element = root.getElementsByClassName('field')[0];
  if (!element || typeof place === 'string') return [];
  if (typeof place === 'number') {
    const figure = element.querySelector(`[data-piece="${place}"]`);
    if (figure) return [{ element: figure, outline: aroundChild({ x: 0, y: 0 }) }];
    const at = lastSeen(place, scene);
    return at ? [{ element, outline: aroundChild(pointOf(at)) }] : [];
  }
  const hex = hexIn(place, scene.view);
  return hex ? [{ element, outline: hexCorners(hex) }] : [];
}
