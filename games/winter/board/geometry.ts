import type { Tile } from '../schema.ts';
import { height, width } from '../tiles.ts';

/** A tile's side in SVG units, which are about a pixel each on a laptop. The middle of tile (0, 0) is the origin. */
export const side = 20;

/** The town's edges. */
export const town = { x: -side / 2, y: -side / 2, width: width * side, height: height * side };

/** The town, with room for its rulers. */
export const frame = { x: town.x - 16, y: town.y - 13, width: town.width + 18, height: town.height + 15 };
export const viewBox = `${frame.x} ${frame.y} ${frame.width} ${frame.height}`;

export const everyTile: readonly Tile[] = Array.from({ length: width * height }, (_, index) => ({
  x: index % width,
  y: Math.floor(index / width),
}));

export function point({ x, y }: Tile): string {
  return `${(x * side).toFixed(1)} ${(y * side).toFixed(1)}`;
}

export function placed(tile: Tile): string {
  return `translate(${point(tile)})`;
}

/** Moves the origin to `from`, and turns the x axis towards `to`, which is then `length` along it. */
export function aimed(from: Tile, to: Tile): { transform: string; length: number } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return { transform: `${placed(from)} rotate(${degrees.toFixed(1)})`, length: Math.hypot(across, down) * side };
}

/** A path that fills these tiles. */
export function areaOf(tiles: readonly Tile[]): string {
  return tiles.map(({ x, y }) => `M${point({ x: x - 0.5, y: y - 0.5 })}h${side}v${side}h${-side}z`).join('');
}

/** A path along the edges between the tiles that are `inside` and those that are not. */
export function borderOf(inside: (tile: Tile) => boolean): string {
  return everyTile
    .map(({ x, y }) => {
      const corner = `M${point({ x: x - 0.5, y: y - 0.5 })}`;
      const here = inside({ x, y });
      const top = y > 0 && here !== inside({ x, y: y - 1 });
      const left = x > 0 && here !== inside({ x: x - 1, y });
      return (top ? `${corner}h${side}` : '') + (left ? `${corner}v${side}` : '');
    })
    .join('');
}

/** A number from 0 to 1 that looks random, and is always the same for a tile and a purpose. */
export function grain({ x, y }: Tile, purpose: number): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + purpose * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
