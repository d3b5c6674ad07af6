import { bundledGames, gameOf } from '../../games/catalog.ts';
import { plural } from '../../protocol/text.ts';
import { loadGame } from '../game-folders/load.ts';
import { storeMatches } from '../records/import.ts';
import { resultRow } from '../records/results.ts';
import { columns } from './columns.ts';
import type { ReadFlags } from './flags.ts';
import { matchesIn } from './targets.ts';
import { commandLine, say, sayJson, tell } from './terminal.ts';
import { verdict } from './verdict.ts';
import { withStore } from './with-store.ts';

export async function importFile(file: string, flags: ReadFlags & { game?: string }): Promise<void> {
  const chosen = flags.game === undefined ? undefined : await loadGame(flags.game);
  const games = [...bundledGames, ...(chosen?.folder ? [chosen] : [])];
  const logs = await matchesIn(file, flags, games, chosen?.id);
  const stored = await withStore(flags.db, { create: true }, (store) => {
    if (chosen) store.gameFolders.remember(chosen);
    return storeMatches(store, logs);
  });

  if (flags.json) sayJson(stored.map(({ summary }) => summary));
  else {
    const rows = logs.map((log, index) => [
      stored[index]?.summary.id ?? '',
      log.players.map(({ name }) => name).join(' vs '),
      resultRow(log, gameOf(log, games))['Total Moves'] ?? log.turns,
      verdict(log, gameOf(log, games)),
    ]);
    say(columns([['Match', 'Players', 'Moves', 'Result'], ...rows], [0, 1, 3]));
  }
  const added = stored.filter((match) => match.added).length;
  const known = added < stored.length ? `, and ${stored.length - added} had been imported before` : '';
  tell(`Imported ${plural(added, 'match', 'matches')}${known}.`);
  tell(`Replay: ${commandLine(['replay', stored[0]?.summary.id ?? ''], flags.db)}`);
}
