import { existsSync, realpathSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Rules } from '../games/kit/game.ts';
import { limits } from '../protocol/limits.ts';
import { Refusal } from '../protocol/refusal.ts';
import { printable, printableLine } from '../protocol/text.ts';
import { readArguments, usage } from './arguments.ts';
import { type Bot, type End, type Hooks, hooksOf } from './bot.ts';
import { breakingAt } from './breakpoint.ts';
import { playLaunched, runnerPipe } from './launched.ts';
import { connect } from './remote.ts';
import { stackOf } from './stack.ts';

const log = (line: string): void => console.error(printableLine(line));

function verdict({ result, fault, seat }: End): string {
  if (!result) return `aborted: ${fault}`;
  const rank = result.ranks[seat] ?? 0;
  const shared = result.ranks.filter((other) => other === rank).length > 1;
  const last = result.ranks.every((other) => other <= rank);
  return `${rank === 1 ? (shared ? 'drew' : 'won') : last ? 'lost' : `ranked ${rank}`}: ${result.reason}`;
}

/** A bot goes by its folder where that has a bot.json, and otherwise by its file. */
function nameOf(file: string): string {
  const { dir, name } = parse(file);
  return ((existsSync(join(dir, 'bot.json')) && basename(dir)) || name).slice(0, limits.nameLength);
}

async function run(game: Rules, bot: Hooks): Promise<void> {
  const name = bot.name ?? nameOf(process.argv[1] ?? 'bot');
  const [pipe, breakTurn] = [runnerPipe(), process.env.MATCHYARD_BREAK_TURN];
  if (pipe) return playLaunched(pipe, game.id, name, breakTurn ? breakingAt(Number(breakTurn), bot) : bot);

  const { help, matches, options } = readArguments(process.argv.slice(2));
  if (help) return console.log(usage);
  for (let played = 0; played < matches; played++) {
    const end = await connect(game, bot, { ...options, name: options.name ?? name, waitForServer: played > 0, log });
    log(verdict(end));
    log(`replay: ${end.replay}`);
  }
}

/** Says why the bot stops, and exits with code 1 once that is written out. */
export function exitWith(error: unknown): void {
  const text = error instanceof Refusal ? `error: ${error.message}` : stackOf(error);
  process.stdout.write('', () => process.stderr.write(`${printable(text)}\n`, () => process.exit(1)));
}

/**
 * Makes this file a bot. Started by `matchyard match` or `tournament`, it plays there. Run by itself, it plays on
 * the server that its command line names (try `--help`).
 */
export function play<G extends Rules>(game: G, bot: NoInfer<Bot<G>>): void {
  run(game, hooksOf(bot)).catch(exitWith);
}

/** Whether a file was run, and not imported by a test: `if (isMain(import.meta)) play(game, bot)`. */
export function isMain({ url }: { url: string }): boolean {
  const [main = '', file] = [process.argv[1], fileURLToPath(url)];
  return [main, main + parse(file).ext].some((path) => existsSync(path) && realpathSync(path) === realpathSync(file));
}
