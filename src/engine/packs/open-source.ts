import { decodeText } from '../files/decode-text';
import { Sheet, readWorkbook } from '../files/read-workbook';
import { LIMITS } from './pack';

/** What was pasted or chosen, as text or as a spreadsheet's cells. */
export type Source =
  { readonly text: string } | { readonly sheets: readonly Sheet[] } | { readonly refused: string };

const TOO_LARGE = `A pack can be at most ${LIMITS.fileBytes / 1e6} MB. Split this one into smaller packs.`;
const NOT_TEXT =
  'This file is not plain text or an .xlsx spreadsheet. Paste its list, or save it as CSV and import that.';
/** PDF, rich text, web pages, and whatever else has a zero near its start. */
const DOCUMENT = /^(?:%PDF-|\{\\rtf|\s*<(?:\?xml|!doctype|html)|[^]{0,4096}?\0{2})/i;
const ZIP = [0x50, 0x4b, 3, 4];

/** Bytes are a file, whose kind is told by its content; a string is pasted text. */
export async function openSource(given: Uint8Array | string): Promise<Source> {
  const pasted = typeof given === 'string';
  const { length } = pasted ? new TextEncoder().encode(given) : given;
  if (length > LIMITS.fileBytes) return { refused: TOO_LARGE };
  if (pasted) return { text: given };
  if (ZIP.every((byte, at) => given[at] === byte)) {
    const sheets = await readWorkbook(given);
    return typeof sheets === 'string' ? { refused: sheets } : { sheets };
  }
  const text = decodeText(given);
  return DOCUMENT.test(text) ? { refused: NOT_TEXT } : { text };
}
