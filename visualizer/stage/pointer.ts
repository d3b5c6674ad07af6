import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../games/kit/board.ts';
import type { Place } from '../../protocol/notes.ts';
import { attempt, type LoadedDrawing } from './drawing.ts';
import { distance } from './marks/areas.ts';
import type { Cue } from './marks/marking.ts';
import type { Overlay } from './marks/overlay.tsx';

/** What was clicked: one of the open cues, or else any place. Both may be absent. */
export interface Click {
  open?: Place | undefined;
  place?: Place | undefined;
  /** Whether it may be a slip: a finger on an open place that is small, or the second half of a double click. */
  isRough: boolean;
  /** Which of some other places it was on. */
  among(places: readonly Place[]): Place | undefined;
}

/** A press that moves further than this is a drag. */
const dragPixels = 6;
/** How far a finger may miss. */
const fingerPixels = 10;
/** The side of the smallest square that a finger is sure to hit. */
const surePixels = 32;

/** The places that a board has tagged, for one that does not list its own. */
function taggedPlaces(root: Element | null): Place[] {
  const keys = [...(root?.querySelectorAll('[data-place]') ?? [])].map((it) => it.getAttribute('data-place') ?? '');
  return [...new Set(keys)].map((key) => {
    try {
      const parsed: unknown = JSON.parse(key);
      return typeof parsed === 'number' || key.startsWith('{') ? (parsed as Place) : key;
    } catch {
      return key;
    }
  });
}

/** All that can be inspected on a board, which is mounted somewhere in `root`. */
export function placesIn(drawing: LoadedDrawing, view: unknown, root: Element | null): readonly Place[] {
  return (typeof drawing === 'object' && attempt(() => drawing.places?.(view))) || taggedPlaces(root);
}

/** A key that presses a board's button makes a click with no position. */
function pointOf({ clientX, clientY, detail, target }: MouseEvent): Point {
  if (detail > 0) return { x: clientX, y: clientY };
  const { x, y, width, height } = (target as Element).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Handlers that turn clicks on a board into places. A board keeps a click to itself by `preventDefault`. */
export function usePointer(
  overlay: RefObject<Overlay | undefined>,
  cues: readonly Cue[],
  places: () => readonly Place[],
  onClick: ((click: Click) => void) | undefined,
): JSX.IntrinsicElements['div'] {
  const press = useRef<Point & { slack: number }>({ x: 0, y: 0, slack: 0 });
  const open = cues.flatMap(({ kind, place }) => (kind === 'open' ? [place] : []));
  if (!onClick) return {};
  return {
    onPointerDownCapture({ clientX, clientY, pointerType }) {
      press.current = { x: clientX, y: clientY, slack: pointerType === 'touch' ? fingerPixels : 0 };
    },
    onPointerMove({ clientX, clientY, currentTarget }) {
      const isOverOpen = open.length > 0 && overlay.current?.pick(open, { x: clientX, y: clientY }) !== undefined;
      currentTarget.classList.toggle('over-open', isOverOpen);
    },
    onClick(event) {
      const point = pointOf(event);
      const isDrag = event.detail > 0 && distance(point, press.current) > dragPixels + press.current.slack;
      const isControl = (event.target as Element).closest('button:not([data-place]), a, summary, input, select');
      if (event.defaultPrevented || isDrag || isControl) return;
      const place = overlay.current?.pick(places(), point)?.place;
      // A miss is forgiven only where it lands on nothing else, or a tap to inspect would play the tile beside it.
      const slack = place === undefined ? press.current.slack : 0;
      event.currentTarget.classList.remove('over-open');
      const among = (some: readonly Place[]): Place | undefined => overlay.current?.pick(some, point, slack)?.place;
      const hit = overlay.current?.pick(open, point, slack);
      const isSmall = hit !== undefined && hit.size < surePixels ** 2;
      const isRough = press.current.slack > 0 ? isSmall : event.detail > 1;
      onClick({ open: hit?.place, place, isRough, among });
    },
  };
}
