import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledGames } from '../../games/catalog.ts';
import { Refusal, rethrowAt, unknownName } from '../../protocol/refusal.ts';
import { stackOf } from '../../sdk/stack.ts';
import { isFile } from '../records/user-file.ts';
import { checkedGame } from './shape.ts';
import type { LoadedGame } from './source.ts';

export function isGameFolder(folder: string): boolean {
  return isFile(join(folder, 'game.ts'));
}

/** The file and the export that bots and pages take the rules from. A rules.ts spares them the schemas. */
export function rulesIn(folder: string): { file: string; name: string } {
  return isFile(join(folder, 'rules.ts')) ? { file: 'rules.ts', name: 'rules' } : { file: 'game.ts', name: 'game' };
}

async function importGame(folder: string): Promise<unknown> {
  const { js } = await (await import('./bundle.ts')).bundle(folder, "export * from './game.ts';", 'arena');
  process.setSourceMapsEnabled(true);
  // Node applies a source map only to a file, and with it stacks name the game's own lines.
  const scratch = mkdtempSync(join(tmpdir(), 'matchyard-game-'));
  try {
    writeFileSync(join(scratch, 'game.mjs'), js);
    return (await import(pathToFileURL(join(scratch, 'game.mjs')).href)).game;
  } catch (error) {
    throw new Refusal(stackOf(error));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Runs the code in a game's folder. `shown` is what to call the folder in a refusal. */
export async function loadFolder(path: string, shown: string = path): Promise<LoadedGame> {
  if (!isGameFolder(path)) {
    const inside = isFile(path) && isGameFolder(dirname(path)) ? `; name its folder, ${dirname(shown)}` : '';
    throw new Refusal(`${shown} ${existsSync(path) ? 'is no folder with a game.ts' : 'does not exist'}${inside}`);
  }
  const folder = realpathSync(path);
  const game = await importGame(folder).then(checkedGame).catch(rethrowAt(shown));
  return { ...game, folder };
}

/** A game as a command names it: by a bundled game's id, or by the path of a folder from `base`. */
export async function loadGame(given: string, base: string = process.cwd()): Promise<LoadedGame> {
  const [bundled, path] = [bundledGames.find(({ id }) => id === given), resolve(base, given)];
  if (bundled) return bundled;
  if (given !== '' && (isGameFolder(path) || /[/\\]/.test(given))) return loadFolder(path, given);
  const ids = bundledGames.map(({ id }) => id);
  const problem = unknownName('game', given, ids);
  throw new Refusal(problem.endsWith('?') ? problem : `${problem}, or give a folder with a game.ts`, 'unknown-game');
}
