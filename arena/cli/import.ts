import { bundledGames, gameOf } from '../../games/catalog.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Settings } from '../../protocol/values.ts';
import { readMatches, storeMatches } from '../records/import.ts';
import { resultRow } from '../records/results.ts';
import { columns } from './columns.ts';
import type { OutputFlags } from './flags.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';
import { verdict } from './verdict.ts';
import { withStore } from './with-store.ts';

export async function importFile(file: string, flags: OutputFlags & { game?: string; set?: Settings }): Promise<void> {
  const warn = (line: string): void => tell(`warning: ${printableLine(line)}`);
  const logs = await readMatches(file, { games: bundledGames, game: flags.game, settings: flags.set, warn });
  const stored = await withStore(flags.db, { create: true }, (store) => storeMatches(store, logs));

  if (flags.json) sayJson(stored.map(({ summary }) => summary));
  else {
    const rows = logs.map((log, index) => [
      stored[index]?.summary.id ?? '',
      log.players.map(({ name }) => name).join(' vs '),
      resultRow(log, gameOf(log))['Total Moves'] ?? log.turns,
      verdict(log, gameOf(log)),
    ]);
    say(columns([['Match', 'Players', 'Moves', 'Result'], ...rows], [0, 1, 3]));
  }
  const added = stored.filter((match) => match.added).length;
  const known = added < stored.length ? `, and ${stored.length - added} had been imported before` : '';
  tell(`Imported ${plural(added, 'match', 'matches')}${known}.`);
  tell(`Replay: ${commandLine(['replay', stored[0]?.summary.id ?? ''], flags.db)}`);
}
