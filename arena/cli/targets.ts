import type { Game } from '../../games/kit/game.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import { readMatches } from '../records/import.ts';
import { isFile } from '../records/user-file.ts';
import type { ReadFlags } from './flags.ts';
import { tell } from './terminal.ts';

/** Whether an `id|file` argument is a file: there is one by that name, or it reads like the name of one. */
export function namesFile(target: string): boolean {
  return /[/\\]|\.(json|[ct]sv|txt|xlsx|gz)$/i.test(target) || isFile(target);
}

export function matchesIn(file: string, { set }: ReadFlags, games: readonly Game[], game?: string): Promise<Gamelog[]> {
  const warn = (line: string): void => tell(`warning: ${printableLine(line)}`);
  return readMatches(file, { games, game, settings: set, warn });
}
