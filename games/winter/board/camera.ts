import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Tile } from '../schema.ts';
import { frame, side } from './geometry.ts';

/** A finger cannot hit a tile of fewer pixels than this. */
const smallestTile = 24;

/** Shows the whole map, or a part of it in a pane that scrolls. */
export interface Camera {
  pane: RefObject<HTMLDivElement | null>;
  zoomed: boolean;
  isTooFar(): boolean;
  /** Puts a tile in the middle, and calls `onArrival` once it is there. */
  zoomTo(tile: Tile, onArrival?: () => void): void;
  zoomOut(): void;
}

export function useCamera(): Camera {
  const pane = useRef<HTMLDivElement>(null);
  const [aim, setAim] = useState<{ tile: Tile; onArrival: (() => void) | undefined } | undefined>(undefined);
  const scale = (): number => (pane.current?.firstElementChild?.clientWidth ?? 0) / frame.width;

  useLayoutEffect(() => {
    if (!pane.current) return;
    const { clientWidth, clientHeight } = pane.current;
    const { x, y } = aim?.tile ?? { x: 0, y: 0 };
    const [left, top] = [(x * side - frame.x) * scale(), (y * side - frame.y) * scale()];
    pane.current.scrollTo(left - clientWidth / 2, top - clientHeight / 2);
    // The page's marks follow a scroll, and a zoom in the top left corner makes none.
    pane.current.dispatchEvent(new Event('scroll'));
    aim?.onArrival?.();
  }, [aim]);

  return {
    pane,
    zoomed: aim !== undefined,
    isTooFar: () => !aim && side * scale() < smallestTile,
    zoomTo: (tile, onArrival) => setAim({ tile, onArrival }),
    zoomOut: () => setAim(undefined),
  };
}
