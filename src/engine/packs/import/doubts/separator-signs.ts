// Signs that an answer holds more than one thing.
import { Mended } from './doubt';
import { ListedPuzzle, Listing, Sign, Trait, wordCount } from './listing';
import { SEPARATOR, hasSeparator, itemsOf, parted } from './parting';

/** Marks that a phrase may have. One that most lines have is a separator. */
const SHARED_MARKS = [
  /,\s+/,
  /(?<=\p{Ll}{2}[.?!])\s+(?=[\p{Lu}\d])/u,
  /(?<=\p{L})[-–/](?=\p{L}+ )|(?<=\p{L} \p{L}+)[-–/](?=\p{L})/u,
  /\s+(?:means|meaning)\s+/,
  /\s{2}/,
  /(?<=^\p{Ll}+)\s+(?=\p{Lu})|(?<=^\P{Ll}*\p{Lu}{2})\s+(?=\p{Lu}?\p{Ll})/u,
  /\s+(?=\()/,
].map((mark) => {
  const isShown: Trait = ({ typed }) => mark.test(typed) && !echoes(typed.split(mark));
  return { mark, isShown };
});
/** With an "and", or with one capital: "Rock, paper, scissors, shoot". */
const SAYING = / and |^\p{Lu}\P{Lu}*$/u;
const NEXT_ITEM = /\s+(?=(?:\d{1,3}[.)]|\(?[a-d]\))\s*\p{L}|[•▪●]\s)/u;
const SMALL_WORD =
  /\b(?:a|an|the|of|to|in|on|at|and|or|is|are|be|it|i|you|your|my|we|for|with|no|not|all|up|out|as|\w+s|\w+['’]\w+)\b/i;

/** "Easy come, easy go" is one saying, where a word and its meaning have no word in common. */
function echoes([first, second = '']: readonly string[]): boolean {
  const [opening, next] = [first, second].map((part) => part.toLowerCase().split(' ')[0]);
  return opening === next && !/^(?:a|an|the|to)$/.test(opening);
}

/** Short things with commas between them. "Week 1:" may come before them. */
function commaItems(text: string, least = 3): string[] {
  const items = text.replace(/^[^,:]*: /, '').split(/\s*[,;]\s*(?=\D)/);
  const isShort = (item: string): boolean => wordCount(item) <= (items.length > 3 ? 6 : 3);
  const distinct = new Set(items.map((item) => item.toLowerCase()));
  return distinct.size >= least && items.every(isShort) ? items : [];
}

const hasCommaItems: Trait = ({ answer }) => commaItems(answer).length > 0;
const hintHasItems: Trait = ({ hint = '' }) =>
  commaItems(hint).length > 0 && wordCount(hint) < 2 * commaItems(hint).length;
/** Every part between its commas is one word. */
const isWords: Trait = ({ answer }) => answer.split(',').every((part) => wordCount(part) <= 1);
const isPhrase: Trait = (entry) => !isWords(entry) && !/\d$|:$/.test(entry.answer);
const isRunOfWords: Trait = ({ answer, words }) =>
  words >= 4 && /^[\p{Ll} ]+$/u.test(answer) && !SMALL_WORD.test(answer);

export const holdsSeveral: Sign = (entry, listing) => {
  const split = severalIn(entry, listing);
  return split.length > 1 ? { kind: 'several', repairs: { split, first: [split[0]] } } : null;
};

function severalIn(entry: ListedPuzzle, listing: Listing): Mended[] {
  const { typed, answer, hint = '', words } = entry;
  if (NEXT_ITEM.test(typed)) return itemsOf(typed, NEXT_ITEM);
  // "Week 1: rain, train, paint" was parted at its colon.
  const namesGroup =
    /\d$/.test(answer) || (/^\p{Lu}/u.test(answer) && listing.share(hintHasItems) > 0.6);
  const inHint = namesGroup && !listing.header ? commaItems(hint) : [];
  const items = inHint.length
    ? inHint
    : commaItems(answer, listing.share(isWords) === 1 && !listing.header && !hint ? 2 : 3);
  // "Hook, line and sinker" is a saying among sayings, and three words among words.
  const isListLike =
    items === inHint ||
    items.length > (SAYING.test(answer) ? 4 : 3) ||
    /^\p{Ll}/u.test(answer) ||
    listing.amongOthers(entry, hasCommaItems, 1) >= 0.3 ||
    !(listing.amongOthers(entry, isPhrase, 1) > 0.3);
  if (items.length && isListLike) return itemsOf(items.join('\n').replace(/\.$/, ''), /\n/);
  const isRun = isRunOfWords(entry) && (words > 5 || listing.share(isRunOfWords) > 0.9);
  return isRun && !hint ? itemsOf(typed, /\s+/) : [];
}

/** "Star Wars: A New Hope". */
const hasSubtitle: Trait = ({ answer }) =>
  /^[^:]+: \p{Lu}[^:]*$/u.test(answer) &&
  answer.split(' ').every((word) => /^(?:\p{Lu}[\p{L}'’]*:?|of|the|and|in|to)$/u.test(word));

export const holdsSeparator: Sign = (entry, listing) => {
  const mark = separatorIn(entry, listing);
  if (!mark) return null;
  const { answer, hint: rest } = parted(entry.typed, mark);
  if (!answer || !rest) return { kind: 'joined' };
  const first = [{ answer, hint: entry.hint ?? rest }];
  const last = [{ answer: rest, hint: entry.hint ?? answer }];
  if (/\?$|_{2}/.test(answer)) return { kind: 'swapped', repairs: { swap: last } };
  const split = itemsOf(entry.typed, mark);
  return split.length > 2 && split.every((item) => wordCount(item.answer) === 1)
    ? { kind: 'several', repairs: { split, first: split.slice(0, 1) } }
    : { kind: 'joined', repairs: { first, split } };
};

/** What tidying takes out of an answer: a wide gap, a new line that is no mere wrapping, bold. */
const ONLY_AS_TYPED = /\t|\s{3}|\n\s*\p{Lu}|\n[^]*\n|^\*\*[^*]+\*\*[.,]?\s+\S/u;

function separatorIn(entry: ListedPuzzle, listing: Listing): RegExp | undefined {
  const isTitle = hasSubtitle(entry) && listing.share(hasSubtitle) <= 0.5;
  const shows = hasSeparator(entry.answer) || ONLY_AS_TYPED.test(entry.typed);
  if (shows && !isTitle) return SEPARATOR;
  if (listing.header || entry.hint) return undefined;
  return SHARED_MARKS.find(
    ({ isShown }) => isShown(entry) && listing.count(isShown) > 1 && listing.share(isShown) > 0.7,
  )?.mark;
}
