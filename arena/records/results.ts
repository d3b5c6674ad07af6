import { stringify } from 'csv-stringify/sync';
import type { Game } from '../../games/kit/game.ts';
import { changedSettings } from '../../games/kit/settings.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { endingCause } from '../match/forfeits.ts';

/** The seats as a table of results names them. */
const seatWords = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'];

export function seatWord(seat: number): string {
  return seatWords[seat] ?? String(seat + 1);
}

/** The column of a seat's name. It also stands in for a name that is missing. */
export function playerColumn(seat: number): string {
  return `Player ${seatWord(seat)}`;
}

export function eventsOf({ frames }: Pick<Gamelog, 'frames'>): unknown[] {
  return frames.flatMap(({ events }) => events.map(({ event }) => event));
}

function terminationOf(log: Gamelog): string {
  if (!log.result) return 'Aborted';
  const cause = endingCause(log) ?? 'normal';
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}

/** A match as a row of a table of results, by column. Settings is there only if some are not the defaults. */
export function resultRow(log: Gamelog, game: Game | undefined): Record<string, string | number> {
  const winners = log.result?.ranks.flatMap((rank, seat) => (rank === 1 ? [seatWord(seat)] : [])) ?? [];
  const changed = game ? changedSettings(game, log.settings) : {};
  return {
    ...Object.fromEntries(log.players.map(({ name }, seat) => [playerColumn(seat), name])),
    Winner: winners.length > 1 ? 'Draw' : (winners[0] ?? ''),
    ...(log.players.length > 2 && { Ranks: log.result?.ranks.join(' ') ?? '' }),
    Termination: terminationOf(log),
    ...(game?.transcript?.columns(eventsOf(log), log.durationMs) ?? {
      'Total Moves': log.turns,
      'Total Milliseconds': log.durationMs ?? '',
    }),
    ...(Object.keys(changed).length > 0 && { Settings: JSON.stringify(changed) }),
  };
}

/** CSV, or TSV for a file named so. A cell that a spreadsheet would run as a formula gets a `'` in front. */
export function resultsText(rows: Record<string, string | number>[], file = ''): string {
  const text = stringify(rows, { header: true, delimiter: /\.tsv$/i.test(file) ? '\t' : ',', escape_formulas: true });
  // Without a byte-order mark Excel misreads accents. With one, simpler readers trip, so it is there only if needed.
  return /^\p{ASCII}*$/u.test(text) ? text : `\ufeff${text}`;
}

/** Undoes the guard of `resultsText`. */
export function unguarded(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠\t\r])/, '');
}
