import type { TObject } from '@sinclair/typebox';
import type { Mark, Place } from '../../protocol/notes.ts';
import type { Rules, Seat } from './game.ts';

/**
 * One moment of a replay. It holds all that a board needs, so scenes may come in any order. The views may be the
 * referee's, a seat's or a spectator's. While a person plays, a scene may cover only a part of a turn.
 */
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
  /** Changes nothing in the scene. If it throws, the page shows that view in its state inspector. */
  draw(scene: Scene<View, Event>): void;
  /** For places that have no such element: where they are now. A place is whatever a bot sent. It is asked first. */
  locate?(place: Place): Spot[];
  /** Takes away all that `mount` added. */
  destroy(): void;
}

/** What there is to know about a place. */
export interface Details {
  title: string;
  /** Whose it is. */
  seat?: Seat;
  facts: readonly (readonly [name: string, value: string | number])[];
  /** The part of the view that a bot would read this from. */
  data?: unknown;
}

/** One thing that a person can do, and how. */
export interface Gesture<Action = unknown> {
  /** The places to click, in order. With none it is a button. Gestures with the same clicks become buttons after them. */
  clicks: readonly Place[];
  /** Its button, with what a player would want to know first, such as the odds. */
  label: string;
  /** A legal action, or several to send together, such as the steps of a walk. */
  actions: readonly Action[];
  /** Asks for its button even where the clicks leave no doubt. */
  confirm?: boolean;
  /** Of the highlight on its last place. */
  colour?: Mark['colour'];
}

/**
 * How a game is drawn. It decides nothing and keeps no time: the page says what to show, and when.
 *
 * It may use the page's CSS variables, which follow the colour scheme: `--surface`, `--ink`, `--muted`, `--line`, and
 * `--seat-0` to `--seat-7`. The page also marks seats by shape, in this order: circle, diamond, square, triangle, star.
 */
export interface Drawing<View = unknown, Event = unknown, Action = unknown> {
  /**
   * `element` is an empty CSS container. From 60rem of window it has a fixed height; below, the board sets it.
   * Call `moved` if places move other than by `draw`, scrolling or a resize, as when the viewer turns a camera.
   */
  mount(element: HTMLElement, moved: () => void): Board<View, Event>;
  /** How long these events take to show at normal speed. */
  durationMs(events: readonly Event[]): number;
  /** All that can be inspected. Where they overlap, a click means the smallest. By default, all with `data-place`. */
  places?(view: View): readonly Place[];
  /** undefined for a place that this view does not have. */
  inspect?(place: Place, view: View): Details | undefined;
  /** How a person plays by clicking. A legal action that is no gesture on its own is offered as a button. */
  gestures?(legal: readonly Action[], view: View, seat: Seat): Gesture<Action>[];
  /** What a person is being asked for, in a sentence. `clicked` is the gesture so far. */
  prompt?(view: View, seat: Seat, clicked: readonly Place[]): string;
}

/** What a page knows of a game. */
export interface Presentation {
  /** Of a game that is not known, just the id and a title. */
  rules: Pick<Rules, 'id' | 'title'> & Partial<Rules>;
  /** The whole settings of each preset, the default first. A page names a match's variant by them. */
  presets?: readonly Readonly<Record<string, unknown>>[];
  loadDrawing?(): Promise<Drawing>;
  /** With it, a page keeps an edited gamelog's settings from the rules and the board. */
  loadSettingsSchema?(): Promise<TObject>;
}
