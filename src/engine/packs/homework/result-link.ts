// The link with which a pupil hands a try in: `#/homework?r=CODE`.
import * as v from 'valibot';
import { CodeFault, DAMAGED, fromCode, toCode } from '../links/sealed-code';
import { Pair } from '../play/pairs';
import { Homework } from './homework';
import { PACKED_HOMEWORK, packHomework, unpackHomework } from './packed-homework';

const VERSION = '1';

export const RESULT_LIMITS = {
  /** With the site's address it still makes a QR code, and no chat app cuts it. */
  codeLength: 1000,
  confusions: 20,
  meaningLength: 80,
  /** What is pasted at once, in characters. */
  pasteLength: 1_000_000,
} as const;

/** The rarest confusions are left out until it is short enough. */
export function resultToLink({ tries: [sent], ...set }: Homework): string {
  const confusions = sent.confusions
    .slice(0, RESULT_LIMITS.confusions)
    .map(({ pair, other, times }) => ({ pair: brief(pair), other: brief(other), times }));
  for (;;) {
    const code = toCode(packHomework({ ...set, tries: [{ ...sent, confusions }] }), VERSION);
    if (code && code.length <= RESULT_LIMITS.codeLength) return code;
    if (!confusions.pop()) throw new Error('A name and a title alone always fit in a link.');
  }
}

function brief({ word, meaning }: Pair): Pair {
  const start = [...meaning].slice(0, RESULT_LIMITS.meaningLength).join('');
  return { word, meaning: start === meaning ? meaning : `${start.trimEnd()}…` };
}

export function resultFromLink(code: string): Homework | CodeFault {
  const opened = fromCode(code, [VERSION]);
  if ('refused' in opened) return opened;
  const parsed = v.safeParse(PACKED_HOMEWORK, opened.payload);
  if (!parsed.success) return DAMAGED;
  const result = unpackHomework(parsed.output);
  const { length, 0: sent } = result.tries;
  return length === 1 && sent.confusions.length <= RESULT_LIMITS.confusions ? result : DAMAGED;
}

export type PastedFault = CodeFault & {
  /** Where the link starts, from 1. */
  readonly line: number;
};

/** Mail may wrap a link anywhere, and its link checker escapes the punctuation. */
const START_PARTS = [...'homework', '(?:\\?|%3F)', 'r', '(?:=|%3D)'];
const LINK_START = new RegExp(`(${START_PARTS.join('\\s{0,2}')})`, 'i');
/** Room for a code and the breaks in it. */
const LONGEST_WRAPPED = 2 * RESULT_LIMITS.codeLength;

/** Every result's link in some text, such as a thread of messages. */
export function resultsInText(text: string): { results: Homework[]; faults: PastedFault[] } {
  const unquoted = text.replace(/^[> \t]+/gm, '');
  const [before, ...parts] = unquoted.split(LINK_START);
  const breaksIn = (part: string): number => part.split('\n').length - 1;
  const results: Homework[] = [];
  const faults: PastedFault[] = [];
  let line = 1 + breaksIn(before);
  for (let at = 0; at < parts.length; at += 2) {
    const [start, rest] = [parts[at], parts[at + 1]];
    const opened = resultFromLink(rest.slice(0, LONGEST_WRAPPED));
    if ('refused' in opened) faults.push({ ...asTyped(rest, opened), line });
    else results.push(opened);
    line += breaksIn(start + rest);
  }
  return { results, faults };
}

/** The words after a link that was cut short would pass for a damaged end of it. */
function asTyped(rest: string, fault: CodeFault): CodeFault {
  const alone = resultFromLink(rest.split(/\s/, 1)[0]);
  return 'refused' in alone ? alone : fault;
}
