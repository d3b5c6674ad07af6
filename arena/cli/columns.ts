import stringWidth from 'string-width';
import { printableLine } from '../../protocol/text.ts';

/** Rows as aligned text. A column is set to the right unless `left` lists it. */
export function columns(rows: (string | number)[][], left: readonly number[]): string {
  const cells = rows.map((row) => row.map((cell) => printableLine(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  function pad(cell: string, column: number): string {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return left.includes(column) ? cell + padding : padding + cell;
  }
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
