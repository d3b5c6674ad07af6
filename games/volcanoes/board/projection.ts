import type { Spot } from '../../kit/board.ts';
import type { Picture } from './picture.ts';

/** A way to show the board: the globe, or the map. */
export interface Projection {
  /** `pointed` is the tile under the pointer, in this projection or the other. */
  show(picture: Picture, pointed: number | undefined): void;
  /** None for a tile that is out of sight. */
  locate(tile: number): Spot[];
  destroy(): void;
}

/** Told the tile under the pointer, or undefined when there is none. */
export type OnPoint = (tile: number | undefined) => void;
