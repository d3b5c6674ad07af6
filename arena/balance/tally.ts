import type { Game } from '../../games/kit/game.ts';
import { branchesOf } from '../../protocol/validator.ts';
import type { Result } from '../../protocol/values.ts';
import type { Course } from './course.ts';
import { isUneven, mean, type Rate, rate } from './statistics.ts';

/** Enough to play a match again with `matchyard match`. */
export interface Example {
  seed: string;
  /** By seat. */
  bots: string[];
}

/** A finished match. `number` is its place in the schedule. */
export interface Played extends Course, Example {
  number: number;
  result: Result;
  turns: number;
}

export interface Figures {
  matches: number;
  /** Matches in which first place was shared. They are nobody's win. */
  draws: { count: number; rate: Rate | null };
  /** `share` is of the matches that had a winner. A rate of no matches is null. */
  seats: { name: string; wins: number; winRate: Rate | null; share: Rate | null; meanScore: number | null }[];
  /** Whether chance alone would give shares this far from fair in fewer than 1 of 20 such runs. */
  uneven: boolean;
  bots: { name: string; matches: number; wins: number; winRate: Rate | null }[];
  turns: { min: number; median: number; mean: number; max: number } | null;
  /** Commonest first. */
  endings: { by: string; count: number; rate: Rate | null; example: Example & { reason: string } }[];
  /** Most chosen first. `legalIn` and `chosenIn` count matches. */
  actions: { kind: string; chosen: number; chosenIn: number; legalIn: number }[];
  /** Kinds that were legal and never chosen. */
  unused: string[];
  /** Kinds that never came up, as where a setting is off, or no bot picks up some item. */
  neverLegal: string[];
}

function winnerOf({ ranks }: Result): number | undefined {
  const first = ranks.indexOf(1);
  return first === ranks.lastIndexOf(1) ? first : undefined;
}

function lengths(played: readonly Played[]): Figures['turns'] {
  if (played.length === 0) return null;
  const turns = played.map((match) => match.turns).sort((a, b) => a - b);
  const middle = turns.slice((turns.length - 1) >> 1, (turns.length >> 1) + 1);
  return { min: turns[0] ?? 0, median: mean(middle), mean: mean(turns), max: turns.at(-1) ?? 0 };
}

function endings(played: readonly Played[]): Figures['endings'] {
  const found = new Map<string, Omit<Figures['endings'][number], 'rate'>>();
  for (const { endedBy: by, seed, bots, result } of played) {
    const ending = found.get(by) ?? { by, count: 0, example: { seed, bots, reason: result.reason } };
    found.set(by, ending);
    ending.count++;
  }
  return [...found.values()]
    .map((ending) => ({ ...ending, rate: rate(ending.count, played.length) }))
    .sort((a, b) => b.count - a.count);
}

function actions(played: readonly Played[]): Figures['actions'] {
  const found = new Map<string, Figures['actions'][number]>();
  for (const [kind, times] of played.flatMap(({ chosen }) => [...chosen])) {
    const row = found.get(kind) ?? { kind, chosen: 0, chosenIn: 0, legalIn: 0 };
    found.set(kind, row);
    row.chosen += times;
    row.chosenIn += Number(times > 0);
    row.legalIn++;
  }
  return [...found.values()].sort((a, b) => b.chosen - a.chosen || (a.kind < b.kind ? -1 : 1));
}

function allKinds(game: Game): readonly string[] {
  return game.kinds ?? [...(branchesOf(game.schemas.action)?.keys() ?? [])];
}

/** What these matches say of a game. The order in which they finished makes no difference. */
export function tally(game: Game, seats: number, bots: readonly string[], finished: readonly Played[]): Figures {
  const played = finished.toSorted((a, b) => a.number - b.number);
  const won = played.flatMap(({ result, bots }) => {
    const seat = winnerOf(result);
    return seat === undefined ? [] : [{ seat, bot: bots[seat] }];
  });
  const kinds = actions(played);
  const seen = new Set(kinds.flatMap(({ kind }) => [kind, kind.split(':')[0]]));
  const winsBySeat = Array.from({ length: seats }, (_, seat) => won.filter((win) => win.seat === seat).length);
  return {
    matches: played.length,
    draws: { count: played.length - won.length, rate: rate(played.length - won.length, played.length) },
    seats: winsBySeat.map((wins, seat) => ({
      name: game.seatNames?.[seat] ?? `seat ${seat}`,
      wins,
      winRate: rate(wins, played.length),
      share: rate(wins, won.length),
      meanScore: played.length === 0 ? null : mean(played.map(({ result }) => result.scores[seat] ?? 0)),
    })),
    uneven: isUneven(winsBySeat),
    bots: bots.map((name) => {
      const matches = played.filter((match) => match.bots.includes(name)).length;
      const wins = won.filter(({ bot }) => bot === name).length;
      return { name, matches, wins, winRate: rate(wins, matches) };
    }),
    turns: lengths(played),
    endings: endings(played),
    actions: kinds,
    unused: kinds.filter(({ chosen }) => chosen === 0).map(({ kind }) => kind),
    neverLegal: allKinds(game).filter((kind) => !seen.has(kind)),
  };
}
