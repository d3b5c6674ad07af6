import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, extname, join, normalize, parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Type } from '@sinclair/typebox';
import { limits } from '../../protocol/limits.ts';
import { parseObject } from '../../protocol/parse.ts';
import { Refusal, unknownName, within } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { fitted } from '../../protocol/validator.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { packagePath } from '../installation.ts';
import { decodeText, readUserFile } from '../records/user-file.ts';
import { fingerprint } from './fingerprint.ts';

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
  hash: string;
}

type Launch = Pick<Entrant, 'name' | 'kind' | 'command' | 'cwd' | 'hash'>;

const Manifest = Type.Object({ command: Type.Array(Type.String({ pattern: '^[^\\u0000]*$' }), { minItems: 1 }) });

function commandFor(file: string): string[] {
  const preload = ['--import', pathToFileURL(packagePath('dist/arena/runner/preload.js')).href];
  const extension = extname(file).toLowerCase();
  if (extension === '.py') return ['python3', '-u', file];
  if (/^\.[cm]?js$/.test(extension)) return [process.execPath, ...preload, file];
  if (!/^\.m?ts$/.test(extension)) {
    throw new Refusal('a bot is a .ts, .js or .py file, or a folder with a bot.json that gives its command');
  }
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm')).href;
  return [process.execPath, ...preload, '--import', tsx, file];
}

function fromFolder(folder: string): Launch {
  const file = join(folder, 'bot.json');
  if (!existsSync(file)) {
    const script = ['bot.ts', 'bot.js', 'bot.py'].find((name) => existsSync(join(folder, name)));
    const advice = script ? `name its ${script} instead, or add` : 'add';
    throw new Refusal(`the folder has no bot.json; ${advice} one like {"command": ["./bot"]}`);
  }
  const manifest = parseObject(decodeText(readUserFile(file)), 'bot.json', limits.nesting);
  if (typeof manifest.command === 'string') {
    throw new Refusal('the command in bot.json must be a list, like ["python3", "bot.py"], because no shell runs it');
  }
  const { command } = fitted(Manifest, manifest, 'bot.json');
  if (command[0] === '') throw new Refusal('the command in bot.json names no program');
  return { name: basename(folder), kind: 'folder', command, cwd: folder, hash: fingerprint(folder) };
}

function launchOf(bot: string, game: string, base: string): Launch {
  const house = [...houseBots(game).keys()];
  if (house.includes(bot)) {
    const main = packagePath('dist/sdk/bots/main.js');
    return { name: bot, kind: 'house', command: [process.execPath, main, bot], hash: fingerprint(main) };
  }
  const path = resolve(base, bot);
  if (bot === '' || !existsSync(path)) {
    if (bot.includes('*'))
      throw new Refusal(`there is no bot at ${bot}; only a shell expands a *, and only if it finds files`);
    if (/[./\\]/.test(bot)) throw new Refusal(`there is no bot at ${bot}`);
    throw new Refusal(`${unknownName('bot', bot, house)} (a bot of your own is a path, like ./bot.ts)`);
  }
  return within(bot, () =>
    statSync(path).isDirectory()
      ? fromFolder(path)
      : {
          name: basename(path, extname(path)),
          kind: 'file',
          command: commandFor(path),
          cwd: base,
          hash: fingerprint(path),
        },
  );
}

/** A house bot, or the bot at a path from `base`. A file runs in that folder. */
export function entrantAt(source: string, name: string | undefined, game: string, base: string): Entrant {
  const launch = launchOf(source, game, base);
  return {
    ...launch,
    name: name ?? (launch.name.slice(0, limits.nameLength) || 'bot'),
    named: name !== undefined,
    source,
    base,
  };
}

/** Reads a bot as the command line gives it: a house bot or a path, with an optional `name=` in front. */
export function resolveEntrant(argument: string, game: string, base = process.cwd()): Entrant {
  const [, name, bot = argument] = existsSync(resolve(base, argument)) ? [] : (/^([^=]*)=(.*)$/s.exec(argument) ?? []);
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
  return join(dir, stem).slice(-limits.nameLength);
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
    for (let copy = 2; taken.has(name); copy++) name = `${base.slice(0, limits.nameLength - 4)}-${copy}`;
    taken.add(name);
    return { ...entrant, name };
  });
}
