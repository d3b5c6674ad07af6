import { strToU8, zipSync } from 'fflate';

/** The files inside an .xlsx of one sheet. */
export function workbookParts(sheetData: string) {
  const spreadsheetml = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relationships = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return {
    'xl/workbook.xml': strToU8(
      `<workbook ${spreadsheetml} xmlns:r="${relationships}"><sheets><sheet name="Results" sheetId="1" r:id="r1"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="r1" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet ${spreadsheetml}><sheetData>${sheetData}</sheetData></worksheet>`),
  };
}

export const workbook = (sheetData: string, parts = {}) =>
  zipSync({ ...workbookParts(sheetData), ...parts }, { level: 1 });

export const sheetOf = (cells) =>
  cells
    .map((row, index) => {
      const cell = (text, column) =>
        `<c r="${'ABCDEFGHIJ'[column]}${index + 1}"${/^\d+$/.test(text) ? `><v>${text}</v>` : ` t="inlineStr"><is><t>${text}</t></is>`}</c>`;
      return `<row r="${index + 1}">${row.map(cell).join('')}</row>`;
    })
    .join('');
