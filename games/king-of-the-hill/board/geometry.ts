import { between } from '../../kit/board/pace.ts';
import type { Sector } from '../schema.ts';
import { sectorCount } from '../sectors.ts';

/** On the plot, with the planet at 0,0 and y downward. A unit is about a pixel on a laptop. */
export interface Point {
  x: number;
  y: number;
}

/** Angles are in radians, counter-clockwise from the right. */
export interface Polar {
  radius: number;
  angle: number;
}

export interface Wedge {
  inner: number;
  outer: number;
  /** Of its middle. */
  angle: number;
  span: number;
}

export const fullTurn: number = 2 * Math.PI;
/** From the middle of the plot to its sides. */
export const reach = 292;
export const rim = 276;

/** By the number of rings: the planet's radius, then each ring's. The markers' ring is deepest, as crowds form there. */
const edges: Readonly<Record<number, readonly number[]>> = {
  4: [34, 68, 116, 174, rim],
  5: [25, 51, 93, 143, 228, rim],
  6: [21, 44, 76, 120, 196, 238, rim],
};

export function edgeOf(ring: number, rings: number): number {
  return edges[rings]?.[ring] ?? rim;
}

export function wedgeOf({ ring, index }: Sector, rings: number): Wedge {
  const span = fullTurn / sectorCount(ring);
  return { inner: edgeOf(ring - 1, rings), outer: edgeOf(ring, rings), angle: (index + 0.5) * span, span };
}

export function middleOf({ inner, outer, angle }: Wedge): Polar {
  return { radius: (inner + outer) / 2, angle };
}

export function pointOf({ radius, angle }: Polar): Point {
  return { x: radius * Math.cos(angle), y: -radius * Math.sin(angle) };
}

export function polarOf({ x, y }: Point): Polar {
  return { radius: Math.hypot(x, y), angle: Math.atan2(-y, x) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The same direction as `angle`, as the number nearest to `near`. */
export function unwound(angle: number, near: number): number {
  return angle + fullTurn * Math.round((near - angle) / fullTurn);
}

/** Part of the way along an arc about the planet, which is a spiral if the radius changes. */
export function alongOrbit(from: Polar, to: Polar, part: number): Polar {
  return { radius: between(from.radius, to.radius, part), angle: between(from.angle, to.angle, part) };
}

/** Part of the way along an attack. It bows to its left, so it shows between neighbours and an answer takes another way. */
export function alongBow(from: Point, to: Point, part: number): Point {
  const length = distance(from, to) || 1;
  const lift = (4 * part * (1 - part) * Math.max(9, 20 - length / 8)) / length;
  return {
    x: between(from.x, to.x, part) + (to.y - from.y) * lift,
    y: between(from.y, to.y, part) - (to.x - from.x) * lift,
  };
}

export function coordinates({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** An SVG path that follows a curve from `start` to `end`. */
export function curvePath(curve: (part: number) => Point, start = 0, end = 1): string {
  const steps = 14;
  const points = Array.from({ length: steps + 1 }, (_, step) => curve(between(start, end, step / steps)));
  return `M${points.map(coordinates).join('L')}`;
}

export function wedgePath({ inner, outer, angle, span }: Wedge): string {
  const corner = (radius: number, side: number): string =>
    coordinates(pointOf({ radius, angle: angle + (side * span) / 2 }));
  const out = `M${corner(outer, -1)}A${outer} ${outer} 0 0 0 ${corner(outer, 1)}`;
  return `${out}L${corner(inner, 1)}A${inner} ${inner} 0 0 1 ${corner(inner, -1)}Z`;
}

/** A wedge as a polygon, with enough corners to look round. */
export function wedgeOutline({ inner, outer, angle, span }: Wedge): Point[] {
  const steps = Math.ceil(span / 0.1);
  const arc = (radius: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => pointOf({ radius, angle: angle + span * (step / steps - 0.5) }));
  return [...arc(outer), ...arc(inner).reverse()];
}

/** An SVG transform to a place, where x points along `angle`. */
export function placed(at: Point, angle = 0): string {
  return `translate(${coordinates(at)}) rotate(${((-angle * 360) / fullTurn).toFixed(1)})`;
}
