import { Sheet, readWorkbook } from '../../files/read-workbook';
import { SourceFault } from '../files/remarks';
import { LIMITS } from '../pack';

/** What was pasted or chosen: text, a text file with its detected encoding, or a spreadsheet. */
export type Source =
  /** `photos` are the ids of those that came with it. */
  | { readonly text: string; readonly photos?: readonly string[] }
  | { readonly bytes: Uint8Array; readonly detected: string }
  | { readonly sheets: readonly Sheet[] }
  | SourceFault;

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
  if (length > LIMITS.fileBytes) return { refused: 'large-file' };
  if (pasted) return { text: given };
  if (ZIP.every((byte, at) => given[at] === byte)) return readWorkbook(given);
  const detected = await detectEncoding(given);
  return detected ? { bytes: given, detected } : { refused: 'not-text' };
}
