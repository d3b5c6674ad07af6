import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { belongsIn, hasLeftOutName, isWithheld } from './belongings.ts';
import { completed, isScript, manifestFileFor, manifestOf, obviousScript, usualScripts } from './bot-json.ts';
import type { BotFile } from './bundle.ts';
import { entriesOf, filesInFolder, listingOf } from './folder-files.ts';
import { withImports } from './imported-files.ts';
import { withPackages } from './imported-packages.ts';
import { shown } from './paths.ts';
import { follow, Reach } from './reach.ts';

type Folders = readonly string[] | 'anywhere';

function collectFile(path: string, real: string, folders: Folders): BotFile[] {
  const [home, name] = [dirname(real), basename(real)];
  if (!isScript(name)) throw new Refusal('a bot is a .ts, .js or .py file, or a folder with a bot.json');
  const beside = follow(dirname(resolve(path)))?.real ?? home;
  if (folders !== 'anywhere' && real !== join(beside, basename(path)) && !new Reach(beside, folders).allows(real)) {
    throw new Refusal(`${shown(basename(path))} is a link that leads out of its folder; name the file itself`);
  }
  const reach = new Reach(home, folders);
  const script = { real, file: { ...reach.read(real, name), executable: false } };
  const files = withPackages(withImports([script], home, reach, true), reach).map(({ file }) => file);
  const manifest = { command: [script.file.path], build: [], outputs: [] };
  return completed([...files, manifestFileFor(script.file.path)], manifest).files;
}

/** Before anything is read, since the wrong folder may be a whole home folder. */
function checkIsBot(home: string): void {
  const entries = entriesOf(home, '.').filter(({ name }) => !hasLeftOutName(name));
  const names = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  const inner = entries.find((entry) => entry.isDirectory() && follow(join(home, entry.name, 'bot.json')));
  if (inner && !usualScripts.some((name) => names.includes(name))) {
    throw new Refusal(`the folder has no bot.json; name the bot's own folder, such as ${shown(inner.name)} in it`);
  }
  obviousScript(names);
}

function collectFolder(home: string, folders: Folders, withheld?: (path: string) => void): BotFile[] {
  const reach = new Reach(home, folders);
  const [botJson] = filesInFolder(home, '', reach, (path) => path === 'bot.json');
  if (!botJson) checkIsBot(home);
  const manifest = botJson && manifestOf(botJson.file.bytes);
  const belongs = belongsIn(listingOf(home), manifest);
  const own = filesInFolder(home, '', reach, (path) => {
    if (belongs(path)) return true;
    if (isWithheld(basename(path))) withheld?.(path);
    return false;
  });
  const files = withPackages(withImports(own, home, reach, false), reach).map(({ file }) => file);
  return completed(files, manifest).files;
}

/**
 * A bot's file or folder as files that run on any machine, with a bot.json at their top. What it imports or links to
 * outside itself is brought in only from within the folders in `reach`. `withheld` is told of each database or secret that
 * is left out.
 */
export function collectBot(path: string, reach: Folders, withheld?: (path: string) => void): BotFile[] {
  const target = path === '' ? undefined : follow(path);
  if (!target) throw new Refusal(`there is no bot at ${path}`);
  const { real, stat } = target;
  return stat.isDirectory() ? collectFolder(real, reach, withheld) : collectFile(path, real, reach);
}
