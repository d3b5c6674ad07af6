import type { Point } from '../../../games/kit/board.ts';
import { type Area, type Box, nearestIn, overlaps } from './areas.ts';

/** The labels of one area, one above another. */
export interface Stack {
  area: Pick<Area, 'middle' | 'reach' | 'pane'>;
  width: number;
  height: number;
}

/** With more stacks than this, each stays on its own place: one that stepped aside would seem to be its neighbour's. */
export const fewStacks = 24;

/** Above, below, right, left, and then the corners. */
const sides: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const gaps = [1, 20, 40];

function choicesFor({ area: { middle, reach, pane }, width, height }: Stack, crowded: boolean): Box[] {
  const room = { ...pane, width: pane.width - width, height: pane.height - height };
  const boxAt = (side: Point, gap: number): Box => {
    const x = middle.x + side.x * (reach.x + gap + width / 2) - width / 2;
    const y = middle.y + side.y * (reach.y + gap + height / 2) - height / 2;
    return { ...nearestIn(room, { x, y }), width, height };
  };
  return crowded ? [boxAt({ x: 0, y: 0 }, 0)] : gaps.flatMap((gap) => sides.map((side) => boxAt(side, gap)));
}

/**
 * A box for each stack, inside its pane and clear of the others, or undefined where there is no room. If it can, it
 * also leaves in view the labelled places, and those of `marked`.
 */
export function arrange(stacks: readonly Stack[], marked: readonly Stack['area'][] = []): (Box | undefined)[] {
  const crowded = stacks.length > fewStacks;
  const places = (crowded ? [] : [...stacks.map(({ area }) => area), ...marked]).map(({ middle, reach }) => ({
    x: middle.x - reach.x / 2,
    y: middle.y - reach.y / 2,
    width: reach.x,
    height: reach.y,
  }));
  const taken: Box[] = [];
  return stacks.map((stack) => {
    const free = choicesFor(stack, crowded).filter((box) => !taken.some((other) => overlaps(box, other)));
    const clear = free.slice(0, 2 * sides.length).find((choice) => !places.some((place) => overlaps(choice, place)));
    const box = clear ?? free[0];
    if (box) taken.push(box);
    return box;
  });
}
