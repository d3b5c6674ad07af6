import { sdkBot } from './bots.ts';
import { cliJson, exported } from './cli.ts';
import { scratch } from './scratch.ts';

/** A bot that plays by its seed. `turn` runs once it has picked. */
export const randomBot = (turn = '') => sdkBot({ turn: `const pick = random.pick(legal); ${turn}; return pick;` });

/** A folder with these files, in which the first has played Volcanoes against `random`. */
export async function played(files: Record<string, string>, ...flags: string[]) {
  const folder = scratch(files);
  const { id } = await cliJson(folder, 'match', 'volcanoes', Object.keys(files)[0], 'random', '--seed', 'r', ...flags);
  return { folder, id, log: await exported(folder, id) };
}
