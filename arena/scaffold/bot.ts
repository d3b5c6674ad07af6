import { join } from 'node:path';
import { fastChance } from '../../games/kit/chance.ts';
import { isResult } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { printableLine, shorten } from '../../protocol/text.ts';
import { rulesIn } from '../game-folders/load.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { pythonModule, pythonModuleName } from '../python/module.ts';
import { type Files, filesIn, pathFrom, projectFiles } from './folder.ts';
import type { BotLanguage } from './languages.ts';

export const fileToEdit: Record<BotLanguage, string> = {
  typescript: 'bot.ts',
  python: 'bot.py',
  cpp: 'bot.cpp',
  java: 'Bot.java',
};

/** The templates are working bots for this game, which gives way to the one asked for. */
const modelGame = /volcanoes/g;

function exampleAction(game: LoadedGame): string {
  const [seats, chance] = [game.seats.min, fastChance('example')];
  const state = game.setup(resolveSettings(game, {}, seats), seats, chance, chance);
  const status = game.status(state);
  const actions = isResult(status) ? [] : game.legal(state, status.toAct[0] ?? 0).map((it) => JSON.stringify(it));
  return printableLine(shorten(actions.find((text) => text.includes(',')) ?? actions[0] ?? '{}', 80));
}

function typescriptFiles(game: LoadedGame, folder: string): Files {
  const { 'bot.ts': source = '', ...rest } = filesIn('sdk/templates/typescript');
  const own = game.folder === undefined ? undefined : rulesIn(game.folder);
  const name = own?.name ?? game.id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const from = own ? pathFrom(folder, join(game.folder ?? '', own.file)) : `matchyard/games/${game.id}`;
  const imported = `import { ${name === 'game' ? name : `${name} as game`} } from '${from.replace(/['\\]/g, '\\$&')}';`;
  const bot = source.replace(/^.*\n/, () => `${imported}\n`).replace(/\{"tile":"N07"\}/, () => exampleAction(game));
  return { ...rest, ...projectFiles(folder), 'bot.ts': bot, '.gitignore': 'node_modules/\n*.db*\n' };
}

/** The SDK is copied in, so that an editor finds it and the folder runs wherever it is sent. */
function pythonFiles(game: LoadedGame): Files {
  const module = pythonModuleName(game.id);
  const { 'bot.py': source = '', ...rest } = filesIn('sdk/templates/python');
  const wanted = (path: string): boolean => !/^(games|boards)\/[a-z]/.test(path) || path.endsWith(`/${module}.py`);
  const sdk = Object.entries(filesIn('sdk/python/matchyard', wanted)).map(([path, text]) => [
    `matchyard/${path}`,
    text,
  ]);
  return {
    ...rest,
    ...Object.fromEntries(sdk),
    [`matchyard/games/${module}.py`]: pythonModule(game),
    'bot.py': source.replace(modelGame, module),
    '.gitignore': '__pycache__/\n*.db*\n',
  };
}

/** A bot that plays at once. `folder` is where it will be, as a real path. */
export function botFiles(game: LoadedGame, language: BotLanguage, folder: string): Files {
  if (language === 'typescript') return typescriptFiles(game, folder);
  if (language === 'python') return pythonFiles(game);
  return { ...filesIn(`sdk/templates/${language}`), '.gitignore': '.build/\n*.db*\n' };
}
