import { basename, join, relative, resolve } from 'node:path';
import { Refusal, within } from '../../protocol/refusal.ts';
import { printableLine } from '../../protocol/text.ts';
import { houseBots } from '../../sdk/bots/house.ts';
import { loadGame } from '../game-folders/load.ts';
import { checkGameId } from '../game-folders/shape.ts';
import { type LoadedGame, ruleBookOf } from '../game-folders/source.ts';
import { packagePath } from '../installation.ts';
import { botFiles, fileToEdit } from '../scaffold/bot.ts';
import { claimFolder, linkPackages, pathFrom, writeFiles } from '../scaffold/folder.ts';
import { gameFiles, gamePackages, idFromName } from '../scaffold/game.ts';
import type { BotLanguage } from '../scaffold/languages.ts';
import { gameArgument, pathArgument } from './known-games.ts';
import { commandLine, indented, say, sayJson, shellWords, tell } from './terminal.ts';

type Steps = [command: string, purpose: string][];

const guides: Record<BotLanguage, string> = { typescript: 'sdk', python: 'python', cpp: 'protocol', java: 'protocol' };

function stepsText(steps: Steps): string {
  const width = Math.max(...steps.map(([command]) => command.length));
  return steps.map(([command, purpose]) => `${command.padEnd(width)}  # ${purpose}`).join('\n');
}

function botSteps(game: LoadedGame, folder: string): Steps {
  const [id, bot] = [gameArgument(game), pathArgument(folder)];
  const rival = houseBots(game.id).has('starter') ? 'starter' : 'mcts';
  const field = (count: number, other: string): string[] => [id, bot, ...Array(count).fill(other)];
  const { min, max } = game.seats;
  const measure: Steps[number] =
    min <= 2 && max >= 2
      ? [commandLine(['compare', ...field(1, 'random')]), 'after an edit: is it better than random?']
      : [commandLine(['balance', ...field(1, 'random'), '--seats', `${min}`]), 'after an edit: how often does it win?'];
  return [
    [commandLine(['match', ...field(Math.min(Math.max(min, 2), max) - 1, rival)]), 'play one match'],
    [commandLine(['replay']), 'watch it, with your notes'],
    measure,
  ];
}

function botReadme(game: LoadedGame, language: BotLanguage, folder: string): string {
  const link = (title: string, path: string): string => `[${title}](<${pathFrom(folder, path)}>)`;
  const here = relative(folder, process.cwd());
  const place = here === '' ? 'this folder' : here === '..' ? 'the folder above this one' : `\`${here}\``;
  return `# A bot for ${printableLine(game.title)}

Edit \`${fileToEdit[language]}\`. Run these in ${place}:

\`\`\`sh
${stepsText(botSteps(game, folder))}
\`\`\`

- ${link('The rule book', ruleBookOf(game))} has the views, actions and events.
- ${link('The tutorial', packagePath('docs/first-bot.md'))} goes from here to a strong bot, and shows how to debug it.
- ${link('The reference', packagePath(`docs/${guides[language]}.md`))} has all that a bot can do.
${language === 'typescript' ? '\nOn another machine, run `matchyard link` on this folder, so that your editor finds the SDK.\n' : ''}`;
}

function announce(story: string, steps: Steps, warning: string | undefined, json: object | undefined): void {
  if (warning) tell(`warning: ${warning}`);
  (json ? tell : say)(`${printableLine(story)}\n\n${indented(stepsText(steps))}`);
  if (json) sayJson(json);
}

export async function newBot(
  path: string,
  flags: { game?: string; language: BotLanguage; json?: boolean },
): Promise<void> {
  if (flags.game === undefined) throw new Refusal('give its game with --game; "matchyard games" lists them');
  const [game, { language }] = [await loadGame(flags.game), flags];
  const folder = claimFolder(path);
  writeFiles(folder, { ...botFiles(game, language, folder), 'README.md': botReadme(game, language, folder) });
  const warning = language === 'typescript' ? linkPackages(folder) : undefined;
  const edit = join(path, fileToEdit[language]);
  const json = flags.json ? { folder, game: game.id, language, edit: resolve(edit) } : undefined;
  announce(`Wrote a bot for ${game.title}. The file to edit is ${edit}`, botSteps(game, folder), warning, json);
}

export function newGame(path: string, flags: { id?: string; json?: boolean }): void {
  const id = flags.id ?? idFromName(basename(resolve(path)));
  within(flags.id === undefined ? 'name the folder otherwise, or give --id' : '--id', () => checkGameId(id));
  const folder = claimFolder(path);
  writeFiles(folder, gameFiles(id, folder));
  const game = pathArgument(folder);
  const steps: Steps = [
    [commandLine(['match', game, 'mcts', 'random', '--open']), 'play it, and watch'],
    [shellWords(['npx', 'tsx', '--test', join(game, 'game.test.ts')]), 'check it after each edit'],
    [commandLine(['new', 'bot', `${id}-bot`, '--game', game]), 'write a bot for it'],
  ];
  const json = flags.json ? { folder, game: id } : undefined;
  announce(
    `Wrote the game ${id}. Its rules are in ${join(path, 'rules.ts')}`,
    steps,
    linkPackages(folder, gamePackages),
    json,
  );
}
