import { unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';

/** The XML parts of a workbook. Each is unpacked to the size that it declares and no further. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(originalSize, size);
      if (total > limits.fileBytes) throw new Error(`it unpacks to more than ${limits.fileBytes / 2 ** 20} MiB`);
      return true;
    },
  });
}

/** The reader fills in every cell above and left of the last, so one far-off cell would cost gigabytes. */
function checkExtent(sheets: Uint8Array[]): void {
  let cells = 0;
  for (const sheet of sheets) {
    let [rows, columns] = [0, 1];
    for (const [, letters = '', row] of Buffer.from(sheet)
      .toString('latin1')
      .matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
  }
  if (cells > limits.sheetCells) throw new Error(`its sheets span more than ${limits.sheetCells} cells`);
}

/** The sheets of an .xlsx file, each as rows of text. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) throw new Error('it is not an .xlsx workbook');
    checkExtent(Object.values(parts));
    const sheets = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map((cell) => String(cell ?? ''))),
    }));
  } catch (error) {
    throw new Refusal(`cannot read this spreadsheet: ${messageOf(error)}; save the table as CSV`);
  }
}
