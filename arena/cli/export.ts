import { findGame, gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { changedSettings } from '../../games/kit/settings.ts';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printable } from '../../protocol/text.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { replayFile } from '../records/replay-file.ts';
import { eventsOf, resultRow, resultsText } from '../records/results.ts';
import { standingsText } from '../records/standings.ts';
import { writeUserFile } from '../records/user-file.ts';
import type { Store } from '../store/store.ts';
import { type GameFlag, knownGames } from './known-games.ts';
import { checkOutput } from './outputs.ts';
import { tell } from './terminal.ts';
import { withStore } from './with-store.ts';

interface ExportFlags extends GameFlag {
  db: string;
  format?: 'json' | 'html' | 'transcript' | 'csv' | 'standings';
  out?: string;
}

export function resultsOf(
  store: Store,
  matches: readonly Summary[],
  file: string | undefined,
  games: readonly Game[],
): string {
  return resultsText(
    matches.map((match) => resultRow(store.matches.gamelog(match.id), gameOf(match, games))),
    file,
  );
}

function transcriptOf(log: Gamelog, games: readonly Game[]): string {
  const game = findGame(log.game, games);
  if (!game.transcript) throw new Refusal(`${game.title} has no transcripts; use --format json`);
  if (log.forfeits.length > 0) tell('note: a transcript holds only moves, so the forfeit is left out');
  if (Object.keys(changedSettings(game, log.settings)).length > 0) {
    tell(
      `note: a transcript holds no settings; give these with --set when you import it: ${JSON.stringify(log.settings)}`,
    );
  }
  return `${game.transcript.write(eventsOf(log))}\n`;
}

async function tournamentText(store: Store, id: string, flags: ExportFlags): Promise<string> {
  const { format, out } = flags;
  if (format === 'html') throw new Refusal(`${id} is a tournament, and a page replays one match; give a match's id`);
  if (format === 'transcript') throw new Refusal(`${id} is a tournament; its transcripts are in --format csv`);
  if (format === 'csv') {
    const games = await knownGames(store, flags, store.tournaments.get(id).game);
    return resultsOf(store, [...store.matches.results(id).values()], out, games);
  }
  const tournament = (await import('../tournament/stored.ts')).readTournament(store, id);
  return format === 'standings' ? standingsText(tournament, out) : `${JSON.stringify(tournament)}\n`;
}

async function pageOf(log: Gamelog, games: readonly LoadedGame[]): Promise<string> {
  // A board from another version of the rules is worth trying: the page falls back on the state.
  const versions = games.filter(({ id }) => id === log.game);
  const game = versions.find(({ version }) => version === log.gameVersion) ?? versions[0];
  if (!game) tell(`note: ${log.game} is not known here, so the page has no board; give its folder with --game`);
  const folder = game?.folder;
  return replayFile(log, folder && (await (await import('../game-folders/page.ts')).pageModule(folder)));
}

function formatFor(file = ''): ExportFlags['format'] {
  return /\.[ct]sv$/i.test(file) ? 'csv' : /\.html?$/i.test(file) ? 'html' : 'json';
}

async function contentOf(store: Store, id: string, flags: ExportFlags): Promise<string> {
  const { out } = flags;
  const format = flags.format ?? formatFor(out);
  if (store.tournaments.has(id) && !store.matches.has(id)) return tournamentText(store, id, { ...flags, format });
  const log = store.matches.gamelog(id);
  if (log.status === 'running') throw new Refusal(`match ${id} is still running; export it once it has ended`);
  if (format === 'standings') throw new Refusal(`${id} is a match, and only a tournament has standings`);
  if (format === 'json') return `${JSON.stringify(log)}\n`;
  const games = await knownGames(store, flags, log.game);
  if (format === 'html') return pageOf(log, games);
  return format === 'csv' ? resultsOf(store, [log], out, games) : transcriptOf(log, games);
}

export async function exportMatch(id: string, flags: ExportFlags): Promise<void> {
  const text = await withStore(flags.db, { create: false, reading: true }, (store) => contentOf(store, id, flags));
  if (flags.out === undefined) process.stdout.write(process.stdout.isTTY ? printable(text) : text);
  else {
    checkOutput('--out', flags.out, flags.db);
    writeUserFile(flags.out, text);
  }
}
