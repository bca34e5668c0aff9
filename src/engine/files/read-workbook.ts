import { Unzip, UnzipInflate, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';

export interface Sheet {
  readonly name: string;
  /** Row 1 is at index 0. */
  readonly rows: readonly (readonly string[])[];
}

const MAX_UNPACKED_BYTES = 20_000_000;
/** Small, because a piece can unpack to a thousand times its size before the total is checked. */
const PIECE = 2048;
const EMPTY_CELL_OR_ROW = /<(?:\w+:)?(?:c|row) [^<>]*\/>|<(?:\w+:)?dimension [^<>]*\/>/g;
/** The reader would give an error's cell as empty, and its row would go unreported. */
const ERROR_TYPE = /(<(?:\w+:)?c\b[^<>]*) t="e"/g;
/** The reader builds every row and column up to the furthest cell. */
const FAR_CELL = /<(?:\w+:)?(?:c|row)\s[^<>]*\br=["'](?:[A-Z]{3}|[A-Z]*\d{5})/i;

const TOO_LARGE = `This spreadsheet unpacks to over ${MAX_UNPACKED_BYTES / 1e6} MB. Copy the list into a new one.`;
const TOO_FAR =
  'This spreadsheet has cells past row 9,999 or column ZZ. Copy the list into a new one.';
const UNREADABLE =
  'This file cannot be read as an .xlsx spreadsheet. Save it as CSV and import that.';

/** The sheets of an .xlsx file, or why there are none. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[] | string> {
  try {
    const parts = unpack(bytes);
    if (!parts) return TOO_LARGE;
    const trimmed = Object.entries(parts).map(([name, xml]) => [
      name,
      xml.replace(EMPTY_CELL_OR_ROW, '').replace(ERROR_TYPE, '$1 t="str"'),
    ]);
    if (trimmed.some(([, xml]) => FAR_CELL.test(xml))) return TOO_FAR;
    // Packed again, so that the reader sees only what has been measured.
    const measured = zipSync(
      Object.fromEntries(trimmed.map(([name, xml]) => [name, strToU8(xml)])),
      { level: 0 },
    );
    const sheets = await readXlsxFile(measured);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)),
    }));
  } catch {
    return UNREADABLE;
  }
}

/** The XML inside, unless it is over the limit. The sizes that a file states may be false. */
function unpack(bytes: Uint8Array): Record<string, string> | undefined {
  const parts: Record<string, string> = {};
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    parts[file.name] = '';
    file.ondata = (error, data): void => {
      if (error) throw error;
      total += data.length;
      parts[file.name] += decoder.decode(data, { stream: true });
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    archive.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (total > MAX_UNPACKED_BYTES) return undefined;
  }
  return parts;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}
