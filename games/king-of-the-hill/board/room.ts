import { distance, fullTurn, type Point, reach } from './geometry.ts';

/** The room that something takes: all within `radius` of a level line that runs `arm` each way from its middle. */
export interface Footprint extends Point {
  radius: number;
  arm?: number;
}

/** Less than 0 if they overlap. */
export function gapBetween(a: Footprint, b: Footprint): number {
  const across = Math.max(0, Math.abs(a.x - b.x) - (a.arm ?? 0) - (b.arm ?? 0));
  return Math.hypot(across, a.y - b.y) - a.radius - b.radius;
}

/** A tag may use the corners. A piece keeps to a circle, so that a crowd has the same shape all the way round. */
function isOnPlot({ x, y, radius, arm = 0 }: Footprint): boolean {
  if (arm === 0) return Math.hypot(x, y) + radius <= reach - 4;
  return Math.abs(x) + arm + radius <= reach && Math.abs(y) + radius <= reach;
}

/** The nearest place to `wanted` that is clear of all in `taken`, to which it is added. It looks towards `angle` first. */
export function claim(wanted: Footprint, taken: Footprint[], angle = 0): Footprint {
  const stride = 3;
  for (let away = 0; away < reach; away += stride) {
    const near = taken.filter((other) => distance(other, wanted) < away + 140);
    const tries = Math.max(1, Math.ceil((fullTurn * away) / (2 * stride)));
    for (let step = 0; step < tries; step++) {
      const bearing = angle + (fullTurn * Math.ceil(step / 2) * (-1) ** step) / tries;
      const spot = { ...wanted, x: wanted.x + away * Math.cos(bearing), y: wanted.y - away * Math.sin(bearing) };
      if (!isOnPlot(spot) || near.some((other) => gapBetween(spot, other) < -0.01)) continue;
      taken.push(spot);
      return spot;
    }
  }
  return wanted;
}
