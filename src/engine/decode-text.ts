/** Zip (xlsx, ods, docx, Numbers), PDF, rich text and web pages. */
const DOCUMENT = /^(?:PK\p{Cc}{2}|%PDF-|\{\\rtf|\s*<(?:\?xml|!doctype|html))/iu;
const SAMPLE = 4096;

/** A file's text in whatever encoding it was saved, or null if it is not plain text. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decode(bytes);
  const sample = text.slice(0, SAMPLE);
  const controls = [...sample].filter((character) => character < '\t').length;
  return DOCUMENT.test(sample) || controls > sample.length / 100 ? null : text;
}

function decode(bytes: Uint8Array): string {
  const encoding = markedEncoding(bytes) ?? unmarkedUtf16(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this as Latin-1 and lose curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : null;
}

/** Latin letters in UTF-16 have a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | null {
  const sample = bytes.subarray(0, SAMPLE);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) <= sample.length / 4) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}
