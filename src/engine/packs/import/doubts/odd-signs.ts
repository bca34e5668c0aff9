// Signs that an answer is no phrase at all. What a phrase may hold is listed, and the rest is odd.
import { tidy } from '../../files/unchecked-pack';
import { Sign, Trait } from './listing';

/** Brackets, slashes and signs belong to a phrase only where a phrase would have them. */
const OF_A_PHRASE = new RegExp(
  [
    /[\p{L}\p{M}\p{N}\ufffd ,.!?¡¿…:'’‘"“”&%$£€¢°+×÷–—-]/u,
    /\((?=[^()]+\))|(?<=\([^()]+)\)|\[(?=\p{L}[^[\]]*\])|(?<=\[\p{L}[^[\]]*)\]/u,
    /(?<=[\p{L}\d])\/(?=[\p{L}\d])|#(?=\d)|(?<=\d ?)[*/<=>^](?= ?\d)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);
const ADDRESS = /https?:|www\.|\S@\S+\.|\.(?:com|org|png|jpe?g|docx?|pdf)\b/i;
const STAND_IN = /^(?:tb[acd]|n\/a|null|undefined|etc\.?|x{2,}|lorem ipsum.*|page \d+ of \d+)$/i;
/** A year may well be an answer. */
const FIGURES =
  /^(?!\d{4}$)\P{L}+$|^(?:page \d|\p{L}{3,9}\.? \d\d?, \d{4}$|\d\d?-\p{L}{3}\b|\p{L}{3}-\d\d$)/iu;
/** "A. A. Milne" and "(King) Henry" start so too, but not most of a list. */
const TAGS = [/^[A-Z]\. (?![A-Z]\.)/, /^[([][^)\]]*[)\]] /].map((pattern) => {
  const isShown: Trait = ({ answer }) => pattern.test(answer);
  return { pattern, isShown };
});

const isFigures: Trait = ({ answer }) => FIGURES.test(answer);

function withoutStraySymbols(answer: string): string {
  return tidy(
    answer.replace(/[^]/gu, (character, at: number) => {
      OF_A_PHRASE.lastIndex = at;
      return OF_A_PHRASE.test(answer) && character !== '\ufe0f' ? character : ' ';
    }),
  );
}

export const isNoPhrase: Sign = (entry, listing) => {
  // Under a heading or beside a question, a number is meant. Alone, it may be a page's or a row's.
  const isStray = isFigures(entry) && !listing.header && !entry.hint;
  if (isStray && listing.share(isFigures) < 1) return { kind: 'odd' };
  if (ADDRESS.test(entry.answer) || STAND_IN.test(entry.answer)) return { kind: 'odd' };
  const tag = TAGS.find(
    ({ isShown }) => listing.count(isShown) > 1 && listing.share(isShown) > 0.5,
  );
  const answer = withoutStraySymbols(tag ? entry.answer.replace(tag.pattern, '') : entry.answer);
  if (answer === entry.answer) return null;
  return { kind: 'odd', ...(answer && { repairs: { clean: [{ answer, hint: entry.hint }] } }) };
};
