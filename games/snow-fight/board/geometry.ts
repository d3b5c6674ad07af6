import { between } from '../../kit/board/pace.ts';
import type { Board, Hex } from '../schema.ts';
import { hexesOf } from '../terrain.ts';

/** The unit is the width of a hex, and y runs down the page. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Less than a true hex's 0.866, because the table is seen from a chair and not from above. */
export const rowHeight = 0.795;

/** The outline of a hex about its centre. */
export const hexOutline = 'm0-.53l.5 .265v.53l-.5 .265-.5-.265v-.53z';

export function pointOf({ q, r }: Hex): Point {
  return { x: q + r / 2, y: r * rowHeight };
}

/** The corners of `hexOutline`, where this hex lies. */
export function hexCorners(hex: Hex): Point[] {
  const centre = pointOf(hex);
  const side = (sign: number): Point[] => [
    shifted(centre, 0, -0.53 * sign),
    shifted(centre, 0.5 * sign, -0.265 * sign),
    shifted(centre, 0.5 * sign, 0.265 * sign),
  ];
  return [...side(1), ...side(-1)];
}

export function shifted({ x, y }: Point, east: number, south: number): Point {
  return { x: x + east, y: y + south };
}

/** A point on the way from one to another, on a hop that is `height` high in the middle. */
export function onTheWay(from: Point, to: Point, part: number, height = 0): Point {
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part) - 4 * height * part * (1 - part) };
}

/** A point as a path or a transform wants it. */
export function xy({ x, y }: Point): string {
  return `${+x.toFixed(3)} ${+y.toFixed(3)}`;
}

export function translate(point: Point): string {
  return `translate(${xy(point)})`;
}

/** The field, with room for its coordinates and for a flag held up in the top row. */
export function frameOf(board: Board): Box {
  const points = hexesOf(board).map(pointOf);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 1.15, Math.min(...ys) - 1.15];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1.05 - y };
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** A quadratic curve. */
export interface Arc {
  from: Point;
  control: Point;
  to: Point;
}

/** It bows upwards, and also sideways where it runs up or down the page and would look straight. */
export function arcBetween(from: Point, to: Point, height: number): Arc {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const steepness = Math.abs(south) / (Math.hypot(east, south) || 1);
  const side = east * south < 0 ? -1 : 1;
  const control = shifted(onTheWay(from, to, 0.5), side * height * steepness, -height * (2 - 1.5 * steepness));
  return { from, control, to };
}

/** The arc from its start to `part` of the way along. */
export function arcUpTo({ from, control, to }: Arc, part: number): Arc {
  const near = onTheWay(from, control, part);
  return { from, control: near, to: onTheWay(near, onTheWay(control, to, part), part) };
}

export function arcPath({ from, control, to }: Arc): string {
  return `M${xy(from)}Q${xy(control)} ${xy(to)}`;
}
