import { existsSync, statSync } from 'node:fs';
import { basename, extname, join, normalize, parse, resolve } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal, unknownName, within } from '../../protocol/refusal.ts';
import { quote, wellFormed } from '../../protocol/text.ts';
import { houseBotNames, isHouseBot } from '../../sdk/bots/house.ts';
import { namesMcts } from '../../sdk/bots/mcts.ts';
import { packagePath } from '../installation.ts';
import { isFile } from '../records/user-file.ts';
import { fingerprint } from './fingerprint.ts';
import { houseHash } from './house-hash.ts';
import { type Manifest, readManifest } from './manifest.ts';
import { type Language, type Loaders, scriptCommand } from './scripts.ts';

/** A bot that the runner can start. */
export interface Entrant {
  name: string;
  kind: 'house' | 'file' | 'folder';
  /** Whether the user chose the name. */
  named: boolean;
  /** The house bot's name, or the path, as it was given. */
  source: string;
  /** The folder that a relative path starts from. */
  base: string;
  /** A program and its arguments. No shell ever sees them. */
  command: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** Of a file that we run ourselves. */
  language?: Language;
  /** Of a folder. */
  manifest?: Manifest;
  hash: string;
  /** Of an upload, whose folder holds these files and no others. */
  bundle?: { hash: string; read(): Buffer };
  /** Why it gives up its seat without being started, to follow its name in a sentence. */
  barred?: string;
}

type Launch = Omit<Entrant, 'named' | 'source' | 'base'>;

function fromFile(file: string, cwd: string): Launch {
  const script = scriptCommand(file);
  if (!script) throw new Refusal('a bot is a .ts, .js or .py file, or a folder with a bot.json that gives its command');
  return { name: basename(file, extname(file)), kind: 'file', ...script, cwd, hash: fingerprint(file) };
}

/** A command that starts with the bare name of a script in the folder runs it as a file would be run. */
export function commandIn(
  folder: string,
  [program = '', ...args]: string[],
  loaders?: Loaders,
): Pick<Launch, 'command' | 'language'> {
  const script = program === basename(program) ? scriptCommand(join(folder, program), loaders) : undefined;
  return { ...script, command: [...(script?.command ?? [program]), ...args] };
}

function fromFolder(folder: string): Launch {
  const file = join(folder, 'bot.json');
  if (!existsSync(file)) {
    const script = ['bot.ts', 'bot.js', 'bot.py'].find((name) => existsSync(join(folder, name)));
    const advice = script ? `name its ${script} instead, or add` : 'add';
    throw new Refusal(`the folder has no bot.json; ${advice} one like {"command": ["${script ?? './bot'}"]}`);
  }
  const manifest = readManifest(file);
  const [program = ''] = manifest.command;
  const launch = commandIn(folder, manifest.command);
  if (launch.language && manifest.build.length === 0 && !isFile(join(folder, program))) {
    throw new Refusal(`the command in bot.json runs ${quote(program)}, and the folder has no such file`);
  }
  const hash = fingerprint(folder, manifest.outputs);
  return {
    name: basename(folder),
    kind: 'folder',
    ...launch,
    cwd: folder,
    manifest,
    hash,
  };
}

function launchOf(bot: string, game: string, base: string): Launch {
  const path = resolve(base, bot);
  // A folder of the user's own that is named mcts is theirs.
  if (isHouseBot(game, bot) && !(bot === 'mcts' && isFile(join(path, 'bot.json')))) {
    const command = [process.execPath, packagePath('dist/arena/runner/house-process.js'), bot];
    return { name: bot, kind: 'house', command, language: 'node', hash: houseHash(namesMcts(bot)) };
  }
  if (bot === '' || !existsSync(path)) {
    if (bot.includes('*'))
      throw new Refusal(`there is no bot at ${bot}; only a shell expands a *, and only if it finds files`);
    if (/[./\\]/.test(bot)) throw new Refusal(`there is no bot at ${bot}`);
    throw new Refusal(`${unknownName('bot', bot, houseBotNames(game))} (a bot of your own is a path, like ./bot.ts)`);
  }
  return within(bot, () => (statSync(path).isDirectory() ? fromFolder(path) : fromFile(path, base)));
}

/** A house bot, or the bot at a path from `base`. A file runs in that folder. */
export function entrantAt(source: string, name: string | undefined, game: string, base: string): Entrant {
  const launch = launchOf(source, game, base);
  return {
    ...launch,
    name: wellFormed(name ?? (launch.name.slice(0, limits.nameLength) || 'bot')),
    named: name !== undefined,
    source,
    base,
  };
}

/** Reads a bot as the command line gives it: a house bot or a path, with an optional `name=` in front. */
export function resolveEntrant(argument: string, game: string, base = process.cwd()): Entrant {
  const unnamed = argument.startsWith('mcts:') || existsSync(resolve(base, argument));
  const [, name, bot = argument] = unnamed ? [] : (/^([^=]*)=(.*)$/s.exec(argument) ?? []);
  if (name !== undefined && (name === '' || name.length > limits.nameLength)) {
    throw new Refusal(`the name in ${quote(argument)} must have 1 to ${limits.nameLength} characters`);
  }
  return entrantAt(bot, name, game, base);
}

/** Whether a bot's files are no longer as they were when it was read. */
export function hasChanged({ source, base, hash }: Entrant, game: string): boolean {
  try {
    return launchOf(source, game, base).hash !== hash;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** Different files of one name, such as every team's bot.ts, go by their paths. */
function defaultName({ name, source }: Entrant, field: readonly Entrant[]): string {
  if (!field.some((other) => !other.named && other.name === name && other.source !== source)) return name;
  const { dir, name: stem } = parse(normalize(source));
  return wellFormed(join(dir, stem).slice(-limits.nameLength));
}

/** Gives each bot a name of its own. Names that the user chose are kept, and must differ. */
export function withDistinctNames(entrants: readonly Entrant[]): Entrant[] {
  const taken = new Set<string>();
  for (const { name } of entrants.filter(({ named }) => named)) {
    if (taken.has(name)) throw new Refusal(`two bots are named ${quote(name)}`);
    taken.add(name);
  }
  return entrants.map((entrant) => {
    if (entrant.named) return entrant;
    const base = defaultName(entrant, entrants);
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${wellFormed(base.slice(0, limits.nameLength - 4))}-${copy}`;
    taken.add(name);
    return { ...entrant, name };
  });
}
