import type { Place } from '../../protocol/notes.ts';
import type { Rules } from './game.ts';

/** One moment of a replay. It holds all that a board needs, so scenes may come in any order. */
export interface Scene<View = unknown, Event = unknown> {
  /** The view once the turn is over. */
  view: View;
  /** The view before the turn. Before the first turn it is `view`, and there are no events. */
  previous: View;
  events: readonly Event[];
  /** How much of the way from `previous` to `view` to show, from 0 to 1. A board at rest is given 1. */
  progress: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a place is drawn. Points are in the element's own units: SVG's, or else CSS pixels from its top left corner. */
export interface Spot {
  element: Element;
  /** The element's box, unless given. */
  outline?: readonly Point[];
  /** Where labels and arrows point. The mean of the outline, unless given. */
  middle?: Point;
}

/** The page draws bots' marks over a board. It finds a place as the elements with `data-place={placeKey(place)}`. */
export interface Board<View = unknown, Event = unknown> {
  /** Changes nothing in the scene. If it throws, the page shows that view as JSON. */
  draw(scene: Scene<View, Event>): void;
  /** For places that have no such element: where they are now. A place is whatever a bot sent. It is asked first. */
  locate?(place: Place): Spot[];
  /** Takes away all that `mount` added. */
  destroy(): void;
}

/**
 * How a game is drawn. It decides nothing and keeps no time: the page says what to show, and when.
 *
 * It may use the page's CSS variables, which follow the colour scheme: `--surface`, `--ink`, `--muted`, `--line`, and
 * `--seat-0` to `--seat-7`. The page also marks seats by shape, in this order: circle, diamond, square, triangle.
 */
export interface Drawing<View = unknown, Event = unknown> {
  /**
   * `element` is an empty CSS container. From 60rem of window it has a fixed height; below, the board sets it.
   * Call `moved` if places move other than by `draw`, scrolling or a resize, as when the viewer turns a camera.
   */
  mount(element: HTMLElement, moved: () => void): Board<View, Event>;
  /** How long these events take to show at normal speed. */
  durationMs(events: readonly Event[]): number;
}

/** What a page knows of a game. */
export interface Presentation {
  rules: Pick<Rules, 'id' | 'title' | 'seatNames' | 'describe' | 'importance'>;
  /** The whole settings of each preset, the default first. A page names a match's variant by them. */
  presets?: readonly Readonly<Record<string, unknown>>[];
  loadDrawing?(): Promise<Drawing>;
}
