import { bundledGames } from '../../games/catalog.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { isGameFolder, loadFolder, loadGame } from '../game-folders/load.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { pathFrom } from '../scaffold/folder.ts';
import type { Store } from '../store/store.ts';
import { tell } from './terminal.ts';

export interface GameFlag {
  /** Ids or folders. */
  game?: string[];
}

/** The bundled games, and those of `--game`. */
export async function givenGames({ game: given = [] }: GameFlag): Promise<LoadedGame[]> {
  const games: LoadedGame[] = [...bundledGames];
  for (const source of given) {
    const game = await loadGame(source);
    const twin = games.find(({ id }) => id === game.id);
    if (!twin) games.push(game);
    else if (twin.folder !== game.folder) throw new Refusal(`${twin.folder} and ${game.folder} both hold ${game.id}`);
  }
  return games;
}

/** The same, and those that the database has played from folders that are still there: all, or those of one id. */
export async function knownGames(store: Store, flags: GameFlag, id?: string): Promise<LoadedGame[]> {
  const games = await givenGames(flags);
  for (const { folder, ...played } of store.gameFolders.list(id)) {
    const held = (game: LoadedGame): boolean =>
      game.folder === folder || (game.id === played.id && game.version === played.version);
    if (games.some(held) || !isGameFolder(folder)) continue;
    try {
      games.push(await loadFolder(folder));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(`warning: ${error.message}`);
    }
  }
  return games;
}

/** Why a match cannot be played again by the games at hand. */
export function lacking({ game, gameVersion }: Summary): string {
  const remedy = bundledGames.some(({ id }) => id === game) ? '' : '; give its folder with --game';
  return `it needs version ${gameVersion} of ${game}, which this Matchyard lacks${remedy}`;
}

/** For a match that does not verify. A folder's rules can change under one version, as a bundled game's do not. */
export function changedHint({ folder }: LoadedGame): string {
  return folder === undefined ? '' : ` (if those in ${pathArgument(folder)} have changed, give the old with --game)`;
}

/** What to type for a folder, from the current one. It cannot be taken for an id, a house bot or a flag. */
export function pathArgument(folder: string): string {
  return pathFrom(process.cwd(), folder);
}

export function gameArgument({ id, folder }: LoadedGame): string {
  return folder === undefined ? id : pathArgument(folder);
}
