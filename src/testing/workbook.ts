import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A format is a code, or the id of a built-in one. A formula may have no `value`. */
type Cell = string | number | { value?: number; format?: string | number; formula?: string };

/** Rows are keyed by their numbers. Columns are counted from 1. */
interface SheetSpec {
  [row: number]: Cell[];
  state?: 'hidden' | 'veryHidden';
  hiddenRows?: number[];
  hiddenColumns?: number[];
}

/** An .xlsx file. `settings` is XML for the workbook's own part. */
export function workbook(sheets: Record<string, SheetSpec>, settings = '') {
  const formats: (string | number)[] = [0];

  function cellXml(cell: Cell, place: string) {
    if (typeof cell === 'string') {
      return cell.startsWith('#')
        ? `<c r="${place}" t="e"><v>${cell}</v></c>`
        : `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    }
    const {
      value = '',
      format = 0,
      formula = '',
    } = typeof cell === 'number' ? { value: cell } : cell;
    return `<c r="${place}" s="${formats.push(format) - 1}">${formula && `<f>${formula}</f>`}<v>${value}</v></c>`;
  }

  function sheetXml(sheet: SheetSpec) {
    const columns = (sheet.hiddenColumns ?? []).map(
      (at) => `<col min="${at}" max="${at}" hidden="1"/>`,
    );
    const rows = Object.keys(sheet)
      .map(Number)
      .filter(Boolean)
      .map(
        (row) =>
          `<row r="${row}" hidden="${!!sheet.hiddenRows?.includes(row)}">${sheet[row].map((cell, at) => cellXml(cell, 'ABCDE'[at] + row)).join('')}</row>`,
      );
    return `<worksheet xmlns="${MAIN}"><cols>${columns.join('')}</cols><sheetData>${rows.join('')}</sheetData></worksheet>`;
  }

  const names = Object.keys(sheets);
  const sheetParts = names.map((name, at) => [`xl/worksheets/${at}.xml`, sheetXml(sheets[name])]);
  const idOf = (format: string | number, at: number) =>
    typeof format === 'number' ? format : 164 + at;
  const codes = formats.map((format, at) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${idOf(format, at)}" formatCode='${format}'/>`
      : '',
  );
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}">${settings}<sheets>${names.map((name, at) => `<sheet name="${name}" state="${sheets[name].state ?? 'visible'}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${LINKS}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Type="${LINKS}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><numFmts>${codes.join('')}</numFmts><cellXfs>${formats.map((format, at) => `<xf numFmtId="${idOf(format, at)}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheetParts),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
