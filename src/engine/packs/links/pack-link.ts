import * as v from 'valibot';
import { PLAYABLE_PACK, Pack, PackFault, faultIn } from '../pack';
import { CodeFault, DAMAGED, fromCode, toCode } from './sealed-code';
import { tidy } from '../files/unchecked-pack';

/** What an invitation says before play. Either part may be empty. */
export interface Greeting {
  readonly sender: string;
  readonly message: string;
}

/** Why a pack or its greeting cannot be in a link. */
export type ContentFault =
  | PackFault
  | {
      readonly refused: 'long-sender' | 'long-message';
      readonly length: number;
      readonly most: number;
    };

export type PackLinkFault =
  | CodeFault
  | ContentFault
  | { readonly refused: 'large-pack' }
  | { readonly refused: 'unplayable-link'; readonly fault: ContentFault };

export const NO_GREETING: Greeting = { sender: '', message: '' };
export const GREETING_LIMITS = { sender: 40, message: 140 } as const;

// Links outlive releases, so nothing here may change without a new version.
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

function faultInLink(pack: Pack, greeting: Greeting): ContentFault | null {
  const overlong = (['sender', 'message'] as const).find(
    (part) => greeting[part].length > GREETING_LIMITS[part],
  );
  return overlong
    ? {
        refused: `long-${overlong}`,
        length: greeting[overlong].length,
        most: GREETING_LIMITS[overlong],
      }
    : faultIn(PLAYABLE_PACK, pack);
}

/** Writes version 1 whenever that holds everything, so that older copies of the game can open it. */
export function packToLink(
  pack: Pack,
  greeting = NO_GREETING,
): { ok: true; code: string } | ({ ok: false } & PackLinkFault) {
  const [sender, message] = [greeting.sender, greeting.message].map(tidy);
  const fault = faultInLink(pack, { sender, message });
  if (fault) return { ok: false, ...fault };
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
  const code = toCode(payload, version);
  return code ? { ok: true, code } : { ok: false, refused: 'large-pack' };
}

export function packFromLink(
  code: string,
): { ok: true; pack: Pack; greeting?: Greeting } | ({ ok: false } & PackLinkFault) {
  const opened = fromCode(code, ['1', '2']);
  if ('refused' in opened) return { ok: false, ...opened };
  const parsed = v.safeParse(PAYLOADS[opened.version], opened.payload);
  if (!parsed.success) return { ok: false, ...DAMAGED };
  const [name, puzzles, prizes, sender = '', message = ''] = parsed.output;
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
    ? { ok: false, refused: 'unplayable-link', fault }
    : { ok: true, pack, ...((greeting.sender || greeting.message) && { greeting }) };
}
