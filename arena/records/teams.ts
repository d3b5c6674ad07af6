import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { resultsText, unguarded } from './results.ts';
import { columnKey, splitRows } from './table.ts';
import { decodeText } from './user-file.ts';

export interface ListedTeam {
  name: string;
  contact: string;
  /** As a spreadsheet numbers it. */
  row: number;
}

/** Headings as `columnKey` gives them, surest first. A form's `Name` is a person's if it also asks for the team's. */
const nameHeadings = [
  /^teams?name$/,
  /^teams?$/,
  /^(whatis|whats|enter|choose)?(your|the|a)?(teams?name|nameof(your|the)?team)(required)?$/,
  /^names?$/,
];
const contactHeadings = [
  /^contacts?$/,
  /^(team|contact|captains?)email(address)?$/,
  /^email(address)?$/,
  /email|contact/,
];

const whatWeRead = 'give a CSV, TSV or .xlsx table with a "team" column, or a list with a name on each line';

function columnOf(cells: readonly string[], headings: readonly RegExp[]): { column: number; rank: number } | undefined {
  const keys = cells.map((cell) => (cell.length > 200 || cell.includes('@') ? '' : columnKey(cell)));
  return headings
    .map((heading, rank) => ({ column: keys.findIndex((key) => heading.test(key)), rank }))
    .find(({ column }) => column >= 0);
}

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

function teamsBelowHeader(rows: string[][]): ListedTeam[] | undefined {
  const index = rows.slice(0, limits.headerRows).findIndex((cells) => columnOf(cells, nameHeadings));
  const header = rows[index];
  if (!header) return undefined;
  const [name = -1, contact = -1] = [nameHeadings, contactHeadings].map((it) => columnOf(header, it)?.column);
  return rows.flatMap((cells, at) =>
    at <= index || isBlank(cells)
      ? []
      : [{ name: unguarded(cells[name]?.trim() ?? ''), contact: unguarded(cells[contact]?.trim() ?? ''), row: at + 1 }],
  );
}

export async function readTeams(bytes: Buffer): Promise<ListedTeam[]> {
  const zipped = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  const text = zipped ? '' : decodeText(bytes);
  const column = ['team name', 'team', 'name'].find((it) => text.slice(0, 4096).toLowerCase().includes(it)) ?? 'team';
  const rows = zipped
    ? ((await (await import('./workbook.ts')).readWorkbook(bytes))[0]?.rows ?? [])
    : splitRows(text, column);
  const teams =
    teamsBelowHeader(rows) ??
    rows.flatMap((cells, at) =>
      isBlank(cells) ? [] : [{ name: cells[0]?.trim() ?? '', contact: cells[1]?.trim() ?? '', row: at + 1 }],
    );
  if (teams.length === 0) throw new Refusal(`the file lists no team; ${whatWeRead}`);
  if (teams.length > limits.contestTeams)
    throw new Refusal(`the file lists more than ${limits.contestTeams} teams`, 'too-large');
  return teams;
}

/** A CSV file for a mail merge. It can be imported again as it is. */
export function tokensText(rows: readonly { name: string; contact: string; token: string }[]): string {
  if (rows.length === 0) return 'Team,Contact,Token\n';
  return resultsText(rows.map(({ name, contact, token }) => ({ Team: name, Contact: contact, Token: token })));
}
