import { parseArgs } from 'node:util';
import { parseClock, parseSeconds, parseSettings } from '../protocol/options.ts';
import { messageOf, Refusal, within } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';
import type { ConnectOptions } from './remote.ts';

export const usage = `Plays on a Matchyard server. Give its address; the default is http://127.0.0.1:8080.

  --opponent BOT        play a house bot: random, starter or mcts (repeat it for more seats)
  --room NAME           meet other bots in this room (default: the game's lobby)
  --password TEXT       the room's password
  --token TOKEN         your team's token, on a contest's server
  --name NAME           the name to play under (default: the file's name, or its folder's)
  --seat N              ask for this seat, from 0
  --seats N             how many seats the match has
  --set KEY=VALUE       a setting of the game (repeatable)
  --clock BANK+INC|off  in seconds, such as 10+0.1
  --seed TEXT           against house bots: the same seed gives the same match
  --matches N           play this many, one after another (default: 1)
  --patience SECONDS    how long to wait for a server that has gone away (default: 300)`;

const one = { type: 'string' } as const;
const many = { type: 'string', multiple: true } as const;
const options = {
  server: one,
  room: one,
  password: one,
  token: one,
  name: one,
  seat: one,
  seats: one,
  clock: one,
  seed: one,
  matches: one,
  patience: one,
  opponent: many,
  set: many,
  help: { type: 'boolean', short: 'h' },
} as const;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Refusal(`${quote(text)} is not a whole number`);
  return Number(text);
}

function split(args: string[]): ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Refusal(`${messageOf(error).split('. To specify')[0]}; see --help`);
  }
}

/** Reads the command line of a bot that is run by itself. */
export function readArguments(args: string[]): { help: boolean; matches: number; options: ConnectOptions } {
  const { values, positionals } = split(args);
  if (positionals.length > 1) throw new Refusal(`give one server address, not ${quote(positionals)}; see --help`);
  function read<T>(
    flag: 'seat' | 'seats' | 'clock' | 'matches' | 'patience',
    parse: (text: string) => T,
  ): T | undefined {
    const text = values[flag];
    return text === undefined ? undefined : within(`--${flag}`, () => parse(text));
  }
  const { name, room, password, seed, token, opponent: opponents } = values;
  return {
    help: values.help ?? false,
    matches: read('matches', wholeNumber) ?? 1,
    options: {
      server: positionals[0] ?? values.server,
      name,
      room,
      password,
      token,
      seed,
      opponents,
      seat: read('seat', wholeNumber),
      seats: read('seats', wholeNumber),
      clock: read('clock', parseClock),
      patienceMs: read('patience', parseSeconds),
      settings: values.set && parseSettings(values.set),
    },
  };
}
