import { Option } from 'commander';
import { formats, sprtModels } from '../../protocol/formats.ts';
import { limits } from '../../protocol/limits.ts';
import { dbFlag, decimal, filled, integer, jobsFlag, playFlags, usualMaxPairs, usualSprt } from './flags.ts';
import { redisFlag } from './redis-flag.ts';
import { sandboxFlags } from './sandbox-flags.ts';

const whole = (flag: string, about: string, least: number, most: number): Option =>
  new Option(`${flag} <number>`, about).argParser(integer(least, most));

const file = (flag: string, about: string): Option => new Option(`${flag} <file>`, about).argParser(filled);

const sittingFlags = (): Option[] => [
  jobsFlag('one core for each bot'),
  new Option('--id <name>', 'its id (default: random)'),
  new Option('--resume <id>', 'finish one that was stopped'),
  file('--csv', 'write a row for each match; tab-separated if the name ends in .tsv'),
  ...sandboxFlags(),
  redisFlag(),
];

export const tournamentFlags = (): Option[] => [
  new Option('--format <format>', 'how bots are paired').choices(formats).default('round-robin'),
  whole('--seats', 'bots in each match (default: 2)', 2, limits.seats),
  whole(
    '--games',
    'matches in a meeting, on one layout with seats rotated (default: one for each seat)',
    1,
    limits.tournamentMatches,
  ),
  whole(
    '--rounds',
    'rounds of a Swiss (default: log2 of the field), or how often a round robin or gauntlet is played (default: 1)',
    1,
    limits.tournamentMatches,
  ),
  whole('--lives', 'lost meetings that put a bot out of an elimination (default: 1)', 1, limits.lives),
  whole(
    '--tiebreaks',
    'the most extra sets of matches in a level elimination meeting (default: 2)',
    0,
    limits.tiebreaks,
  ),
  file('--config', 'read the game, the bots and these options from JSON or YAML'),
  new Option('--schema', 'print the JSON Schema of that file'),
  ...sittingFlags(),
  file('--standings', 'write the standings and the cross table, as CSV'),
  new Option('--allow-changed', "resume although a bot's files have changed"),
  new Option('--allow-broken', 'play on although a bot cannot start; it forfeits'),
  ...playFlags(),
  dbFlag(),
];

const elo = (name: 'elo0' | 'elo1', about: string): Option =>
  new Option(`--${name} <elo>`, about).default(usualSprt[name]).argParser(decimal(-limits.sprtElo, limits.sprtElo));

const risk = (name: 'alpha' | 'beta', about: string): Option =>
  new Option(`--${name} <chance>`, about).default(usualSprt[name]).argParser(decimal(0.0001, 0.4));

export const compareFlags = (): Option[] => [
  elo('elo0', 'the gain that counts as none'),
  elo('elo1', 'the gain that is worth finding; half of it takes four times the matches'),
  risk('alpha', 'the chance of a yes for a bot that gains only elo0'),
  risk('beta', 'the chance of a no for a bot that gains elo1'),
  new Option('--model <model>', 'the kind of Elo in elo0 and elo1').choices(sprtModels).default(usualSprt.model),
  whole('--max-pairs', 'give up after this many pairs of matches', 1, limits.tournamentMatches / 2).default(
    usualMaxPairs,
  ),
  ...sittingFlags(),
  ...playFlags(),
  dbFlag(),
];
