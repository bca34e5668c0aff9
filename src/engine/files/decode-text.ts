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
  const label = (name.startsWith('utf-16') && byteOrder(bytes)) || (LABELS[name] ?? name);
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1 and lose curly quotes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}

/** The detector can get this backwards for text with few words. A mark or an ASCII first letter settles it. */
function byteOrder([first, second]: Uint8Array): string | undefined {
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  return first === 0 || (first === 0xfe && second === 0xff) ? 'utf-16be' : undefined;
}
