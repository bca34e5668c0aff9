import { randomInt } from 'node:crypto';
import { range } from '../../engine/numbers';
import { CODE_LENGTH, CODE_LETTERS } from '../../engine/room/protocol';

/** With no vowels a code spells no word, but these still read as rude ones. */
const RUDE =
  /F[CK]|PH[CK]|SHT|CRP|[CDP][CK]K|DK|PRC?K|BTC?H|BSTR?D|TWT|WTF|STF|PSS|SCK|SPC|SPZ|RTR?D|RP[DS]|PRK|JZ|BJ|BDSM|STD|KK|SS|HH|XX|SX|DMB|TTS|CM/;

export function isDecent(code: string): boolean {
  return !RUDE.test(code);
}

export function freshCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  const code = range(CODE_LENGTH).map(letter).join('');
  return isDecent(code) ? code : freshCode();
}
