import type { Point } from '../../../games/kit/board.ts';
import { type Area, distance, isInSight, listed, nearestIn } from './areas.ts';

/** An SVG path for the shaft, and the corners of the head, its tip first. */
export interface ArrowShape {
  shaft: string;
  head: Point[];
  width: number;
}

/**
 * Which areas to join, where a place is drawn more than once. Each picture that has both ends gets its own arrow.
 * Failing that, the nearest two are joined.
 */
export function pairsOf(starts: readonly Area[], ends: readonly Area[]): [Area, Area][] {
  const all = starts.flatMap((start) => ends.map((end): [Area, Area] => [start, end]));
  const together = all.filter(([start, end]) => start.element === end.element);
  const lengthOf = ([start, end]: [Area, Area]): number => distance(start.middle, end.middle);
  const pairs = together.length > 0 ? together : all.sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, 1);
  return pairs.filter(([start, end]) => start.pane === end.pane || isInSight(start) || isInSight(end));
}

function stepped({ x, y }: Point, heading: Point, ahead: number, aside = 0): Point {
  return { x: x + heading.x * ahead - heading.y * aside, y: y + heading.y * ahead + heading.x * aside };
}

function headAt(tip: Point, heading: Point, size: number): Point[] {
  return [tip, stepped(tip, heading, -size, 0.55 * size), stepped(tip, heading, -size, -0.55 * size)];
}

/** Most of a circle beside the place, on the side where its pane has room. */
function loopAt({ middle, reach, pane }: Area, width: number): ArrowShape {
  const [radius, size] = [9, 4 + 1.5 * width];
  const side = middle.x + reach.x + 3 * radius > pane.x + pane.width ? -1 : 1;
  const x = middle.x + side * (reach.x + 2);
  const [start, end] = [-1, 1].map((sign) => ({ x, y: middle.y + sign * 0.8 * radius })) as [Point, Point];
  const base = { x: x + side * 0.6 * size, y: end.y + 1 };
  return {
    shaft: `M${listed(start)}A${radius} ${radius} 0 1 ${side > 0 ? 1 : 0} ${listed(base)}`,
    head: headAt({ x: x - side * 0.4 * size, y: end.y }, { x: -side, y: 0 }, size),
    width: Math.min(width, 3),
  };
}

/** An arrow that stops short of what it joins. Between two panes, an end that is out of sight stops at its pane's edge. */
export function arrowBetween(start: Area, end: Area, weight: number): ArrowShape {
  const shown = ({ middle, pane }: Area): Point => (start.pane === end.pane ? middle : nearestIn(pane, middle));
  const [from, to] = [shown(start), shown(end)];
  const length = distance(from, to);
  const smallest = Math.min(start.reach.x, start.reach.y, end.reach.x, end.reach.y);
  const width = Math.max(2, Math.min(4.5, smallest / 4)) * (0.45 + 0.55 * weight);
  if (length <= Math.max(1, 0.6 * smallest)) return loopAt(end, width);

  const heading = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const clearance = ({ reach }: Area, share: number): number =>
    Math.min(0.8 * Math.min(reach.x / Math.abs(heading.x), reach.y / Math.abs(heading.y)) || 0, share * length);
  // A step between small tiles needs nearly all of its length to read as an arrow.
  const share = length < 40 ? 0.08 : 0.22;
  const size = Math.min(4 + 2.2 * width, 0.36 * length);
  const [tail, tip] = [stepped(from, heading, clearance(start, share)), stepped(to, heading, -clearance(end, share))];
  return { shaft: `M${listed(tail, stepped(tip, heading, 1 - size))}`, head: headAt(tip, heading, size), width };
}
