import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save English in. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16-le', 'utf-16-be', 'cp1252'];
/** The detector's names, where the platform has others. */
const LABELS: Readonly<Record<string, string>> = {
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const name = chardet.detect(bytes, options).encoding?.toLowerCase() ?? 'utf-8';
  // A byte-order mark outranks the detector's name.
  return legacyHookDecode(bytes, LABELS[name] ?? name);
}
