import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { findGame } from '../../games/catalog.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Clock, Settings } from '../../protocol/values.ts';
import { isGameFolder, loadFolder } from '../game-folders/load.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { type Entrant, entrantAt } from '../runner/entrants.ts';
import { fingerprint } from '../runner/fingerprint.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';
import type { Habits, Launch, StoredTournament } from '../store/tournaments.ts';
import type { Structure } from './meetings.ts';

/** All that is settled before a tournament starts. */
export interface TournamentPlan {
  id: string;
  game: LoadedGame;
  /** With distinct names, top seed first. */
  entrants: readonly Entrant[];
  structure: Structure;
  settings: Settings;
  clock: Clock;
  seed: string;
  startupMs: number | null;
  sandbox?: SandboxLimits;
  habits?: Habits;
}

function addedOf({ folder }: LoadedGame): Launch['added'] {
  return folder === undefined ? undefined : { folder, hash: fingerprint(join(folder, 'game.ts')) };
}

/** A plan's bots, as they are stored. */
export function fieldOf({
  game,
  entrants,
  startupMs,
  sandbox,
  habits = {},
}: TournamentPlan): Pick<StoredTournament, 'bots' | 'launch'> {
  return {
    bots: entrants.map(({ name, hash }) => ({ name, hash })),
    launch: {
      gameVersion: game.version,
      added: addedOf(game),
      startupMs,
      sandbox,
      habits,
      bots: entrants.map(({ source, base }) => ({ source, base })),
    },
  };
}

async function gameIn({ game: id, launch }: StoredTournament): Promise<LoadedGame> {
  if (!launch?.added) return findGame(id);
  const { folder } = launch.added;
  const moved = resolve(relative(launch.bots[0]?.base ?? '', folder));
  const game = await loadFolder(!isGameFolder(folder) && isGameFolder(moved) ? moved : folder);
  if (game.id !== id) throw new Refusal(`${game.folder} now holds ${game.id}, and not ${id}`);
  return game;
}

/**
 * The plan of a stored tournament, with its bots as they are now, and the names of those whose files have changed. A
 * bot or a game that is no longer where it was is looked for under the current folder, in case the whole contest was moved.
 */
export async function storedPlan(
  stored: StoredTournament,
): Promise<{ plan: TournamentPlan; changed: string[]; rulesChanged: boolean }> {
  const { id, structure, settings, clock, seed, launch, bots } = stored;
  const game = await gameIn(stored);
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
  const { startupMs, sandbox } = launch;
  const plan = { id, game, entrants, structure, settings, clock, seed, startupMs, sandbox };
  return { plan, changed, rulesChanged: addedOf(game)?.hash !== launch.added?.hash };
}
