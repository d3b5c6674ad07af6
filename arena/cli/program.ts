import { Command, Option } from 'commander';
import { limits } from '../../protocol/limits.ts';
import { defaultPort } from '../../protocol/options.ts';
import { version } from '../installation.ts';
import { clockFlags, dbFlag, filled, integer, jobsFlag, jsonFlag, playFlags, setFlag } from './flags.ts';
import { compareFlags, tournamentFlags } from './tournament-flags.ts';

const aboutBots = `
A bot is a house bot (random, starter), a .ts, .js or .py file, or a folder with
a bot.json. Write name=bot to name it.`;

const portFlag = (about: string): Option => new Option('--port <number>', about).argParser(integer(0, 65_535));

/** The flags that were typed, and the database. A file or a stored tournament has its say on the others. */
function given<Flags>(command: Command): Flags {
  const typed = ([flag]: [string, unknown]): boolean => flag === 'db' || command.getOptionValueSource(flag) === 'cli';
  return Object.fromEntries(Object.entries(command.opts()).filter(typed)) as Flags;
}

/** The command line. Each command is loaded only when it runs, so none pays for another's imports. */
export function program(): Command {
  const root = new Command('matchyard').description('An arena for game-playing bots.').version(version).exitOverride();
  function add(usage: string, about: string, options: Option[]): Command {
    return options.reduce((command, option) => command.addOption(option), root.command(usage).description(about));
  }

  add('serve', 'run the match server and the visualizer', [
    portFlag('the port; 0 picks a free one').default(defaultPort),
    new Option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network')
      .default('127.0.0.1')
      .argParser(filled),
    new Option('--allow-host <name...>', 'further names that the server answers to'),
    new Option('--demo', 'on an empty database, play a short tournament of house bots in each game'),
    ...clockFlags(),
    new Option('--log-level <level>', 'what is logged on stderr')
      .choices(['error', 'warn', 'info', 'debug'])
      .default('warn'),
    dbFlag(),
    jsonFlag(),
  ]).action(async (flags) => (await import('./serve.ts')).serve(flags));

  add('match <game> <bots...>', 'play one match', [
    ...playFlags(),
    new Option('--quiet', "leave out the bots' output, but for the last lines of one that forfeits"),
    new Option('--open', 'then open the replay in a browser'),
    dbFlag(),
  ])
    .addHelpText('after', aboutBots)
    .action(async (game, bots, flags) => (await import('./match.ts')).match(game, bots, flags));

  add('tournament [game] [bots...]', 'play a round robin, a Swiss, an elimination or a gauntlet', tournamentFlags())
    .addHelpText('after', `${aboutBots} List the top seed first.`)
    .action(async (game, bots, _, command) => (await import('./tournament.ts')).tournament(game, bots, given(command)));

  add('compare [game] [new] [old]', 'find out whether a new bot is better than an old one', compareFlags())
    .addHelpText(
      'after',
      `${aboutBots}\n\nIt exits with 0 if the new bot is better, 3 if it is not, and 4 if undecided.`,
    )
    .action(async (game, newer, older, _, command) =>
      (await import('./compare.ts')).compare(game, [newer, older], given(command)),
    );

  add('balance <game> [bots...]', 'measure a game by self-play (default: starter in every seat)', [
    new Option('--matches <number>', 'how many to play').default(400).argParser(integer(1, limits.balanceMatches)),
    new Option('--seats <number>', 'seats at the table (default: one for each bot)').argParser(
      integer(1, limits.seats),
    ),
    jobsFlag('one core for each match of house bots, or else for each bot'),
    ...playFlags(),
  ])
    .addHelpText('after', aboutBots)
    .action(async (game, bots, flags) => (await import('./balance.ts')).balance(game, bots, flags));

  add('replay [id|file]', 'watch a match in a browser (default: the newest)', [
    portFlag(`the port (default: ${defaultPort}, or a free one)`),
    new Option('--no-open', 'only print the address'),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (target, flags) => (await import('./replay.ts')).replay(target, flags));

  add('verify [id|file]', 'play stored matches again through the rules (default: all)', [
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (target, flags) => (await import('./verify.ts')).verify(target, flags));

  add('games [id]', 'list the games, or show one with its settings', [jsonFlag()]).action(async (id, flags) =>
    (await import('./games.ts')).games(id, flags),
  );

  add('export <id>', "write a match's gamelog or transcript, or a tournament's results", [
    new Option('--format <format>', 'json, unless --out names a table; standings is for a tournament').choices([
      'json',
      'transcript',
      'csv',
      'standings',
    ]),
    new Option('--out <file>', 'where to write (default: stdout)').argParser(filled),
    dbFlag(),
  ]).action(async (id, flags) => (await import('./export.ts')).exportMatch(id, flags));

  add('import <file>', 'store a gamelog, transcripts, or a table of results (CSV, TSV or .xlsx)', [
    new Option('--game <id>', 'the game of the transcripts (default: told from their notation)'),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (file, flags) => (await import('./import.ts')).importFile(file, flags));

  return root;
}
