import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';

/** A tournament's matches, in the order that they started, or were scheduled. */
export interface Programme {
  matches: readonly Summary[];
  /** Whether there are earlier ones, beyond the limit. */
  isCut: boolean;
}

const fewest = 16;

/** Brings a programme up to date. `newest` is asked for little more than what can have changed. */
export async function refreshed(
  known: Programme | undefined,
  newest: (count: number) => Promise<Page<Summary>>,
): Promise<Programme> {
  const { matches = [], isCut = false } = known ?? {};
  const most = limits.projectorMatches;
  const running = matches.findIndex(({ status }) => status === 'running');
  const settled = running >= 0 ? running : matches.length - 1;
  for (let count = known ? fewest : most; ; count = Math.min(4 * count, most)) {
    const { items, next } = await newest(count);
    const fresh = items.toReversed();
    const overlap = fresh.findIndex(({ id }) => id === matches[settled]?.id);
    if (overlap >= 0) {
      const all = [...matches.slice(0, settled), ...fresh.slice(overlap)];
      return { matches: all.slice(-most), isCut: isCut || all.length > most };
    }
    if (next === null || count === most) return { matches: fresh, isCut: next !== null };
  }
}

/** An aborted match is played again, so it is never chosen. */
export function counts({ status }: Summary): boolean {
  return status !== 'aborted';
}

/** The match after this one, or without one the first. */
export function after(matches: readonly Summary[], id: string | undefined): Summary | undefined {
  return matches.slice(matches.findIndex((match) => match.id === id) + 1).find(counts);
}

export function before(matches: readonly Summary[], id: string | undefined): Summary | undefined {
  const index = matches.findIndex((match) => match.id === id);
  return matches.slice(0, Math.max(0, index)).findLast(counts);
}

/** Bots play faster than a room can watch. To keep up is to take a match in play, or else the very latest. */
export function latest(matches: readonly Summary[], shown: ReadonlySet<string>): Summary | undefined {
  const match =
    matches.findLast(({ id, status }) => status === 'running' && !shown.has(id)) ?? matches.findLast(counts);
  return match && !shown.has(match.id) ? match : undefined;
}

/** Counted from 1, among those that count. `played` is how many of the whole tournament's have a result. */
export function numberOf({ matches, isCut }: Programme, id: string, played: number): number | undefined {
  const index = matches.filter(counts).findIndex((match) => match.id === id);
  const earlier = isCut ? played - matches.filter(({ status }) => status === 'finished').length : 0;
  return index < 0 ? undefined : earlier + index + 1;
}
