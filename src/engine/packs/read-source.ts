import { decodeText } from '../decode-text';
import { PackDraft, refusal } from './draft';
import { LIMITS } from './pack';
import { readCsv } from './read-csv';
import { looksLikeJson, readJson } from './read-json';

const TOO_LARGE = `A pack can be at most ${LIMITS.fileBytes / 1e6} MB. Split this one into smaller packs.`;
const NOT_TEXT =
  'This file is not plain text. If it is a spreadsheet or a document, save it as CSV and import that.';
/** Comes along when a list is copied from a chat. */
const CODE_FENCE = /^```\w* *$/gm;

/** Tells the kind of file by its content, and refuses whatever is over a limit. */
export function readSource(source: Uint8Array | string): PackDraft {
  const pasted = typeof source === 'string';
  const size = (pasted ? new TextEncoder().encode(source) : source).length;
  if (size > LIMITS.fileBytes) return refusal(TOO_LARGE);
  const decoded = pasted ? source : decodeText(source);
  if (decoded === null) return refusal(NOT_TEXT);

  const text = decoded
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const draft = looksLikeJson(text) ? readJson(text) : readCsv(text);
  for (const kind of ['puzzles', 'prizes'] as const) {
    const extra = draft[kind].at(LIMITS[kind]);
    const message = `A pack holds at most ${LIMITS[kind]} ${kind}. Split this one into smaller packs.`;
    if (extra) return refusal(message, extra.line);
  }
  const found = draft.puzzles.length + draft.prizes.length + draft.problems.length;
  return found > 0 ? draft : refusal('There are no puzzles here. Put one phrase on each line.');
}
