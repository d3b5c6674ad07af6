import type { VNode } from 'preact';
import { fortHealth } from '../bases.ts';
import type { Wall } from '../schema.ts';
import { neighbours } from '../tiles.ts';
import { point, side } from './geometry.ts';
import { tileKey } from './schedule.ts';

/** A wall's look tells its strength: each of these is for health up to `most`. */
const builds = [
  { most: 5, material: 'planks', thickness: 5 },
  { most: 10, material: 'brick', thickness: 7 },
  { most: 15, material: 'brick', thickness: 9.5 },
  { most: 25, material: 'brick', thickness: 12 },
  { most: 40, material: 'steel', thickness: 11 },
  { most: Number.POSITIVE_INFINITY, material: 'steel', thickness: 14 },
] as const;

/** Walls are built in fives, so any other health is damage. So is a fort's wall that is short of its strength. */
function isCracked({ health }: Wall): boolean {
  return health % 5 !== 0 || (health > 25 && health < fortHealth);
}

/** A block on the wall's tile, with an arm out to each neighbouring wall. One that stands alone lies across its tile. */
function shapeOf(wall: Wall, thickness: number, standing: ReadonlySet<string>): string {
  const joined = neighbours(wall).filter((tile) => standing.has(tileKey(tile)));
  const core = thickness / 2;
  const reach = (across: number, down: number): number => {
    const has = (sign: number): boolean =>
      joined.some(({ x, y }) => x - wall.x === sign * across && y - wall.y === sign * down);
    if (has(1)) return side / 2;
    // The end of a run reaches nearly to its tile's edge, so that a door is as wide as it looks.
    return (joined.length === 1 && has(-1)) || (joined.length === 0 && down === 0) ? side / 2 - 2 : core;
  };
  const [left, right, up, down] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
  const middle = `M${point(wall)}`;
  return (
    `${middle}m${-left} ${-core}h${left + right}v${thickness}h${-left - right}z` +
    `${middle}m${-core} ${-up}h${thickness}v${up + down}h${-thickness}z`
  );
}

export function Walls({ walls }: { walls: readonly Wall[] }): VNode {
  const standing = new Set(walls.map(tileKey));
  const shapes = { planks: '', brick: '', steel: '' };
  for (const wall of walls) {
    const { material, thickness } = builds.find(({ most }) => wall.health <= most) ?? builds[0];
    shapes[material] += shapeOf(wall, thickness, standing);
  }
  const all = Object.values(shapes).join('');
  const cracks = walls.filter(isCracked).map((wall) => `M${point(wall)}m-5-5l4 4-2 3 5 3m-3-6l5-2 2 3`);
  return (
    <g>
      <path class="wall-shadow" d={all} transform="translate(1.5 3)" />
      <path class="wall-edge" d={all} />
      <path class="wall-snow" d={all} transform="translate(0 -1.2)" />
      {Object.entries(shapes).map(([material, d]) => (
        <path key={material} d={d} fill={`url(#winter-${material})`} />
      ))}
      <path class="cracks" d={cracks.join('')} />
    </g>
  );
}

export const materials: VNode = (
  <>
    <pattern id="winter-planks" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
      <path d="M0 0h5v5H0z" fill="#94805c" />
      <path d="M0 0h1.4v5H0z" fill="#3d3325" />
    </pattern>
    <pattern id="winter-brick" width="10" height="8" patternUnits="userSpaceOnUse">
      <path d="M0 0h10v8H0z" fill="#7d625a" />
      <path d="M0 .5h10M0 4.5h10M2 0v4M7 4v4" stroke="#4a3a37" stroke-width=".8" />
    </pattern>
    <pattern id="winter-steel" width="10" height="10" patternUnits="userSpaceOnUse">
      <path d="M0 0h10v10H0z" fill="#66788a" />
      <path d="M0 0h10v10H0zM3 3h.1M7 7h.1" fill="none" stroke="#333e4a" stroke-width="1.2" />
    </pattern>
  </>
);
