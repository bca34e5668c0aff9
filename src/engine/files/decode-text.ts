import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A byte-order mark outranks the encoding given. Throws if the web has no such encoding. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}
