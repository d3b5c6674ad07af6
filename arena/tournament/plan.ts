import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findGame } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Clock, Settings } from '../../protocol/values.ts';
import { type Entrant, entrantAt } from '../runner/entrants.ts';
import type { Habits, StoredTournament } from '../store/tournaments.ts';
import type { Structure } from './meetings.ts';

/** All that is settled before a tournament starts. */
export interface TournamentPlan {
  id: string;
  game: Game;
  /** With distinct names, top seed first. */
  entrants: readonly Entrant[];
  structure: Structure;
  settings: Settings;
  clock: Clock;
  seed: string;
  startupMs: number | null;
  habits?: Habits;
}

/** A plan's bots, as they are stored. */
export function fieldOf({
  game,
  entrants,
  startupMs,
  habits = {},
}: TournamentPlan): Pick<StoredTournament, 'bots' | 'launch'> {
  return {
    bots: entrants.map(({ name, hash }) => ({ name, hash })),
    launch: {
      gameVersion: game.version,
      startupMs,
      habits,
      bots: entrants.map(({ source, base }) => ({ source, base })),
    },
  };
}

/**
 * The plan of a stored tournament, with its bots as they are now, and the names of those whose files have changed. A
 * bot that is no longer where it was is looked for under the current folder, in case the whole contest was moved.
 */
export function storedPlan(stored: StoredTournament): { plan: TournamentPlan; changed: string[] } {
  const { id, structure, settings, clock, seed, launch, bots } = stored;
  const game = findGame(stored.game);
  if (!launch) throw new Refusal(`tournament ${id} was stored without the paths of its bots, so it cannot be resumed`);
  if (launch.gameVersion !== game.version) {
    throw new Refusal(
      `tournament ${id} began under version ${launch.gameVersion} of ${game.title}, and this Matchyard has version ${game.version}`,
    );
  }
  const entrants = launch.bots.map(({ source, base }, index) => {
    const [name, moved] = [bots[index]?.name, !existsSync(resolve(base, source))];
    return within(`bot ${quote(name)}`, () => entrantAt(source, name, game.id, moved ? process.cwd() : base));
  });
  const changed = entrants.filter(({ hash }, index) => hash !== bots[index]?.hash).map(({ name }) => name);
  return { plan: { id, game, entrants, structure, settings, clock, seed, startupMs: launch.startupMs }, changed };
}
