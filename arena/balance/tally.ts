import type { Game } from '../../games/kit/game.ts';
import { branchesOf } from '../../protocol/validator.ts';
import type { Result, Settings } from '../../protocol/values.ts';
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

export interface Spread {
  min: number;
  median: number;
  mean: number;
  max: number;
}

/** A bot or a side. `matches` counts those that it took part in. */
export interface Standing {
  name: string;
  matches: number;
  wins: number;
  winRate: Rate | null;
}

export interface Figures {
  matches: number;
  /** Matches in which first place was shared. They are nobody's win. */
  draws: { count: number; rate: Rate | null };
  /** `share` is of the matches that had a winner. A rate of no matches is null. */
  seats: { name: string; wins: number; winRate: Rate | null; share: Rate | null; meanScore: number | null }[];
  /** Whether chance alone would give shares this far from fair in fewer than 1 of 20 such runs. */
  uneven: boolean;
  bots: Standing[];
  /** What the seats played as, in a game that has sides. The highest win rate is first. */
  sides: Standing[];
  turns: Spread | null;
  /** null in a game that does not count rounds. */
  rounds: Spread | null;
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

function spreadOf(lengths: readonly number[]): Spread | null {
  if (lengths.length === 0) return null;
  const sorted = lengths.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return { min: sorted[0] ?? 0, median: mean(middle), mean: mean(sorted), max: sorted.at(-1) ?? 0 };
}

function standingOf(name: string, played: readonly Played[], by: 'bots' | 'sides'): Standing {
  const own = played.filter((match) => match[by]?.includes(name));
  const wins = own.filter((match) => match[by]?.[winnerOf(match.result) ?? -1] === name).length;
  return { name, matches: own.length, wins, winRate: rate(wins, own.length) };
}

function sides(played: readonly Played[]): Standing[] {
  const names = new Set(played.flatMap((match) => match.sides ?? []).filter((name) => name !== undefined));
  return [...names]
    .map((name) => standingOf(name, played, 'sides'))
    .sort((a, b) => b.wins * a.matches - a.wins * b.matches || (a.name < b.name ? -1 : 1));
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

/** What was played, and by which bots. */
export interface Field {
  game: Game;
  settings: Settings;
  seats: number;
  bots: readonly string[];
}

function allKinds({ game, settings, seats }: Field): readonly string[] {
  return game.kindsIn?.(settings, seats) ?? game.kinds ?? [...(branchesOf(game.schemas.action)?.keys() ?? [])];
}

/** What these matches say of a game. The order in which they finished makes no difference. */
export function tally(field: Field, finished: readonly Played[]): Figures {
  const { game, seats, bots } = field;
  const played = finished.toSorted((a, b) => a.number - b.number);
  const won = played.flatMap(({ result }) => winnerOf(result) ?? []);
  const kinds = actions(played);
  const seen = new Set(kinds.flatMap(({ kind }) => [kind, kind.split(':')[0]]));
  const winsBySeat = Array.from({ length: seats }, (_, seat) => won.filter((winner) => winner === seat).length);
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
    bots: bots.map((name) => standingOf(name, played, 'bots')),
    sides: sides(played),
    turns: spreadOf(played.map(({ turns }) => turns)),
    rounds: spreadOf(played.flatMap(({ round }) => round ?? [])),
    endings: endings(played),
    actions: kinds,
    unused: kinds.filter(({ chosen }) => chosen === 0).map(({ kind }) => kind),
    neverLegal: allKinds(field).filter((kind) => !seen.has(kind)),
  };
}
