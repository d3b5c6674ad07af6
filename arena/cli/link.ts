import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseObject } from '../../protocol/json.ts';
import { limits } from '../../protocol/limits.ts';
import { isRecord } from '../../protocol/patch.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printableLine } from '../../protocol/text.ts';
import { packagePath } from '../installation.ts';
import { decodeText, isFile, readUserFile, writeUserFile } from '../records/user-file.ts';
import { linkPackages, pathFrom } from '../scaffold/folder.ts';
import { gamePackages } from '../scaffold/game.ts';
import { say } from './terminal.ts';

/** Points a TypeScript bot's or a game's folder at this Matchyard, as `new` did on the machine that it came from. */
export function link(path: string): void {
  const file = join(path, 'package.json');
  const manifest = isFile(file) ? parseObject(decodeText(readUserFile(file)), file, limits.nesting) : {};
  const wanted = manifest.devDependencies;
  if (!isRecord(wanted) || !String(wanted.matchyard).startsWith('file:')) {
    throw new Refusal(
      `${path} is not a TypeScript bot or a game that "matchyard new" wrote; no other folder needs a link`,
    );
  }
  const folder = realpathSync(path);
  const problem = linkPackages(
    folder,
    gamePackages.filter((name) => name in wanted),
  );
  wanted.matchyard = `file:${pathFrom(folder, packagePath())}`;
  writeUserFile(file, `${JSON.stringify(manifest, null, 2)}\n`);
  if (problem) throw new Refusal(problem);
  say(printableLine(`${path} now uses the Matchyard in ${packagePath()}`));
}
