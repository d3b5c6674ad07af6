import { parse } from 'csv-parse/sync';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';

/** A column's name with case, spaces and punctuation left out. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** The trimmed cell; '' if the table has no such column. */
  cell(column: string): string;
}

/** The widest of the first rows that has this column. */
function headerOf(rows: string[][], column: string): { index: number; width: number } | undefined {
  return rows
    .slice(0, limits.headerRows)
    .map((row, index) => ({ row, index, width: row.filter((cell) => cell.trim() !== '').length }))
    .filter(({ row }) => row.some((cell) => columnKey(cell) === columnKey(column)))
    .sort((a, b) => b.width - a.width)[0];
}

function split(text: string, delimiter: string | string[]): string[][] {
  const lineEnds = ['\r\n', '\n', '\r'];
  return parse(text, {
    delimiter,
    record_delimiter: lineEnds,
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: limits.rowBytes,
    ltrim: true,
  });
}

const delimiters = ['\t', ',', ';', '|'];

/** A file of nothing but delimiters would take gigabytes as rows. */
function checkSize(text: string): void {
  const cellEnd = /[\t,;|\n]|\r(?!\n)/g;
  for (let cells = 0; cellEnd.test(text); cells++) {
    if (cells === limits.sheetCells) throw new Refusal(`it has more than ${limits.sheetCells} cells`);
  }
  const lineEnd = /\r\n?|\n|$/g;
  for (let [line, start] = [1, 0]; start < text.length; [line, start] = [line + 1, lineEnd.lastIndex]) {
    const length = (lineEnd.exec(text)?.index ?? text.length) - start;
    if (length > limits.rowBytes) throw new Refusal(`line ${line} is longer than ${limits.rowBytes / 2 ** 20} MiB`);
  }
}

/** Splits delimited text into rows. The delimiter is the one that makes most of the header that has `column`. */
export function splitRows(text: string, column: string): string[][] {
  checkSize(text);
  const head = text.slice(0, 64 * 1024).split(/\r\n?|\n/, limits.headerRows);
  const width = (delimiter: string): number =>
    headerOf(
      head.map((line) => line.split(delimiter)),
      column,
    )?.width ?? 0;
  const best = delimiters.reduce((a, b) => (width(b) > width(a) ? b : a));
  try {
    return split(text, width(best) > 0 ? best : delimiters);
  } catch (error) {
    throw new Refusal(`it is not a well-formed table: ${messageOf(error)}`);
  }
}

/** The rows below the header that has `column`, but for blank ones and repeats of it. Undefined without that header. */
export function rowsBelowHeader(rows: string[][], column: string): Row[] | undefined {
  const header = headerOf(rows, column);
  if (!header) return undefined;
  const keys = (rows[header.index] ?? []).map(columnKey);
  const found = new Map<string, number>();
  function indexOf(name: string): number {
    const known = found.get(name);
    if (known !== undefined) return known;
    const index = keys.indexOf(columnKey(name));
    if (index !== keys.lastIndexOf(columnKey(name))) throw new Refusal(`the table has two columns named "${name}"`);
    found.set(name, index);
    return index;
  }
  return rows.flatMap((cells, index) => {
    const row: Row = { number: index + 1, cell: (name) => cells[indexOf(name)]?.trim() ?? '' };
    const blank = cells.every((cell) => cell.trim() === '');
    return index <= header.index || blank || columnKey(row.cell(column)) === columnKey(column) ? [] : [row];
  });
}

/** A whole number however a spreadsheet shows it: `152276`, `152,276`, `152.276`, `152 276,00` or `1.52276E+05`. */
export function wholeNumber(cell: string): number | undefined {
  const [, grouped] = /^(\d{1,3}(?:[.,'’\s]\d{2,3})*[.,'’\s]\d{3})(?:[.,]\d{1,2})?$/.exec(cell) ?? [];
  if (grouped) return Number(grouped.replace(/\D/g, ''));
  const value = /^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i.test(cell) ? Math.round(Number(cell.replace(',', '.'))) : Number.NaN;
  return Number.isSafeInteger(value) ? value : undefined;
}
