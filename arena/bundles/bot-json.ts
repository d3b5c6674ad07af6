import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Manifest, readManifest } from '../runner/manifest.ts';
import { hasLeftOutName } from './belongings.ts';
import { type BotFile, byPath } from './bundle.ts';
import { checkPaths, shown, sizeText, tooLarge } from './paths.ts';

/** The files that the runner starts with no build. */
export function isScript(name: string): boolean {
  return /\.(py|[cm]?js|m?ts)$/i.test(name);
}

export function isCompiled(name: string): boolean {
  return /\.(c|cc|cpp|java|kt|rs|go|cs)$/i.test(name);
}

export const usualScripts = ['bot.ts', 'bot.js', 'bot.py'];

export function checkManifestSize(bytes: number): void {
  if (bytes > limits.manifestBytes) throw tooLarge(`bot.json is larger than ${sizeText(limits.manifestBytes)}`);
}

/** By the runner's own reader, which takes a file. */
export function manifestOf(bytes: Uint8Array): Manifest {
  checkManifestSize(bytes.length);
  const scratch = mkdtempSync(join(tmpdir(), 'matchyard-manifest-'));
  try {
    writeFileSync(join(scratch, 'bot.json'), bytes);
    return readManifest(join(scratch, 'bot.json'));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message) : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The bot.json that `matchyard new bot` would write for this script. */
export function manifestFileFor(script: string): BotFile {
  return { path: 'bot.json', bytes: Buffer.from(`{ "command": [${JSON.stringify(script)}] }\n`), executable: false };
}

/** The script to start, in a folder with these files and no bot.json. */
export function obviousScript(paths: readonly string[]): string {
  const names = paths.filter((path) => !path.includes('/'));
  const misnamed = names.find((name) => /^bot\.json(\.txt|\.json)?$/i.test(name));
  if (misnamed !== undefined) throw new Refusal(`the bot has no bot.json; rename ${shown(misnamed)} to that`);
  const usual = usualScripts.filter((name) => names.includes(name));
  // A bot.js beside a bot.ts was compiled from it.
  const scripts =
    usual.length > 0 ? usual.filter((name) => name !== 'bot.js' || usual[0] === name) : names.filter(isScript);
  const [first] = scripts;
  // Beside compiled code, a script of another name is more likely a tool.
  const sure = usual.length > 0 || !names.some(isCompiled);
  if (first !== undefined && scripts.length === 1 && sure) return first;
  const [only = ''] = paths;
  if (paths.length === 1 && /\.(zip|tar|t?gz|rar|7z)$/i.test(only)) {
    throw new Refusal(`all that it holds is another archive, ${shown(only)}; send that one, or the bot's own folder`);
  }
  const example =
    first === undefined || !sure
      ? '{"build": ["g++", "-o", ".build/bot", "bot.cpp"], "command": [".build/bot"]}'
      : `{"command": [${shown(first)}]}`;
  throw new Refusal(`the bot has no bot.json to say how it is started; add one like ${example}`);
}

/** The file of the bot that a command starts, if it starts one. A bare name is a script, or else a system's program. */
function fileRunBy([program = '']: readonly string[]): string | undefined {
  const own = program.includes('/') ? !program.startsWith('/') : isScript(program);
  return own ? posix.normalize(program).normalize('NFC') : undefined;
}

/** The script that the runner will start, if it is one. */
export function scriptOf({ command }: Manifest): string | undefined {
  return command[0]?.includes('/') ? undefined : fileRunBy(command);
}

/**
 * A bot's files in order, with a bot.json if they have none and need no telling. `given` is the one that they have. What
 * it starts by its path is made executable, since Windows and many archivers keep no modes.
 */
export function completed(
  found: readonly BotFile[],
  given: Manifest | undefined,
): { files: BotFile[]; manifest: Manifest } {
  const paths = found.map(({ path }) => path);
  if (paths.length === 0) throw new Refusal('it holds no files of a bot; hidden files and folders are left out');
  const script = given ? undefined : obviousScript(paths);
  const manifest = given ?? { command: [script ?? ''], build: [], outputs: [] };
  const started = fileRunBy(manifest.command);
  if (started !== undefined && manifest.build.length === 0 && !paths.includes(started)) {
    const like = paths.find((path) => path.toLowerCase() === started.toLowerCase());
    const why = hasLeftOutName(started)
      ? 'which is left out of a bot; add a "build" that makes it, or move it'
      : undefined;
    const hint = like === undefined ? '' : `; capitals count, and it has ${shown(like)}`;
    throw new Refusal(
      `the command in bot.json runs ${shown(started)}, ${why ?? `and the bot has no such file${hint}`}`,
    );
  }
  const programs = [manifest.command, ...manifest.build].filter(([program]) => program?.includes('/')).map(fileRunBy);
  const files = [...found, ...(script === undefined ? [] : [manifestFileFor(script)])]
    .map((file) => (programs.includes(file.path) ? { ...file, executable: true } : file))
    .sort(byPath);
  checkPaths(files.map(({ path }) => path));
  return { files, manifest };
}
