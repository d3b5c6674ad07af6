import { placeKey } from '../../../games/kit/board/places.ts';
import type { Board, Point, Spot } from '../../../games/kit/board.ts';
import type { Place } from '../../../protocol/notes.ts';
import { type Area, type Box, cornersOf, depthIn, intersection, meanOf } from './areas.ts';

function remembering<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

function fieldsIn(key: string): string[] {
  try {
    return key.startsWith('{') ? Object.keys(JSON.parse(key)) : [];
  } catch {
    return [];
  }
}

/** Finds elements by `data-place`. An object may have more fields than the key that it matches. */
function taggedIn(root: Element): (place: Place) => Spot[] {
  const spots = new Map<string, Spot[]>();
  for (const element of root.querySelectorAll('[data-place]')) {
    const key = element.getAttribute('data-place') ?? '';
    if (element.getClientRects().length > 0) spots.set(key, [...(spots.get(key) ?? []), { element }]);
  }
  const shapes = new Map([...spots.keys()].map(fieldsIn).map((fields) => [fields.join(), fields]));
  const fullestFirst = [...shapes.values()].sort((a, b) => b.length - a.length);
  return (place) => {
    if (typeof place !== 'object') return spots.get(placeKey(place)) ?? [];
    const parts = fullestFirst
      .filter((fields) => fields.every((field) => field in place))
      .map((fields) => Object.fromEntries(fields.map((field) => [field, place[field]])));
    return parts.map((part) => spots.get(placeKey(part))).find(Boolean) ?? [];
  };
}

/**
 * Gives the areas where each place is drawn, in pixels from the corner of `sheet`. It measures each thing once, so it
 * is good only until something moves. A place always gives the same objects.
 */
export function finderOf(board: Board, root: Element, sheet: Element): (place: Place) => Area[] {
  const origin = sheet.getBoundingClientRect();
  const whole: Box = { x: 0, y: 0, width: origin.width, height: origin.height };
  let tagged: ReturnType<typeof taggedIn> | undefined;

  function boxOf(element: Element): Box {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  }

  const paneInside: (element: Element | null) => Box = remembering((element) => {
    if (!element || element === root) return whole;
    const outer = paneInside(element.parentElement);
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflow);
    return scrolls ? intersection(outer, boxOf(element)) : outer;
  });

  const projectionOf = remembering((element: Element): ((point: Point) => Point) => {
    const corner = element.getBoundingClientRect();
    const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const { a, b, c, d, e, f } = matrix ?? new DOMMatrix().translate(corner.x, corner.y);
    return ({ x, y }) => ({ x: a * x + c * y + e - origin.x, y: b * x + d * y + f - origin.y });
  });

  function areaOf({ element, outline: given, middle: givenMiddle }: Spot): Area {
    const project = projectionOf(element);
    const pane = paneInside(element.parentElement);
    const box = given ? undefined : boxOf(element);
    const outline = box ? cornersOf(box) : (given ?? []).map(project);
    const middle = givenMiddle ? project(givenMiddle) : meanOf(outline);
    const depth = depthIn(outline, middle);
    const reach = box ? { x: box.width / 2, y: box.height / 2 } : { x: depth, y: depth };
    return { element, outline, middle, reach, pane };
  }

  const byShape = new Map<string, Area>();
  /** Two names for one thing, such as a tile's name and its index, share an area, and so their labels share a stack. */
  function shared(area: Area): Area {
    const key = [area.middle.x, area.middle.y, area.reach.x].map(Math.round).join();
    if (!byShape.has(key)) byShape.set(key, area);
    return byShape.get(key) as Area;
  }

  return remembering((place: Place) => {
    try {
      const located = board.locate?.(place) ?? [];
      if (located.length === 0) tagged ??= taggedIn(root);
      return (located.length > 0 ? located : (tagged?.(place) ?? [])).map(areaOf).map(shared);
    } catch {
      // A place is whatever a bot sent, so one that trips the board is one that is not on it.
      return [];
    }
  });
}
