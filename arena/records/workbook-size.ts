// What the reader of workbooks would spend seconds or gigabytes on. Each check throws the reason.
import { limits } from '../../protocol/limits.ts';
import { quote } from '../../protocol/text.ts';

const [slash, bang, question] = [...'/!?'].map((sign) => sign.charCodeAt(0));

function countElements(xml: string, most: number): number {
  let [count, depth] = [0, 0];
  for (let at = xml.indexOf('<'); at >= 0 && count <= most; at = xml.indexOf('<', at + 1)) {
    const first = xml.charCodeAt(at + 1);
    at = xml.indexOf('>', at);
    if (at < 0) break;
    if (first === slash && depth > 0) {
      depth--;
      continue;
    }
    count++;
    const opens = first !== slash && first !== bang && first !== question && xml.charCodeAt(at - 1) !== slash;
    if (opens && ++depth > limits.fileNesting) {
      throw new Error(`it is nested more than ${limits.fileNesting} levels deep`);
    }
  }
  return count;
}

/** The reader fills in every cell above and left of the last, so one far-off cell would cost gigabytes. */
function countSpannedCells(xml: string, most: number): number {
  let [rows, columns] = [0, 1];
  for (const [, tag, attributes = ''] of xml.matchAll(/<(?:[^\s<>:]+:)?(row|c)(?=[\s/>])([^<]*)/g)) {
    if (tag === 'row') rows++;
    for (const [, address] of attributes.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)) {
      const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address ?? '') ?? [];
      if (row === undefined) throw new Error(`${quote(address)} is not the address of a cell`);
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters.slice(0, 8)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    if (rows * columns > most) break;
  }
  return rows * columns;
}

const tooWide = `its sheets span more than ${limits.sheetCells} cells`;

/** Before the reader sees them. */
export function checkParts(parts: readonly Uint8Array[]): void {
  let [elementsLeft, cellsLeft]: [number, number] = [limits.workbookElements, limits.sheetCells];
  for (const { buffer, byteOffset, length } of parts) {
    const xml = Buffer.from(buffer, byteOffset, length).toString('latin1');
    elementsLeft -= countElements(xml, elementsLeft);
    if (elementsLeft < 0) throw new Error(`it has more than ${limits.workbookElements} XML elements`);
    cellsLeft -= countSpannedCells(xml, cellsLeft);
    if (cellsLeft < 0) throw new Error(tooWide);
  }
}

/** After it has: any number of cells may share one text, and any number of sheets one part. */
export function checkSheets(sheets: readonly { data: readonly (readonly unknown[])[] }[]): void {
  let [cells, chars] = [0, 0];
  for (const { data } of sheets) {
    for (const [index, row] of data.entries()) {
      const length = row.reduce((sum: number, cell) => sum + (typeof cell === 'string' ? cell.length : 0), 0);
      if (length > limits.rowBytes) throw new Error(`row ${index + 1} is longer than ${limits.rowBytes / 2 ** 20} MiB`);
      cells += Math.max(1, row.length);
      chars += length;
      if (cells > limits.sheetCells) throw new Error(tooWide);
      if (chars > limits.unpackedBytes)
        throw new Error(`its cells hold more than ${limits.unpackedBytes / 2 ** 20} MiB`);
    }
  }
}
