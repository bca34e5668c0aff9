import { Sheet, readWorkbook } from '../../files/read-workbook';
import { LIMITS } from '../pack';

/** What was pasted or chosen: text, a text file with its detected encoding, or a spreadsheet. */
export type Source =
  | { readonly text: string }
  | { readonly bytes: Uint8Array; readonly detected: string }
  | { readonly sheets: readonly Sheet[] }
  | { readonly refused: string };

const TOO_LARGE = `A pack can be at most ${LIMITS.fileBytes / 1e6} MB. Split this one into smaller packs.`;
export const NOT_TEXT =
  'This file is not plain text or an .xlsx spreadsheet. Paste its list, or save it as CSV and import that.';
const ZIP = [0x50, 0x4b, 3, 4];

/**
 * Bytes are a file, whose kind is told by its content; a string is pasted text. The detector is large,
 * so it is given, and is called only for a text file.
 */
export async function openSource(
  given: Uint8Array | string,
  detectEncoding: (bytes: Uint8Array) => string | null | Promise<string | null>,
): Promise<Source> {
  const pasted = typeof given === 'string';
  const { length } = pasted ? new TextEncoder().encode(given) : given;
  if (length > LIMITS.fileBytes) return { refused: TOO_LARGE };
  if (pasted) return { text: given };
  if (ZIP.every((byte, at) => given[at] === byte)) {
    const sheets = readWorkbook(given);
    return typeof sheets === 'string' ? { refused: sheets } : { sheets };
  }
  const detected = await detectEncoding(given);
  return detected ? { bytes: given, detected } : { refused: NOT_TEXT };
}
