import type { VNode } from 'preact';
import { terrainAt, wallAt } from '../contents.ts';
import type { Tile, View } from '../schema.ts';
import { height, neighbours, width } from '../tiles.ts';
import { areaOf, everyTile, grain, point, side, town } from './geometry.ts';

/** A path with `shape` somewhere near each of about `share` of these tiles. */
function strewn(tiles: readonly Tile[], share: number, purpose: number, shape: (size: number) => string): string {
  return tiles
    .filter((tile) => grain(tile, purpose) < share)
    .map((tile) => {
      const spot = {
        x: tile.x + 0.7 * grain(tile, purpose + 1) - 0.5,
        y: tile.y + 0.7 * grain(tile, purpose + 2) - 0.35,
      };
      return `M${point(spot)}${shape(0.6 + Math.round(8 * grain(tile, purpose + 3)) / 10)}`;
    })
    .join('');
}

/** Soft patches of snow or ash, on about `share` of these tiles. */
function patches(tiles: readonly Tile[], share: number, purpose: number, of: 'snow' | 'ash'): VNode[] {
  return tiles
    .filter((tile) => grain(tile, purpose) < share)
    .map((tile) => {
      const size = side * (1.4 - 0.6 * share) * (0.8 + grain(tile, purpose + 1));
      const spot = { cx: tile.x * side, cy: tile.y * side, rx: size, ry: 0.7 * size };
      return <ellipse key={point(tile)} {...spot} fill={`url(#winter-${of}-glow)`} fill-opacity=".4" />;
    });
}

const bank = (size: number): string =>
  `q${14 * size} ${-11 * size} ${44 * size} ${-5 * size}q${-18 * size} ${9 * size} ${-44 * size} ${5 * size}`;
const ripple = (size: number): string => `q${5 * size} -3 ${12 * size} -2`;
const speck = (size: number): string => `h${size / 2}`;
const chip = (size: number): string => `l${3 * size} -1 1 ${2 * size} ${-3 * size} 1z`;
const deadBush = (): string => 'm3 4v-8m0 5l-4-4m4 2l4-4m-2 2v-3';

const columns = Array.from({ length: width }, (_, x) => x);
const rows = Array.from({ length: height }, (_, y) => y);
const grid = [
  ...columns.map((x) => `M${town.x + x * side} ${town.y}v${town.height}`),
  ...rows.map((y) => `M${town.x} ${town.y + y * side}h${town.width}`),
].join('');

export const rulers: VNode = (
  <g class="rulers">
    {columns.map((x) => (
      <text key={x} x={x * side} y={town.y - 7}>
        {x}
      </text>
    ))}
    {rows.map((y) => (
      <text key={y} x={town.x - 9} y={y * side}>
        {y}
      </text>
    ))}
  </g>
);

/** Ashen snow, and the bare boards of the buildings. */
export function Ground({ view }: { view: View }): VNode {
  const snow = everyTile.filter((tile) => terrainAt(view, tile) === 'snow');
  const floor = everyTile.filter((tile) => terrainAt(view, tile) === 'floor');
  const banks = strewn(snow, 0.13, 5, bank);
  const thresholds = floor.filter(
    (tile) => !wallAt(view, tile) && neighbours(tile).some((next) => terrainAt(view, next) === 'snow'),
  );
  return (
    <g clip-path="url(#winter-town)">
      <clipPath id="winter-town">
        <rect {...town} rx="4" />
      </clipPath>
      <pattern id="winter-boards" width="40" height="10" patternUnits="userSpaceOnUse">
        <rect class="floor" width="40" height="10" />
        <path class="boards" d="M0 .5h40M0 5.5h40M7 0v5M26 5v5" />
      </pattern>
      <radialGradient id="winter-gloom" r=".75">
        <stop offset=".45" stop-color="#0a0f16" stop-opacity="0" />
        <stop offset="1" stop-color="#0a0f16" stop-opacity=".4" />
      </radialGradient>
      <rect class="snow" {...town} />
      {patches(snow, 0.07, 1, 'ash')}
      {patches(snow, 0.3, 29, 'snow')}
      <path class="lee" d={banks} transform="translate(1 2)" />
      <path class="drifts" d={banks} />
      <path class="ripples" d={strewn(snow, 0.12, 9, ripple)} />
      <path class="bushes" d={strewn(snow, 0.04, 13, deadBush)} />
      <path fill="url(#winter-boards)" d={areaOf(floor)} />
      {patches(thresholds, 1, 25, 'snow')}
      <path class="rubble" d={strewn(floor, 0.25, 17, chip)} />
      <path class="grid" d={grid} />
      <path class="flakes" d={strewn(everyTile, 0.45, 21, speck)} />
      <rect fill="url(#winter-gloom)" {...town} />
    </g>
  );
}
