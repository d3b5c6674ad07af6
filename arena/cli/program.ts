import { Command, Option } from 'commander';
import { limits } from '../../protocol/limits.ts';
import { defaultPort } from '../../protocol/options.ts';
import { version } from '../installation.ts';
import { languages } from '../scaffold/languages.ts';
import { addBackupCommand } from './backup-command.ts';
import { clockFlags, dbFlag, filled, gameFlag, integer, jobsFlag, jsonFlag, playFlags, setFlag } from './flags.ts';
import { redisFlag } from './redis-flag.ts';
import { sandboxFlags } from './sandbox-flags.ts';
import { addSubmitCommand } from './submit-command.ts';
import { compareFlags, tournamentFlags } from './tournament-flags.ts';
import { addWorkerCommand } from './worker-command.ts';

const aboutBots = `
A game is an id, or the folder of a game of your own. A bot is a house bot
(random, starter, mcts, mcts:ms=500), a .ts, .js or .py file, or a folder with a
bot.json. Write name=bot to name it.`;

const portFlag = (about: string): Option => new Option('--port <number>', about).argParser(integer(0, 65_535));

/** The flags that were typed, and the database. A file or a stored tournament has its say on the others. */
function given<Flags>(command: Command): Flags {
  const typed = ([flag]: [string, unknown]): boolean => flag === 'db' || command.getOptionValueSource(flag) === 'cli';
  return Object.fromEntries(Object.entries(command.opts()).filter(typed)) as Flags;
}

/** The command line. Each command is loaded only when it runs, so none pays for another's imports. */
export function program(): Command {
  const root = new Command('matchyard').description('An arena for game-playing bots.').version(version).exitOverride();
  function add(usage: string, about: string, options: Option[], parent: Command = root): Command {
    return options.reduce((command, option) => command.addOption(option), parent.command(usage).description(about));
  }

  const create = add('new', 'write a bot or a game that works at once', []);
  const botFlags = [
    new Option('--game <game>', "its game's id, or that game's folder"),
    new Option('--language <language>', 'what it is written in').choices(languages).default('typescript'),
    jsonFlag(),
  ];
  add('bot <dir>', 'write a bot', botFlags, create).action(async (dir, flags) =>
    (await import('./new.ts')).newBot(dir, flags),
  );
  const gameFlags = [new Option('--id <id>', "the game's id (default: the folder's name)"), jsonFlag()];
  add('game <dir>', 'write a small game, with a board and a test', gameFlags, create).action(async (dir, flags) =>
    (await import('./new.ts')).newGame(dir, flags),
  );

  add('link <dir>', 'point a TypeScript bot or a game from another machine at this Matchyard', []).action(async (dir) =>
    (await import('./link.ts')).link(dir),
  );

  add('serve', 'run the match server and the visualizer', [
    portFlag('the port; 0 picks a free one').default(defaultPort),
    new Option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network')
      .default('127.0.0.1')
      .argParser(filled),
    new Option('--allow-host <name...>', 'further names that the server answers to'),
    new Option('--trust-proxy', "take each client's address from the proxy in front, for rate limits"),
    new Option('--contest <file>', 'host the contest that this JSON or YAML describes')
      .argParser(filled)
      .conflicts(['demo', 'game', 'clock', 'turnLimit']),
    redisFlag("hand a contest's matches to workers, through this Redis").conflicts('jobs'),
    jobsFlag('one core for each bot of a contest'),
    new Option('--no-sandbox', 'run uploaded code with your own rights'),
    new Option('--new-token', "revoke the organiser's token, and print a new one"),
    new Option('--allow-changed', "go on with a contest although its settings, clock or game's version have changed"),
    new Option('--demo', 'on an empty database, play a short tournament of house bots in each game'),
    gameFlag('also host the game in this folder'),
    ...clockFlags(),
    new Option('--rejoin-wait <seconds>', 'how long bots have to rejoin after a restart; 0 aborts matches at a stop')
      .default(limits.rejoinMs / 1000)
      .argParser(integer(0, limits.clockMs / 1000)),
    new Option('--log-level <level>', 'what is logged on stderr')
      .choices(['error', 'warn', 'info', 'debug'])
      .default('warn'),
    dbFlag(),
    jsonFlag(),
  ]).action(async (flags) => (await import('./serve.ts')).serve(flags));

  add('match <game> <bots...>', 'play one match', [
    ...playFlags(),
    ...sandboxFlags(),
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
    gameFlag(),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (target, flags) => (await import('./replay.ts')).replay(target, flags));

  add('rerun <id|file|last> [bot]', 'feed a bot what a seat saw in a stored match, and say where it differs', [
    new Option('--seat <seat>', "its number, its colour or its bot's name (default: the seat that this bot had)"),
    new Option('--turn <number>', "the last turn to feed (default: the seat's last)").argParser(integer(0, 2 ** 31)),
    new Option('--debug', 'stop in that turn, under a debugger'),
    new Option('--debug-port <number>', "the port of Node's debugger").default(9229).argParser(integer(1, 65_535)),
    new Option('--save <file>', 'write the position of that turn, for a unit test').argParser(filled),
    new Option('--quiet', "leave out the bot's output before that turn"),
    gameFlag(),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ])
    .addHelpText('after', '\nIt exits with 0 if the bot plays as the seat did, and with 3 if it differs or fails.')
    .action(async (target, bot, flags) => (await import('./rerun.ts')).rerun(target, bot, flags));

  add('verify [id|file]', 'play stored matches again through the rules (default: all)', [
    gameFlag(),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (target, flags) => (await import('./verify.ts')).verify(target, flags));

  add('games [id]', 'list the games, or show one with its settings', [
    new Option('--schema', 'print the JSON Schemas of its settings, view, action and event'),
    new Option('--python', 'print its types as a module of the Python SDK').conflicts(['schema', 'json']),
    jsonFlag(),
  ]).action(async (id, flags) => (await import('./games.ts')).games(id, flags));

  add('export <id>', "write a match's gamelog, offline replay or transcript, or a tournament's results", [
    new Option(
      '--format <format>',
      'json, unless --out names a table or a page; standings is for a tournament',
    ).choices(['json', 'html', 'transcript', 'csv', 'standings']),
    new Option('--out <file>', 'where to write (default: stdout)').argParser(filled),
    gameFlag(),
    dbFlag(),
  ]).action(async (id, flags) => (await import('./export.ts')).exportMatch(id, flags));

  add('import <file>', 'store a gamelog, transcripts, or a table of results (CSV, TSV or .xlsx)', [
    new Option(
      '--game <game>',
      "the game of the transcripts (default: told from their notation), or an added game's folder",
    ),
    setFlag(),
    dbFlag(),
    jsonFlag(),
  ]).action(async (file, flags) => (await import('./import.ts')).importFile(file, flags));

  addSubmitCommand(root);
  addWorkerCommand(root);
  addBackupCommand(root);

  return root;
}
