import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { LIMITS, PLAYABLE_PACK, Pack, faultIn } from './pack';
import { tidy } from './unchecked-pack';

// Links outlive releases, so nothing here may change without a new version.
type Version = '1' | '2';
const LENGTH_DIGITS = 3;
const CHECKSUM_DIGITS = 7;
const BODY_START = 1 + LENGTH_DIGITS;

/** What an invitation says before play. Either part may be empty. */
export interface Greeting {
  readonly sender: string;
  readonly message: string;
}

export const NO_GREETING: Greeting = { sender: '', message: '' };
export const GREETING_LIMITS = { sender: 40, message: 140 } as const;

const DAMAGED = 'This link is damaged. Ask for it to be sent again.';
const CUT_OFF = 'This link is cut off. Copy the whole of it, or ask for it to be sent again.';
const NEWER = 'This link is from a newer version of the game. Update the game to open it.';

const text = v.string();
const PUZZLE = [text, text, text, v.array(text)] as const;
const PRIZES = v.array(v.tuple([text, v.number()]));
/** A pack without its keys, for a shorter link. Version 2 adds hints, a sender and a message. */
const PAYLOADS = {
  1: v.tuple([text, v.array(v.tuple(PUZZLE)), PRIZES]),
  2: v.tuple([text, v.array(v.tuple([...PUZZLE, text])), PRIZES, text, text]),
};
type LinkedPuzzle = [
  answer: string,
  rebus: string,
  category: string,
  accepted: string[],
  hint?: string,
];

function faultInLink(pack: Pack, greeting: Greeting): string | null {
  const overlong = (['sender', 'message'] as const).find(
    (part) => greeting[part].length > GREETING_LIMITS[part],
  );
  return overlong
    ? `The ${overlong} has ${greeting[overlong].length} characters; the most is ${GREETING_LIMITS[overlong]}.`
    : faultIn(PLAYABLE_PACK, pack);
}

/** Writes version 1 whenever that holds everything, so that older copies of the game can open it. */
export function packToLink(
  pack: Pack,
  greeting = NO_GREETING,
): { ok: true; code: string } | { ok: false; error: string } {
  const [sender, message] = [greeting.sender, greeting.message].map(tidy);
  const error = faultInLink(pack, { sender, message });
  if (error) return { ok: false, error };
  const version = sender || message || pack.puzzles.some(({ hint }) => hint) ? '2' : '1';
  const sinceVersion2 = (...fields: string[]): string[] => (version === '2' ? fields : []);
  const payload = [
    pack.name,
    pack.puzzles.map(({ answer, rebus, category, accepted, hint = '' }) => [
      answer,
      rebus,
      category,
      accepted,
      ...sinceVersion2(hint),
    ]),
    pack.prizes.map(({ name, cents }) => [name, cents]),
    ...sinceVersion2(sender, message),
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  if (bytes.length > LIMITS.linkBytes) {
    return { ok: false, error: 'This pack is too big for a link. Send it as a file instead.' };
  }
  return { ok: true, code: seal(deflateSync(bytes, { level: 9 }), version) };
}

export function packFromLink(
  code: string,
): { ok: true; pack: Pack; greeting?: Greeting } | { ok: false; error: string } {
  const sealed = unseal(code);
  if (typeof sealed === 'string') return { ok: false, error: sealed };
  try {
    // fflate never grows a buffer it is given; the spare byte shows an overflow.
    const bytes = inflateSync(sealed.bytes, { out: new Uint8Array(LIMITS.linkBytes + 1) });
    if (bytes.length > LIMITS.linkBytes) {
      return { ok: false, error: 'This link holds more than a link may. Ask for a file instead.' };
    }
    const [name, puzzles, prizes, sender = '', message = ''] = v.parse(
      PAYLOADS[sealed.version],
      JSON.parse(new TextDecoder().decode(bytes)),
    );
    const pack: Pack = {
      name,
      puzzles: puzzles.map(([answer, rebus, category, accepted, hint]: LinkedPuzzle) => ({
        answer,
        rebus,
        category,
        accepted,
        ...(hint && { hint }),
      })),
      prizes: prizes.map(([prize, cents]) => ({ name: prize, cents })),
    };
    const greeting = { sender: tidy(sender), message: tidy(message) };
    const fault = faultInLink(pack, greeting);
    return fault
      ? { ok: false, error: `This link cannot be played. ${fault}` }
      : { ok: true, pack, ...((greeting.sender || greeting.message) && { greeting }) };
  } catch {
    return { ok: false, error: DAMAGED };
  }
}

/** The version, the body's length, the scrambled body and a checksum. */
export function seal(bytes: Uint8Array, version: Version = '1'): string {
  const sum = checksum(bytes);
  const body = btoa(Array.from(scramble(bytes, sum), (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return version + base36(body.length, LENGTH_DIGITS) + body + base36(sum, CHECKSUM_DIGITS);
}

/** The bytes that were sealed, or why they cannot be had. */
export function unseal(link: string): { version: Version; bytes: Uint8Array } | string {
  // Mail wraps long lines, and a sentence's punctuation may cling to the end.
  const code = /^[\w-]*/.exec(link.replace(/\s/g, ''))?.[0] ?? '';
  if (!code) return CUT_OFF;
  const [version] = code;
  if (version !== '1' && version !== '2') return /[3-9]/.test(version) ? NEWER : DAMAGED;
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
