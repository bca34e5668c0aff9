// The detector is 0.7 MB. In the app, only `import()` this file, when a text file has been opened.
import { chardet } from 'jschardet';

/** Null if the bytes are not text. */
export function detectEncoding(bytes: Uint8Array): string | null {
  const options = { encodingEra: chardet.EncodingEra.MODERN_WEB, maxBytes: bytes.length + 1 };
  return chardet.detect(bytes, options).encoding;
}
