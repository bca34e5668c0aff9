import { deflateSync, inflateSync } from 'fflate';
import { LIMITS } from '../pack';

// Links outlive releases, so nothing here may change.
const LENGTH_DIGITS = 3;
const CHECKSUM_DIGITS = 7;
const BODY_START = 1 + LENGTH_DIGITS;
/** With more, the length of their Base64 would not fit its digits. */
const MOST_SEALED = Math.floor((36 ** LENGTH_DIGITS - 1) / 4) * 3;

export interface CodeFault {
  readonly refused: 'damaged-link' | 'newer-link' | 'cut-off-link' | 'large-link';
}

export const DAMAGED: CodeFault = { refused: 'damaged-link' };
export const NEWER: CodeFault = { refused: 'newer-link' };
const CUT_OFF: CodeFault = { refused: 'cut-off-link' };

/** Any JSON as a code that fits in a link and cannot be read at a glance. Null if it is too big. */
export function toCode(payload: unknown, version: string): string | null {
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  if (bytes.length > LIMITS.linkBytes) return null;
  const deflated = deflateSync(bytes, { level: 9 });
  return deflated.length > MOST_SEALED ? null : seal(deflated, version);
}

/** What a code holds, or why it cannot be had. A version is one digit, and they count up from 1. */
export function fromCode<Version extends string>(
  code: string,
  versions: readonly Version[],
): { version: Version; payload: unknown } | CodeFault {
  const sealed = unseal(code, versions);
  if ('refused' in sealed) return sealed;
  try {
    // fflate never grows a buffer it is given; the spare byte shows an overflow.
    const bytes = inflateSync(sealed.bytes, { out: new Uint8Array(LIMITS.linkBytes + 1) });
    if (bytes.length > LIMITS.linkBytes) return { refused: 'large-link' };
    return { version: sealed.version, payload: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return DAMAGED;
  }
}

/** The version, the body's length, the scrambled body and a checksum. */
export function seal(bytes: Uint8Array, version = '1'): string {
  const sum = checksum(bytes);
  const body = btoa(Array.from(scramble(bytes, sum), (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return version + base36(body.length, LENGTH_DIGITS) + body + base36(sum, CHECKSUM_DIGITS);
}

/** The bytes that were sealed, or why they cannot be had. */
export function unseal<Version extends string>(
  link: string,
  versions: readonly Version[],
): { version: Version; bytes: Uint8Array } | CodeFault {
  // Mail wraps long lines, and a sentence's punctuation may cling to the end.
  const code = /^[\w-]*/.exec(link.replace(/\s/g, ''))?.[0] ?? '';
  if (!code) return CUT_OFF;
  const version = versions.find((known) => known === code[0]);
  if (!version) return /[1-9]/.test(code[0]) ? NEWER : DAMAGED;
  const end = BODY_START + parseInt(code.slice(version.length, BODY_START), 36);
  if (code.length < BODY_START || code.length < end + CHECKSUM_DIGITS) return CUT_OFF;
  const body = code.slice(BODY_START, end).replaceAll('-', '+').replaceAll('_', '/');
  if (!body || body.length % 4 === 1) return DAMAGED;
  const sum = parseInt(code.slice(end, end + CHECKSUM_DIGITS), 36);
  const scrambled = Uint8Array.from(atob(body), (character) => character.charCodeAt(0));
  const bytes = scramble(scrambled, sum);
  return checksum(bytes) === sum ? { version, bytes } : DAMAGED;
}

function base36(value: number, digits: number): string {
  return value.toString(36).padStart(digits, '0');
}

/** 32-bit FNV-1a. */
function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Its own inverse. It keeps an answer from a curious player; it is not encryption. */
function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  let state = seed;
  return bytes.map((byte) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return byte ^ (state >>> 24);
  });
}
