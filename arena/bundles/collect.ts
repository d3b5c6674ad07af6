import { basename, dirname } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { belongsIn } from './belongings.ts';
import { completed, isScript, manifestFileFor, manifestOf } from './bot-json.ts';
import type { BotFile } from './bundle.ts';
import { filesInFolder, listingOf } from './folder-files.ts';
import { withImports } from './imported-files.ts';
import { follow, Reach } from './reach.ts';

type Folders = readonly string[] | 'anywhere';

function collectFile(real: string, folders: Folders): BotFile[] {
  const [home, name] = [dirname(real), basename(real)];
  if (!isScript(name)) throw new Refusal('a bot is a .ts, .js or .py file, or a folder with a bot.json');
  const reach = new Reach(home, folders);
  const script = { real, file: { ...reach.read(real, name), executable: false } };
  const files = withImports([script], home, reach, true).map(({ file }) => file);
  const manifest = { command: [script.file.path], build: [], outputs: [] };
  return completed([...files, manifestFileFor(script.file.path)], manifest).files;
}

function collectFolder(home: string, folders: Folders): BotFile[] {
  const reach = new Reach(home, folders);
  const [botJson] = filesInFolder(home, '', reach, (path) => path === 'bot.json');
  const manifest = botJson && manifestOf(botJson.file.bytes);
  const own = filesInFolder(home, '', reach, belongsIn(listingOf(home), manifest));
  const files = withImports(own, home, reach, false).map(({ file }) => file);
  return completed(files, manifest).files;
}

/**
 * A bot's file or folder as files that run on any machine, with a bot.json at their top. What it imports or links to
 * outside itself is brought in only from within the folders in `reach`.
 */
export function collectBot(path: string, reach: readonly string[] | 'anywhere'): BotFile[] {
  const target = follow(path);
  if (!target) throw new Refusal(`there is no bot at ${path}`);
  return target.stat.isDirectory() ? collectFolder(target.real, reach) : collectFile(target.real, reach);
}
