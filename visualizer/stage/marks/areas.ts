import type { Point } from '../../../games/kit/board.ts';

export interface Box extends Point {
  width: number;
  height: number;
}

/** A board's spot, measured in the overlay's pixels. */
export interface Area {
  element: Element;
  outline: Point[];
  middle: Point;
  /** Half the width and height of the part that labels and arrows keep clear of. */
  reach: Point;
  /** The box that it scrolls in. What is outside that is out of sight. */
  pane: Box;
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** How far a point is from the nearest edge of an outline. */
export function depthIn(outline: readonly Point[], point: Point): number {
  const gaps = edgesOf(outline).map(([from, to]) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
    const part = Math.max(0, Math.min(1, along));
    return distance(point, { x: from.x + part * across, y: from.y + part * down });
  });
  return Math.min(...gaps);
}

function edgesOf(outline: readonly Point[]): [from: Point, to: Point][] {
  return outline.map((from, index) => [from, outline[(index + 1) % outline.length] ?? from]);
}

export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crossed = edgesOf(outline).filter(
    ([from, to]) => from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x),
  );
  return crossed.length % 2 === 1;
}

export function sizeOf(outline: readonly Point[]): number {
  return Math.abs(edgesOf(outline).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

/** The point of a box that is nearest to this one. */
export function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return { x: Math.max(x, Math.min(point.x, x + width)), y: Math.max(y, Math.min(point.y, y + height)) };
}

export function isInSight({ middle, pane }: Area): boolean {
  return distance(middle, nearestIn(pane, middle)) === 0;
}

/** Points as an SVG attribute wants them. */
export function listed(...points: Point[]): string {
  return points.map(({ x, y }) => `${Math.round(10 * x) / 10},${Math.round(10 * y) / 10}`).join(' ');
}
