import { InvalidArgumentError, Option } from 'commander';
import { limits } from '../../protocol/limits.ts';
import { defaultClock, formatClock, parseClock, parseSeconds, parseSettings } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Sprt } from '../../protocol/tournament.ts';
import type { Clock, Settings } from '../../protocol/values.ts';

export const defaultDatabase = 'matchyard.db';

export const usualSprt: Sprt = { model: 'logistic', elo0: 0, elo1: 30, alpha: 0.05, beta: 0.05 };
export const usualMaxPairs = 5000;

export interface OutputFlags {
  db: string;
  json?: boolean;
}

/** Of a command that can read transcripts. */
export interface ReadFlags extends OutputFlags {
  set?: Settings;
}

export interface ClockFlags {
  clock: Clock;
  turnLimit?: number;
}

export interface PlayFlags extends ReadFlags, ClockFlags {
  seed?: string;
  startup?: number;
}

/** Lets commander name the flag in front of our reason. */
function parser<T>(parse: (text: string, previous: T | undefined) => T): (text: string, previous: T) => T {
  return (text, previous) => {
    try {
      return parse(text, previous);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export function integer(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export function filled(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export const dbFlag = (): Option =>
  new Option('--db <file>', 'the database').default(defaultDatabase).argParser(filled);

export const jobsFlag = (usual: string): Option =>
  new Option('--jobs <number>', `matches at once (default: ${usual})`).argParser(integer(1, limits.jobs));

export const gameFlag = (about = 'the folder of an added game'): Option =>
  new Option('--game <folder>', `${about} (repeatable)`).argParser((folder, before: string[] = []) => [
    ...before,
    filled(folder),
  ]);

export const jsonFlag = (): Option => new Option('--json', 'print one JSON document on stdout, and all else on stderr');

export const setFlag = (): Option =>
  new Option('--set <key=value>', 'a setting of the game (repeatable)').argParser(
    parser<Settings>((pair, before) => ({ ...before, ...parseSettings([pair]) })),
  );

export const clockFlags = (): Option[] => [
  new Option('--clock <bank+increment>', 'seconds for the match and for each turn, or "off"')
    .default(defaultClock, formatClock(defaultClock))
    .argParser(parser(parseClock)),
  new Option('--turn-limit <seconds>', 'the most that one turn may take').argParser(parser(parseSeconds)),
];

export const playFlags = (): Option[] => [
  new Option('--seed <text>', 'the same seed and bots give the same matches (default: random)'),
  setFlag(),
  ...clockFlags(),
  new Option(
    '--startup <seconds>',
    `time for a bot to start, off the clock (default: ${limits.startupMs / 1000})`,
  ).argParser(parser(parseSeconds)),
  jsonFlag(),
];

export function clockOf({ clock, turnLimit }: ClockFlags): Clock {
  return { ...clock, turnMs: turnLimit ?? null };
}

/** With no clock at all there is no limit on start-up either, because a breakpoint may be on the first line. */
export function startupOf({ clock, turnLimit, startup }: Omit<PlayFlags, 'db'>): number | null {
  return startup ?? (clock.bankMs === null && turnLimit === undefined ? null : limits.startupMs);
}
