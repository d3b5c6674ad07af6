import type { Place } from '../../../protocol/notes.ts';
import { circleAround, coordinatesIn } from '../../kit/board/places.ts';
import type { Scene, Spot } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { Tile, View } from '../schema.ts';
import { isOnMap } from '../tiles.ts';
import { unitById } from './effects.ts';
import { side } from './geometry.ts';

/** Clear of a neighbour's number, since survivors often stand shoulder to shoulder. */
const figureRadius = 0.62 * side;
const corners = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];

/** For a unit that has no figure: where it died, or else where it stood before the fog took it. */
function lastSeen(id: number, { previous, events }: Scene<View, Event>): Tile | undefined {
  const [died] = events.flatMap((event) => (event.type === 'death' && event.unit === id ? [event.at] : []));
  return died ?? unitById(previous, id);
}

/** A tile, or a unit by its id. */
export function locate(place: Place, scene: Scene<View, Event>, root: Element): Spot[] {
  // The browser remembers this search, which a heat map makes for every tile.
  const element = root.getElementsByClassName('action')[0];
  if (!element) return [];
  if (typeof place === 'number') {
    const figure = element.querySelector(`[data-unit="${place}"]`);
    if (figure) return [{ element: figure, outline: circleAround({ x: 0, y: 0 }, figureRadius) }];
    const at = lastSeen(place, scene);
    return at ? [{ element, outline: circleAround({ x: at.x * side, y: at.y * side }, figureRadius) }] : [];
  }
  const tile = coordinatesIn(place, 'x', 'y');
  if (!tile || !isOnMap(tile)) return [];
  return [{ element, outline: corners.map(({ x, y }) => ({ x: (tile.x + x) * side, y: (tile.y + y) * side })) }];
}
