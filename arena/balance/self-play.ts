import type { Game } from '../../games/kit/game.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import type { Clock, Settings } from '../../protocol/values.ts';
import type { Ending } from '../match/referee.ts';
import { runJobs } from '../runner/jobs.ts';
import type { Observer } from './tables.ts';
import { type Example, type Figures, type Played, tally } from './tally.ts';

export interface SelfPlay<Bot> {
  game: Game;
  settings: Settings;
  clock: Clock;
  seats: number;
  /** With distinct names. They go round the table, one seat further in each match. */
  bots: readonly Bot[];
  matches: number;
  seed: string;
  /** Matches at once. */
  jobs: number;
}

export interface Report extends Figures {
  game: string;
  gameVersion: number;
  settings: Settings;
  seed: string;
  /** Matches that a fault ended. No other figure counts them. */
  aborted: (Example & { fault: string })[];
}

export interface Watcher {
  signal?: AbortSignal;
  onMatch?(ending: Ending): void;
}

/** Each match has a layout of its own, so that the results are independent, as their errors assume. */
export async function selfPlay<Bot extends { name: string }>(
  { game, settings, clock, seats, bots, matches, seed, jobs }: SelfPlay<Bot>,
  observe: Observer<Bot>,
  { signal, onMatch }: Watcher = {},
): Promise<Report> {
  const played: Played[] = [];
  const aborted: Report['aborted'] = [];

  async function play(number: number): Promise<void> {
    const seated = Array.from({ length: seats }, (_, seat) => bots[(number + seat) % bots.length] as Bot);
    const example = { seed: `${seed}-${number + 1}`, bots: seated.map(({ name }) => name) };
    const { course, ...ending } = await observe(seated, { settings, clock, seeds: matchSeeds(example.seed, seats) });
    const { result, turns, fault } = ending.summary;
    if (result && course) played.push({ ...example, ...course, number, result, turns });
    else if (signal?.aborted) return;
    else aborted.push({ ...example, fault: fault ?? '' });
    onMatch?.(ending);
  }

  await runJobs({ count: matches, jobs: () => jobs, signal }, play);
  const figures = tally({ game, settings, seats, bots: bots.map(({ name }) => name) }, played);
  return { game: game.id, gameVersion: game.version, settings, seed, ...figures, aborted };
}
