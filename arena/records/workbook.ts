import { unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { shorten } from '../../protocol/text.ts';
import { checkParts, checkSheets } from './workbook-size.ts';

/** The XML parts of a workbook. Each is unpacked to the size that it declares and no further. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let [count, total] = [0, 0];
  return unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if (++count > limits.workbookParts) throw new Error(`it has more than ${limits.workbookParts} parts`);
      total += Math.max(originalSize, size);
      if (total > limits.unpackedBytes)
        throw new Error(`it unpacks to more than ${limits.unpackedBytes / 2 ** 20} MiB`);
      return true;
    },
  });
}

/** The sheets of an .xlsx file, each as rows of text. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) throw new Error('it is not an .xlsx workbook');
    checkParts(Object.values(parts));
    const sheets = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    checkSheets(sheets);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map((cell) => String(cell ?? ''))),
    }));
  } catch (error) {
    // Where the reader trips over a part that is missing, its own words tell nothing.
    const why = error instanceof TypeError ? 'it is damaged' : shorten(messageOf(error).replace(/\s+/g, ' '), 200);
    throw new Refusal(`cannot read this spreadsheet: ${why}; save the table as CSV`);
  }
}
