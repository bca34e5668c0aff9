import * as v from 'valibot';
import { parseRebus } from '../rebus/notation';
import { Puzzle } from '../rebus/puzzle';
import { seal, unseal } from './sealed-code';

/** What a host needs to judge a spoken answer. */
export type AnswerCard = Pick<Puzzle, 'answer' | 'rebus' | 'accepted'>;

interface Unreadable {
  readonly error: string;
}

// Links outlive releases, so the payload may not change without a new version.
const VERSION = '1';
const PAYLOAD = v.tuple([v.string(), v.string(), v.array(v.string())]);

/** Other wordings are left off, from the last, while they would make the QR code too fine to scan. */
const EASY_TO_SCAN = 240;

const DAMAGED = 'This answer card is damaged or cut off. Scan its code again.';
const NEWER = 'This answer card is from a newer version of the game. Update the game to open it.';

/** Scrambled like a pack's link, so that a glance at the address gives nothing away. */
export function cardToLink({ answer, rebus, accepted }: AnswerCard): string {
  const bytes = new TextEncoder().encode(JSON.stringify([answer, rebus, accepted]));
  return bytes.length > EASY_TO_SCAN && accepted.length
    ? cardToLink({ answer, rebus, accepted: accepted.slice(0, -1) })
    : seal(bytes, VERSION);
}

/** A link holds a code for each puzzle: one for a game, two for Double Play. */
export function cardsFromLink(codes: readonly string[]): readonly AnswerCard[] | Unreadable {
  if (!codes.length) return { error: DAMAGED };
  const read = codes.map(cardFromLink);
  return read.find((card) => 'error' in card) ?? read.filter((card) => 'answer' in card);
}

function cardFromLink(code: string): AnswerCard | Unreadable {
  if (/^[2-9]/.test(code)) return { error: NEWER };
  const sealed = unseal(code, [VERSION]);
  if (typeof sealed === 'string') return { error: DAMAGED };
  try {
    const payload: unknown = JSON.parse(new TextDecoder().decode(sealed.bytes));
    const [answer, rebus, accepted] = v.parse(PAYLOAD, payload);
    return parseRebus(rebus).ok ? { answer, rebus, accepted } : { error: DAMAGED };
  } catch {
    return { error: DAMAGED };
  }
}
