import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundledGames } from '../../games/catalog.ts';
import { Refusal, rethrowAt, unknownName } from '../../protocol/refusal.ts';
import { stackOf } from '../../sdk/stack.ts';
import { isFile } from '../records/user-file.ts';
import { checkedGame } from './shape.ts';
import { importGame, type LoadedGame } from './source.ts';

export function isGameFolder(folder: string): boolean {
  return isFile(join(folder, 'game.ts'));
}

/** The file and the export that bots and pages take the rules from. A rules.ts spares them the schemas. */
export function rulesIn(folder: string): { file: string; name: string } {
  return isFile(join(folder, 'rules.ts')) ? { file: 'rules.ts', name: 'rules' } : { file: 'game.ts', name: 'game' };
}

const scratches: string[] = [];

function removeScratches(): void {
  for (const scratch of scratches) rmSync(scratch, { recursive: true, force: true });
}

/**
 * Bundles a game into a file that lasts as long as this process. Its threads and house bots import the same file, so an
 * edit of the folder cannot set them at odds with the referee.
 */
async function compile(folder: string): Promise<string> {
  const { js } = await (await import('./bundle.ts')).bundle(folder, "export * from './game.ts';", 'arena');
  const scratch = mkdtempSync(join(tmpdir(), 'matchyard-game-'));
  if (scratches.push(scratch) === 1) process.once('exit', removeScratches);
  writeFileSync(join(scratch, 'game.mjs'), js);
  return pathToFileURL(join(scratch, 'game.mjs')).href;
}

async function loadCompiled(folder: string): Promise<LoadedGame> {
  const module = await compile(folder);
  const game = await importGame(module).catch((error: unknown) => {
    throw new Refusal(stackOf(error));
  });
  return { ...checkedGame(game), folder, module };
}

/** Runs the code in a game's folder. `shown` is what to call the folder in a refusal. */
export async function loadFolder(path: string, shown: string = path): Promise<LoadedGame> {
  if (!isGameFolder(path)) {
    const inside = isFile(path) && isGameFolder(dirname(path)) ? `; name its folder, ${dirname(shown)}` : '';
    throw new Refusal(`${shown} ${existsSync(path) ? 'is no folder with a game.ts' : 'does not exist'}${inside}`);
  }
  return loadCompiled(realpathSync(path)).catch(rethrowAt(shown));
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
