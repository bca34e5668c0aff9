// Signs that a line differs from the lines round it.
import { filled } from '../rows';
import { Finding } from './doubt';
import { indentOf } from './heading-signs';
import { ListedPuzzle, Listing, Sign, Trait, isOneWord, isQuestion } from './listing';

const CHAT =
  /^(?:here(?: are| is|['’]s) (?:\d|an? list|some|your|\w+ \w+s\b)|(?:sure|certainly|absolutely|of course)[!,]|let me know|would you like|(?:i )?hope (?:this|these|that)|feel free|do you want me)/i;

const endsInStop: Trait = ({ answer }) => /\p{Ll}{3}\.$/u.test(answer);
const isPunctuated: Trait = ({ answer }) => /[.!?]$/.test(answer);
const isLowerCase: Trait = ({ answer }) => /^\p{Ll}/u.test(answer);
const isMarked: Trait = ({ row }) => !!row.marker;
const isUnmarked: Trait = ({ row }) => !row.marker;
const hasMoreCells: Trait = ({ row }) => filled(row) > 1;
const isShortPhrase: Trait = ({ answer, words }) => words > 1 && words < 4 && !/\d/.test(answer);
const isLong: Trait = ({ words }) => words > 6;
const isAnswered: Trait = (entry) => isQuestion(entry) === (entry.place % 2 === 0);

const markerStyle = ({ row }: ListedPuzzle): string | undefined =>
  row.marker?.trim().replace(/\w+/, '1');

/** Ways in which a line can look like the meaning of the one above it. */
const CONTRASTS: readonly ((above: ListedPuzzle, below: ListedPuzzle) => boolean)[] = [
  (above, below) => below.words >= 2 * above.words && below.words >= 3,
  (above, below) => !isLowerCase(above) && isLowerCase(below) && below.words > 1,
  (above, below) => !isPunctuated(above) && isPunctuated(below),
  (above, below) => isMarked(above) && markerStyle(above) !== markerStyle(below),
  (above, below) => !/^(?:to|an?) /i.test(above.answer) && /^(?:to|an?) /i.test(below.answer),
  (above, below) => above.opensBlock && !below.opensBlock && below.closesBlock,
];

const rhythms = new WeakMap<Listing, number | undefined>();

/** If every second line contrasts with the one above, whether those are the odd or the even ones. */
function meaningsFallOn(listing: Listing): number | undefined {
  if (!rhythms.has(listing)) {
    const alternates = (parity: number): boolean => {
      const seconds = listing.entries.filter(({ place }) => place > 0 && place % 2 === parity);
      const counts = CONTRASTS.map(
        (contrast) =>
          seconds.filter((below) => contrast(listing.entries[below.place - 1], below)).length,
      );
      // Among few lines, one contrast may be chance.
      const steady = counts.filter((count) => count >= 0.85 * seconds.length).length;
      return seconds.length > 1 && steady >= (seconds.length > 2 ? 1 : 2);
    };
    rhythms.set(listing, [1, 0].find(alternates));
  }
  return rhythms.get(listing);
}

function hintFor(owner: ListedPuzzle, { answer }: ListedPuzzle): Finding {
  const repairs = { hint: [{ answer: owner.answer, hint: answer }] };
  return owner.hint ? { kind: 'meaning' } : { kind: 'meaning', repairs, hintFor: owner.place };
}

/** A meaning under its word, or a question above its answer. */
export const explainsNeighbour: Sign = (entry, listing) => {
  const [above, below] = [-1, 1].map(
    (step): ListedPuzzle | undefined => listing.entries[entry.place + step],
  );
  if (entry.hint || (listing.header && filled(listing.header) > 1)) return null;
  // A title above the first question shifts them all by one.
  const answered = Math.abs(listing.share(isAnswered) - 0.5) > 0.35;
  if (answered && listing.count(isQuestion) > 1 && listing.entries.length > 3)
    return isQuestion(entry) && below ? hintFor(below, entry) : null;
  if (!above || !/\p{L}/u.test(entry.answer)) return null;
  const isIndented =
    indentOf(entry) > indentOf(above) + 1 &&
    (!below || indentOf(below) < indentOf(entry) || entry.words > 3);
  const alternates = !above.hint && meaningsFallOn(listing) === entry.place % 2;
  return isIndented || alternates ? hintFor(above, entry) : null;
};

/** A mixed list has phrases of every length. Words and what is said of them have none between. */
function isOfWordsAndSentences(listing: Listing): boolean {
  const words = listing.count(isOneWord);
  return words > 4 && listing.share(isOneWord) >= 1 / 3 && listing.count(isShortPhrase) === 0;
}

export const isSentence: Sign = (entry, listing) => {
  const { answer, words, hint, place, opensBlock } = entry;
  if (hint || words < 3) return null;
  const among = (trait: Trait, least?: number): number => listing.amongOthers(entry, trait, least);
  const isLast = place === listing.entries.length - 1;
  const isAtEdge = place === 0 || isLast;
  const standsOut =
    CHAT.test(answer) ||
    (words > 3 && isOfWordsAndSentences(listing)) ||
    (words >= (isPunctuated(entry) ? 4 : 5) &&
      among(isOneWord, isPunctuated(entry) ? 2 : 4) >= 0.85) ||
    (endsInStop(entry) && among(endsInStop) <= 0.5) ||
    (isPunctuated(entry) &&
      among(isPunctuated) <= 0.3 &&
      isAtEdge &&
      (isLong(entry) || (isLast && opensBlock))) ||
    (words > 9 && !(among(isLong, 1) >= 0.1)) ||
    (isQuestion(entry) &&
      words > 3 &&
      listing.count(isQuestion) > 2 &&
      listing.share(isQuestion) >= 0.35);
  return standsOut ? { kind: 'sentence' } : null;
};

export const lacksNeighboursShape: Sign = (entry, listing) => {
  const lacks = (trait: Trait, share: number, least: number): boolean =>
    !trait(entry) && listing.amongOthers(entry, trait, least) >= share;
  // Under a header an empty cell is common, so it takes more to stand out.
  const isUnlike = listing.header
    ? lacks(hasMoreCells, 0.7, 4)
    : lacks(isMarked, 0.5, 2) || lacks(isUnmarked, 1, 3) || lacks(hasMoreCells, 0.6, 2);
  // "Thanks," and a name end a letter.
  const signsOff = listing.entries
    .slice(-2, entry.place + 1)
    .some(({ typed, opensBlock, place }) => place > 1 && opensBlock && typed.endsWith(','));
  if (signsOff) return { kind: 'heading' };
  return isUnlike || isAfterword(entry, listing) ? { kind: 'unlike' } : null;
};

/** "Enjoy!", set apart under a list whose last item has no stop. */
function isAfterword(entry: ListedPuzzle, { entries }: Listing): boolean {
  const [above, last] = entries.slice(-2);
  const isApart = entry === last && entry.opensBlock && !above.opensBlock;
  return isApart && !entry.hint && isPunctuated(entry) && !isPunctuated(above);
}
