import { availableParallelism } from 'node:os';
import type { Game } from '../../games/kit/game.ts';
import { deriveSeed, matchSeeds } from '../../games/kit/seeds.ts';
import type { Tournament } from '../../protocol/api.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Clock, Settings } from '../../protocol/values.ts';
import type { Ending } from '../match/referee.ts';
import type { Entrant } from '../runner/entrants.ts';
import { runJobs } from '../runner/jobs.ts';
import { Runner } from '../runner/runner.ts';
import type { Store } from '../store/store.ts';
import type { Slot } from '../store/tournaments.ts';
import { roundRobin } from './round-robin.ts';
import { readTournament } from './stored.ts';

export interface TournamentPlan {
  id: string;
  game: Game;
  /** With distinct names. */
  entrants: readonly Entrant[];
  settings: Settings;
  clock: Clock;
  seed: string;
  /** Matches in each meeting. */
  games: number;
  /** Matches at once. */
  jobs: number;
  startupMs: number | null;
}

export interface TournamentWatcher {
  signal?: AbortSignal;
  onStart?(scheduled: number): void;
  /** Called for each try, aborted ones too. */
  onMatch?(ending: Ending): void;
}

/** As many matches at once as leaves a core to each bot, since every seat may be thinking at the same time. */
export function defaultJobs(seats: number, cores: number = availableParallelism()): number {
  return Math.max(1, Math.floor(cores / seats));
}

/** Refuses a tournament of `count` bots that is too small or too large. */
export function checkField(count: number, games: number): void {
  if (count < 2 || count > limits.tournamentBots) {
    throw new Refusal(`a tournament takes 2 to ${limits.tournamentBots} bots, not ${count}`);
  }
  const matches = (games * count * (count - 1)) / 2;
  if (matches > limits.tournamentMatches) {
    throw new Refusal(`that would be ${matches} matches, and the limit is ${limits.tournamentMatches}; lower --games`);
  }
}

/** Plays a round robin. It comes back `interrupted` if it was stopped, or if some match was aborted on every try. */
export async function playTournament(
  store: Store,
  plan: TournamentPlan,
  watcher: TournamentWatcher = {},
): Promise<Tournament> {
  const { id, game, entrants, settings, clock, seed, startupMs } = plan;
  const { signal } = watcher;
  const schedule = roundRobin(entrants.length, plan.games);
  const bots = entrants.map(({ name, hash }) => ({ name, hash }));
  const startedAt = new Date().toISOString();
  store.tournaments.create(
    { id, game: game.id, format: 'round-robin', bots, settings, clock, startedAt },
    seed,
    schedule,
  );
  watcher.onStart?.(schedule.length);

  const runner = new Runner({ game, startupMs, signal });
  let finished = 0;

  async function playSlot(number: number): Promise<void> {
    const slot = schedule[number] as Slot;
    const seated = slot.bots.map((index) => entrants[index] as Entrant);
    for (let attempt = 1; attempt <= limits.triesPerMatch && !signal?.aborted; attempt++) {
      // Each try has its own dice, because those of an aborted one can be read in its gamelog.
      const own = deriveSeed(seed, `slot ${number}, try ${attempt}`);
      const seeds = matchSeeds(own, seated.length, deriveSeed(seed, `layout ${slot.layout}`));
      const match = { settings, clock, seeds, slot: { tournament: id, number } };
      const ending = await runner.play(seated, match, store.writer.newLog());
      watcher.onMatch?.(ending);
      if (ending.summary.status !== 'finished') continue;
      finished++;
      return;
    }
  }

  try {
    await runJobs({ count: schedule.length, jobs: plan.jobs, signal }, playSlot);
  } finally {
    await runner.close();
    store.tournaments.close(id, finished === schedule.length ? 'finished' : 'interrupted');
  }
  return readTournament(store, id);
}
