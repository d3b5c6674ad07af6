import { resolveSettings } from '../../games/kit/settings.ts';
import type { Forfeit, Gamelog } from '../../protocol/gamelog.ts';
import { parseObject } from '../../protocol/json.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { printableLine, quote, shorten } from '../../protocol/text.ts';
import { playerColumn, resultRow, seatWord, unguarded } from './results.ts';
import { columnKey, type Row, wholeNumber } from './table.ts';
import { gamelogOf, type Notation, packed } from './transcripts.ts';

export const transcriptColumn = 'Transcript';

const causes: [RegExp, Forfeit['cause'], string][] = [
  [/time/i, 'timeout', 'ran out of time'],
  [/illegal/i, 'illegal', 'made illegal moves'],
  [/crash|error/i, 'crash', 'crashed'],
  [/resign/i, 'resign', 'resigned'],
];

/** The Winner cell as we would write it; undefined if it is empty. */
function winnerOf(cell: string, names: string[], { game }: Notation): string | undefined {
  if (cell === '') return undefined;
  const key = columnKey(cell).replace(/^player/, '');
  if (['draw', 'tie', 'none', 'empty'].includes(key)) return 'Draw';
  const bySeat = names.findIndex((_, seat) =>
    [seatWord(seat), `${seat + 1}`, game.seatNames?.[seat] ?? seatWord(seat)].map(columnKey).includes(key),
  );
  const seat = bySeat >= 0 || names.indexOf(cell) !== names.lastIndexOf(cell) ? bySeat : names.indexOf(cell);
  if (seat < 0)
    throw new Refusal(`Winner must be ${names.map((_, at) => seatWord(at)).join(', ')} or Draw, not ${quote(cell)}`);
  return seatWord(seat);
}

function forfeitsOf(termination: string, winner: string | undefined, names: string[]): Forfeit[] {
  const [, cause, what] = causes.find(([pattern]) => pattern.test(termination)) ?? [];
  if (!cause || !winner) return [];
  return names.flatMap((name, seat) => (seatWord(seat) === winner ? [] : [{ seat, cause, detail: `${name} ${what}` }]));
}

function withSettings(notation: Notation, cell: string): Notation {
  if (cell === '') return notation;
  const given = { ...notation.settings, ...parseObject(cell, 'Settings', limits.nesting) };
  return { ...notation, settings: resolveSettings(notation.game, given, notation.game.seats.min) };
}

function checkCells(row: Row, names: string[], notation: Notation): void {
  const long = names.find((name) => name.length > limits.nameLength);
  if (long) throw new Refusal(`the name ${quote(long)} has more than ${limits.nameLength} characters`);
  winnerOf(unguarded(row.cell('Winner')), names, notation);
  notation.transcript.read(row.cell(transcriptColumn), withSettings(notation, row.cell('Settings')).settings);
}

function replayRow(row: Row, names: string[], notation: Notation, warn: (line: string) => void): Gamelog {
  const winner = winnerOf(unguarded(row.cell('Winner')), names, notation);
  const forfeits = forfeitsOf(row.cell('Termination'), winner, names);
  const durationMs = wholeNumber(row.cell('Total Milliseconds')) ?? null;
  const log = gamelogOf(withSettings(notation, row.cell('Settings')), {
    text: row.cell(transcriptColumn),
    names,
    durationMs,
    forfeits,
  });
  if (log.turns === 0) throw new Refusal('its Transcript is empty');

  const { Winner: played, ...others } = resultRow(log, notation.game);
  if (winner !== undefined && winner !== played) {
    const outcome = log.result ? `gives ${played} (${log.result.reason})` : 'stops before the game is decided';
    throw new Refusal(
      `Winner is ${winner}, but the transcript ${outcome}; if it was played with other settings, give them with --set`,
    );
  }
  for (const [column, value] of Object.entries(others)) {
    const cell = row.cell(column);
    if (cell === '' || /^(Player |Termination$|Transcript$|Settings$)/.test(column)) continue;
    const agrees = typeof value === 'number' ? wholeNumber(cell) === value : columnKey(cell) === columnKey(value);
    if (!agrees) warn(`${column} is ${quote(cell)}, and was stored as ${quote(value)}`);
  }
  return packed(log);
}

/** Who played, and how to point at the row. Undefined for a note or a total. */
function headingOf(row: Row, { game }: Notation): { names: string[]; place: string } | undefined {
  const given = Array.from({ length: game.seats.min }, (_, seat) => unguarded(row.cell(playerColumn(seat))));
  if (row.cell(transcriptColumn) === '' && given.includes('')) return undefined;
  const names = given.map((name, seat) => name || playerColumn(seat));
  return { names, place: `row ${row.number} (${names.map((name) => printableLine(shorten(name, 30))).join(' vs ')})` };
}

/** The matches in the rows of a table of results. */
export function gamelogsOfRows(rows: readonly Row[], notation: Notation, warn: (line: string) => void): Gamelog[] {
  const headed = rows.map((row) => ({ row, heading: headingOf(row, notation) }));
  // Checking a row's moves takes a twentieth of the time of recording them, so a slip in the last is found early.
  for (const { row, heading } of headed) {
    if (heading) within(heading.place, () => checkCells(row, heading.names, notation));
  }
  return headed.flatMap(({ row, heading }) => {
    if (!heading) {
      warn(`row ${row.number} has no transcript, and was left out`);
      return [];
    }
    const { names, place } = heading;
    return within(place, () => replayRow(row, names, notation, (line) => warn(`${place}: ${line}`)));
  });
}
