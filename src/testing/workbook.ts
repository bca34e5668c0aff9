import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value: string | number, place: string) {
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  return value.startsWith('#')
    ? `<c r="${place}" t="e"><v>${value}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** An .xlsx file. Each sheet's rows are keyed by their numbers. */
export function workbook(sheets: Record<string, Record<number, (string | number)[]>>) {
  const names = Object.keys(sheets);
  const rowsXml = (rows: Record<number, (string | number)[]>) =>
    Object.entries(rows).map(
      ([row, cells]) =>
        `<row r="${row}">${cells.map((value, at) => cellXml(value, 'ABCDE'[at] + row)).join('')}</row>`,
    );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${LINKS}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet xmlns="${MAIN}"><sheetData>${rowsXml(sheets[name]).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
