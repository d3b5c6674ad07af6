import { findGame } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import { looksLikeGamelog } from '../../protocol/gamelog-file.ts';
import { limits } from '../../protocol/limits.ts';
import { parseGamelog } from '../../protocol/parse.ts';
import { diff } from '../../protocol/patch.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { quote, wellFormed } from '../../protocol/text.ts';
import type { Settings } from '../../protocol/values.ts';
import type { Store } from '../store/store.ts';
import { gamelogsOfRows, transcriptColumn } from './result-rows.ts';
import { playerColumn } from './results.ts';
import { type Row, rowsBelowHeader, splitRows } from './table.ts';
import { contentId, gamelogOf, type Notation, packed } from './transcripts.ts';
import { decodeText, gunzipped, readUserFile } from './user-file.ts';

export interface ReadOptions {
  games: readonly Game[];
  /** Of the transcripts. By default it is told from their notation. */
  game?: string;
  settings?: Settings;
  warn(line: string): void;
}

const whatWeRead = `give a gamelog (JSON), a transcript, or a table with a "${transcriptColumn}" column in its header`;

function notationFor(sample: string, { games, game: id, settings = {} }: ReadOptions): Notation {
  const word = /\S+/.exec(sample)?.[0];
  const opens = ({ transcript }: Game): boolean => Boolean(word === undefined ? transcript : transcript?.opens(word));
  const game = id === undefined ? games.find(opens) : findGame(id, games);
  if (!game) throw new Refusal(`no game has a transcript that starts with ${quote(word)}; ${whatWeRead}`);
  if (!game.transcript) throw new Refusal(`${game.title} has no transcripts; import its gamelogs instead`);
  return { game, transcript: game.transcript, settings: resolveSettings(game, settings, game.seats.min) };
}

function checkCount(count: number): void {
  if (count > limits.importedMatches) throw new Refusal(`it has more than ${limits.importedMatches} rows; split it`);
}

function fromTable(rows: Row[], options: ReadOptions): Gamelog[] {
  const texts = rows.map((row) => row.cell(transcriptColumn));
  const known = (text: string): boolean =>
    options.games.some(({ transcript }) => transcript?.opens(text.split(/\s/, 1)[0] ?? ''));
  const notation = notationFor(texts.find(known) ?? '', options);
  return gamelogsOfRows(rows, notation, options.warn);
}

/** Transcripts alone. Each starts on a new line, and runs on until its game is decided or a line is blank. */
function fromLines(lines: string[], options: ReadOptions): Gamelog[] {
  checkCount(lines.length);
  const first = lines.find((line) => line !== '');
  if (first === undefined) return [];
  const notation = notationFor(first, options);
  const names = Array.from({ length: notation.game.seats.min }, (_, seat) => playerColumn(seat));
  const texts: string[] = [];
  let text = '';
  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    text += ` ${line}`;
    const { over } = within(`line ${index + 1}`, () => notation.transcript.read(text, notation.settings));
    const next = /\S+/.exec(lines[index + 1] ?? '')?.[0];
    if (next !== undefined && !(over && notation.transcript.opens(next))) continue;
    texts.push(text);
    text = '';
  }
  return texts.map((text) => packed(gamelogOf(notation, { text, names, durationMs: null, forfeits: [] })));
}

function fromSheets(sheets: { name?: string; rows: string[][] }[], options: ReadOptions): Gamelog[] {
  const tables = sheets.flatMap(({ name, rows }) => {
    const table = rowsBelowHeader(rows, transcriptColumn);
    return table ? [{ name, table }] : [];
  });
  if (tables.length === 0)
    return fromLines(
      sheets.flatMap(({ rows }) => rows.map((cells) => cells.join(' ').trim())),
      options,
    );
  checkCount(tables.reduce((sum, { table }) => sum + table.length, 0));
  return tables.flatMap(({ name, table }) =>
    name === undefined ? fromTable(table, options) : within(`sheet ${quote(name)}`, () => fromTable(table, options)),
  );
}

function fromText(text: string, options: ReadOptions): Gamelog[] {
  if (text.includes('\0')) throw new Refusal(`it is not text that can be read; ${whatWeRead}, saved as UTF-8 or .xlsx`);
  if (!looksLikeGamelog(text)) return fromSheets([{ rows: splitRows(text, transcriptColumn) }], options);
  const log = parseGamelog(text);
  if (log.status === 'running')
    throw new Refusal('this gamelog was saved while its match was running; export it again');
  return [log];
}

/** The matches in a file: a gamelog, transcripts, or a table of results, gzipped or not. Refuses the file if any of them is bad. */
export async function readMatches(file: string, options: ReadOptions): Promise<Gamelog[]> {
  const saved = readUserFile(file);
  const bytes = within(file, () => gunzipped(saved));
  const zipped = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const sheets = zipped ? await (await import('./workbook.ts')).readWorkbook(bytes) : undefined;
  const logs = within(file, () => (sheets ? fromSheets(sheets, options) : fromText(decodeText(bytes), options)));
  if (logs.length === 0) throw new Refusal(`${file} holds no match; ${whatWeRead}`);
  return logs;
}

/** Stores the matches that the database lacks, all or none. One whose id is held by another match gets a new id. */
export function storeMatches(store: Store, logs: readonly Gamelog[]): { summary: Summary; added: boolean }[] {
  const story = ({ game, players, result, firstView, frames }: Gamelog): unknown => ({
    game,
    players,
    result,
    firstView,
    frames,
  });
  const ids = new Set<string>();
  const copies = new Map<string, number>();
  const placed = logs.map((given) => {
    // Spreading it would unpack its frames, and keep them.
    const log = Object.defineProperties({} as Gamelog, Object.getOwnPropertyDescriptors(given));
    log.players = given.players.map((player) => ({ ...player, name: wellFormed(player.name) }));
    const taken = (id: string): boolean =>
      ids.has(id) || (store.matches.has(id) && diff(story(store.matches.gamelog(id)), story(log)).length > 0);
    let { id } = log;
    // Deterministic bots can play one match twice, and a table that lists it twice means two matches.
    while (taken(id)) {
      copies.set(log.id, (copies.get(log.id) ?? 1) + 1);
      id = contentId([log.id, copies.get(log.id)]);
    }
    ids.add(id);
    return { log: Object.assign(log, { id }), added: !store.matches.has(id) };
  });
  store.writer.insert(placed.filter(({ added }) => added).map(({ log }) => log));
  return placed.map(({ log, added }) => ({ summary: store.matches.summary(log.id), added }));
}
