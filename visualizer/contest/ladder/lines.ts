// What the plot of ratings draws, apart from how.
import type { RatingHistory } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';

export interface Point {
  ms: number;
  rating: number;
  error: number;
  version: number;
}

export interface Line {
  id: string;
  name: string;
  /** Which colour, shape and dashes it has. */
  style: number;
  isOwn: boolean;
  /** Oldest first, and never empty. */
  points: Point[];
}

/** Leaves `styles` with one for each of `ids`. A team keeps its own while others come and go. */
export function keepStyles(styles: Map<string, number>, ids: readonly string[]): void {
  for (const id of styles.keys()) if (!ids.includes(id)) styles.delete(id);
  for (const id of ids.filter((one) => !styles.has(one))) {
    const taken = new Set(styles.values());
    styles.set(
      id,
      ids.findIndex((_, style) => !taken.has(style)),
    );
  }
}

export function linesOf(histories: readonly RatingHistory[], styles: Map<string, number>, own?: string): Line[] {
  return histories.flatMap(({ id, name, points }) => {
    const style = styles.get(id);
    if (style === undefined || points.length === 0) return [];
    const timed = points.map((point) => ({ ...point, ms: Date.parse(point.at) }));
    return { id, name: printableLine(name), style, isOwn: id === own, points: timed };
  });
}

/** The lines that had begun by then, each with the rating that it had, best first. */
export function standingAt(lines: readonly Line[], ms: number): { line: Line; point: Point }[] {
  const standing = lines.flatMap((line) => {
    const point = line.points.findLast((one) => one.ms <= ms);
    return point ? { line, point } : [];
  });
  return standing.sort((a, b) => b.point.rating - a.point.rating);
}

/** Moves heights, given from the top down, until they are `gap` apart and none is below `bottom`. */
export function spread(heights: readonly number[], gap: number, bottom: number): number[] {
  let last = Number.NEGATIVE_INFINITY;
  return heights.map((height, index) => {
    last = Math.min(Math.max(height, last + gap), bottom - gap * (heights.length - 1 - index));
    return last;
  });
}

const day = 86_400;
const stepSeconds = [
  1,
  2,
  5,
  10,
  15,
  30,
  60,
  120,
  300,
  600,
  900,
  1800,
  3600,
  7200,
  10_800,
  21_600,
  43_200,
  day,
  2 * day,
];

/** At most `most` times between two that are round in the reader's time zone, each with its label. */
export function timeTicks(fromMs: number, toMs: number, most: number): { ms: number; label: string }[] {
  const least = (toMs - fromMs) / 1000 / most;
  const seconds = stepSeconds.find((step) => step > least) ?? 7 * day * (Math.floor(least / (7 * day)) + 1);
  const [stepMs, zoneMs] = [seconds * 1000, new Date(fromMs).getTimezoneOffset() * 60_000];
  const format = new Intl.DateTimeFormat(
    undefined,
    seconds >= day
      ? { day: 'numeric', month: 'short' }
      : {
          weekday: toMs - fromMs > day * 500 ? 'short' : undefined,
          hour: 'numeric',
          minute: '2-digit',
          second: seconds < 60 ? '2-digit' : undefined,
        },
  );
  const ticks = [];
  for (let ms = Math.ceil((fromMs - zoneMs) / stepMs) * stepMs + zoneMs; ms <= toMs; ms += stepMs) {
    ticks.push({ ms, label: format.format(ms) });
  }
  return ticks;
}
