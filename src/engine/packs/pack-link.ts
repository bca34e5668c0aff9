import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { LIMITS, PLAYABLE_PACK, Pack, faultIn } from './pack';

// Links outlive releases, so nothing here may change without a new version.
const VERSION = '1';
const LENGTH_DIGITS = 3;
const CHECKSUM_DIGITS = 7;
const BODY_START = VERSION.length + LENGTH_DIGITS;

const DAMAGED = 'This link is damaged. Ask for it to be sent again.';
const CUT_OFF = 'This link is cut off. Copy the whole of it, or ask for it to be sent again.';
const NEWER = 'This link is from a newer version of the game. Update the game to open it.';

const text = v.string();
/** A pack without its keys, for a shorter link. */
const PAYLOAD = v.tuple([
  text,
  v.array(v.tuple([text, text, text, v.array(text)])),
  v.array(v.tuple([text, v.number()])),
]);

export function packToLink(pack: Pack): { ok: true; code: string } | { ok: false; error: string } {
  const error = faultIn(PLAYABLE_PACK, pack);
  if (error) return { ok: false, error };
  const payload: v.InferInput<typeof PAYLOAD> = [
    pack.name,
    pack.puzzles.map(({ answer, rebus, category, accepted }) => [
      answer,
      rebus,
      category,
      [...accepted],
    ]),
    pack.prizes.map(({ name, cents }) => [name, cents]),
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  if (bytes.length > LIMITS.linkBytes) {
    return { ok: false, error: 'This pack is too big for a link. Send it as a file instead.' };
  }
  return { ok: true, code: seal(deflateSync(bytes, { level: 9 })) };
}

export function packFromLink(
  code: string,
): { ok: true; pack: Pack } | { ok: false; error: string } {
  const deflated = unseal(code);
  if (typeof deflated === 'string') return { ok: false, error: deflated };
  try {
    // fflate never grows a buffer it is given; the spare byte shows an overflow.
    const bytes = inflateSync(deflated, { out: new Uint8Array(LIMITS.linkBytes + 1) });
    if (bytes.length > LIMITS.linkBytes) {
      return { ok: false, error: 'This link holds more than a link may. Ask for a file instead.' };
    }
    const [name, puzzles, prizes] = v.parse(PAYLOAD, JSON.parse(new TextDecoder().decode(bytes)));
    const pack: Pack = {
      name,
      puzzles: puzzles.map(([answer, rebus, category, accepted]) => ({
        answer,
        rebus,
        category,
        accepted,
      })),
      prizes: prizes.map(([prize, cents]) => ({ name: prize, cents })),
    };
    const fault = faultIn(PLAYABLE_PACK, pack);
    return fault
      ? { ok: false, error: `This link cannot be played. ${fault}` }
      : { ok: true, pack };
  } catch {
    return { ok: false, error: DAMAGED };
  }
}

/** The version, the body's length, the scrambled body and a checksum. */
export function seal(bytes: Uint8Array): string {
  const sum = checksum(bytes);
  const body = btoa(Array.from(scramble(bytes, sum), (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return VERSION + base36(body.length, LENGTH_DIGITS) + body + base36(sum, CHECKSUM_DIGITS);
}

/** The bytes that were sealed, or why they cannot be had. */
function unseal(link: string): Uint8Array | string {
  // Mail wraps long lines, and a sentence's punctuation may cling to the end.
  const code = /^[\w-]*/.exec(link.replace(/\s/g, ''))?.[0] ?? '';
  if (/^[2-9]/.test(code)) return NEWER;
  if (code && !code.startsWith(VERSION)) return DAMAGED;
  const end = BODY_START + parseInt(code.slice(VERSION.length, BODY_START), 36);
  if (code.length < BODY_START || code.length < end + CHECKSUM_DIGITS) return CUT_OFF;
  const body = code.slice(BODY_START, end).replaceAll('-', '+').replaceAll('_', '/');
  if (!body || body.length % 4 === 1) return DAMAGED;
  const sum = parseInt(code.slice(end, end + CHECKSUM_DIGITS), 36);
  const scrambled = Uint8Array.from(atob(body), (character) => character.charCodeAt(0));
  const bytes = scramble(scrambled, sum);
  return checksum(bytes) === sum ? bytes : DAMAGED;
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
