import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { resultsText, unguarded } from './results.ts';
import { columnKey, splitRows } from './table.ts';
import { decodeText } from './user-file.ts';

export interface ListedTeam {
  name: string;
  contact: string;
  /** As a spreadsheet numbers it. */
  row: number;
}

/** A row that is not blank, with its cells trimmed. */
interface Line {
  row: number;
  cells: string[];
  filled: string[];
}

/** Headings as `columnKey` gives them, surest first. A form's `Name` is a person's if it also asks for the team's. */
const teamHeadings = [/^(what(is|s))?(your)?teams?names?$/, /^teams?$/];
const question = /teams?name|nameof(your|the)?team/;
const contactHeadings = [/^contacts?$/, /^(team|contact)email/, /^email(address)?$/, /email/, /contact/, /^username$/];

const whatWeRead = 'give a CSV, TSV or .xlsx table with a "Team" column, or a list with a name on each line';

const isAddress = (cell: string): boolean => /[^\s@]@[^\s@.]+\.\w/.test(cell);

function columnsOf({ cells }: Line, headings: readonly RegExp[]): number[] {
  const keys = cells.map((cell) => (cell.length > 300 ? '' : columnKey(cell)));
  const matching = headings.map((heading) => keys.flatMap((key, column) => (heading.test(key) ? [column] : [])));
  return matching.find((columns) => columns.length > 0) ?? [];
}

/** Alone on its line, "Best Team Name" is a team. */
function nameColumns(line: Line): number[] {
  if (line.filled.some(isAddress)) return [];
  return columnsOf(line, [...teamHeadings, ...(line.filled.length > 1 ? [question] : []), /^names?$/]);
}

function linesOf(rows: readonly string[][]): Line[] {
  return rows.flatMap((given, index) => {
    const cells = given.map((cell) => unguarded(cell.trim()));
    const filled = cells.filter((cell) => cell !== '');
    // A table that was copied from Markdown brings its fences.
    const blank = filled.length === 0 || /^```\w*$/.test(filled.join());
    return blank ? [] : [{ row: index + 1, cells, filled }];
  });
}

/** The widest of the first lines that can be one. In the midst of a list of names, "Team" is one more name. */
function headerIn(lines: readonly Line[]): Line | undefined {
  return lines
    .slice(0, limits.headerRows)
    .filter((line, at) => line.filled.length > 1 || at === 0 || (at < 4 && lines[at - 1]?.row !== line.row - 1))
    .filter((line) => nameColumns(line).length > 0)
    .sort((a, b) => b.filled.length - a.filled.length || (a.filled.length === 1 ? b.row - a.row : 0))[0];
}

function teamsBelow(header: Line, lines: readonly Line[]): ListedTeam[] {
  const [[name = 0, rival], [contact = -1]] = [nameColumns(header), columnsOf(header, contactHeadings)];
  if (rival !== undefined) {
    const both = `${quote(header.cells[name])} and ${quote(header.cells[rival])}`;
    throw new Refusal(`the columns ${both} could each hold the teams' names; rename one of them`);
  }
  const repeats = ({ filled }: Line): boolean =>
    filled.length === header.filled.length && filled.every((cell, at) => cell === header.filled[at]);
  return lines
    .filter((line) => line.row > header.row && !repeats(line))
    .map(({ row, cells }) => ({
      name: cells[name] ?? '',
      contact: contact === name ? '' : (cells[contact] ?? ''),
      row,
    }));
}

/** With no header, a line is a name and any addresses. Anything else would be a guess, and a name is public. */
function teamsInList(lines: readonly Line[]): ListedTeam[] {
  return lines.map(({ row, filled }) => {
    const [name, more] = filled.filter((cell) => !isAddress(cell));
    if (name === undefined || more !== undefined) {
      const cells = filled.slice(0, 5).map(quote).join(', ');
      throw new Refusal(`no column is headed "Team", and row ${row} has ${cells}; put "Team" above the teams' names`);
    }
    return { name, contact: filled.filter((cell) => cell !== name).join(', '), row };
  });
}

function teamsInText(text: string): ListedTeam[] {
  if (text.includes('\0') || /^\s*(%PDF|\{\\rtf|<!doctype|<html|<\?xml|[[{]\s*["{])/i.test(text.slice(0, 100))) {
    throw new Refusal(`the file is not a table that can be read; ${whatWeRead}`);
  }
  // The heading of the names tells which delimiter the file has.
  const head = text.slice(0, 64 * 1024).split(/\r\n?|\n/, limits.headerRows);
  const rough = headerIn(linesOf(head.map((line) => line.split(/[\t,;|]/))));
  const lines = linesOf(splitRows(text, rough?.cells[nameColumns(rough)[0] ?? 0] ?? 'team'));
  checkCount(lines.length - limits.headerRows);
  const header = headerIn(lines);
  if (header) return teamsBelow(header, lines);
  const split = lines.filter(({ filled }) => filled.length > 1);
  if (split.length === 0 || 2 * split.length > lines.length || text.includes('\t')) return teamsInList(lines);
  if (split.some(({ filled }) => filled.some(isAddress))) return teamsInList(lines);
  // In a list that was typed, the odd comma is part of a name.
  return teamsInList(linesOf(splitRows(`team\n${text}`, 'team').slice(1)));
}

async function teamsInWorkbook(bytes: Buffer): Promise<ListedTeam[]> {
  const sheets = (await (await import('./workbook.ts')).readWorkbook(bytes))
    .map(({ name, rows }) => ({ name, lines: linesOf(rows) }))
    .filter(({ lines }) => lines.length > 0)
    .map((sheet) => ({ ...sheet, header: headerIn(sheet.lines) }));
  const headed = sheets.filter(({ header }) => header);
  const [sheet, other] = headed.length > 0 ? headed : sheets;
  if (!sheet) return [];
  if (other) {
    const both = `${quote(sheet.name)} and ${quote(other.name)}`;
    throw new Refusal(`the sheets ${both} could each list the teams; save the one that does as CSV`);
  }
  return sheet.header ? teamsBelow(sheet.header, sheet.lines) : teamsInList(sheet.lines);
}

function checkCount(count: number): void {
  if (count > limits.contestTeams)
    throw new Refusal(`the file lists more than ${limits.contestTeams} teams`, 'too-large');
}

/** The teams in a table or a list. Names are as they were given: one may be empty, too long, or there twice. */
export async function readTeams(bytes: Buffer): Promise<ListedTeam[]> {
  const zipped = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const teams = zipped ? await teamsInWorkbook(bytes) : teamsInText(decodeText(bytes));
  if (teams.length === 0) throw new Refusal(`the file lists no team; ${whatWeRead}`);
  checkCount(teams.length);
  return teams;
}

/** A CSV file for a mail merge, which is safe to open in a spreadsheet. `readTeams` reads it too. */
export function tokensText(rows: readonly { name: string; contact: string; token: string }[]): string {
  if (rows.length === 0) return 'Team,Contact,Token\n';
  return resultsText(rows.map(({ name, contact, token }) => ({ Team: name, Contact: contact, Token: token })));
}
