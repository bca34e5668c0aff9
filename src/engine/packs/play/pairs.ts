// A word and its meaning, as the two squares of a pair.

export interface Pair {
  readonly word: string;
  /** Empty if a photo is all of it. */
  readonly meaning: string;
  /** A photo's id. */
  readonly photo?: string;
}

/** What one square of a pairs wall shows. It says nothing of its partner. */
export interface Card {
  readonly side: 'word' | 'meaning';
  readonly text: string;
  readonly photo?: string;
  /** Absent for English. */
  readonly language?: string;
}

/** One pair's word was put with another's meaning, which the player had seen before. */
export interface Confusion {
  readonly pair: Pair;
  readonly other: Pair;
  readonly times: number;
}

/** How people did on a show's pairs walls. */
export interface PairsReport {
  /** The pairs in the list, and how many of them have been matched. */
  readonly total: number;
  readonly matched: number;
  readonly walls: number;
  /** Turns in which two squares did not match. */
  readonly misses: number;
  /** Those of the misses that were confusions. */
  readonly mixUps: number;
  /** The commonest first. The rarest may have been left out. */
  readonly confusions: readonly Confusion[];
}

/** What a show's walls have come to so far. It names pairs by their marks. */
export interface Study extends Omit<PairsReport, 'total' | 'matched'> {
  /** Tells one go at a list from another. */
  readonly id: string;
  readonly matched: readonly string[];
  /** Those that have been on a wall, and were not matched there. */
  readonly left: readonly string[];
  /** Once for each mistake on the last wall that a pair was on. */
  readonly missed: readonly string[];
  /** The ids of the puzzles that have been behind a wall. */
  readonly puzzles: readonly string[];
}

/** A wall's part of a list. */
export interface DealtPairs {
  /** The first `due` have yet to be matched. The rest have come back for practice. */
  readonly list: readonly Pair[];
  readonly due: number;
  /** Of the whole list's `total`, `done` were matched on earlier walls. */
  readonly done: number;
  readonly total: number;
  /** Its photo is the puzzle, and to solve that is to match it. */
  readonly behind?: Pair;
  /** It has no new pair. Nobody may solve until it is clear, so that a list comes to an end. */
  readonly mustClear?: boolean;
  readonly before: Study;
}

export const FEWEST_PAIRS = 3;
export const MOST_PAIRS = 15;

/** Two meanings are one if they look the same. */
export function meaningKey({ meaning, photo }: Omit<Pair, 'word'>): string {
  return photo ?? meaning.toLowerCase();
}

export function isHalfOf({ side, text, photo }: Card, pair: Pair): boolean {
  return side === 'word'
    ? text === pair.word
    : meaningKey({ meaning: text, photo }) === meaningKey(pair);
}

/** The two cards of a pair, as they are read. */
export function wordFirst([one, other]: readonly Card[]): [word: Card, meaning: Card] {
  return one.side === 'word' ? [one, other] : [other, one];
}

/** The pair that two cards make, if they make one. Two words with one meaning match either copy. */
export function pairMadeBy(one: Card, other: Card, pairs: readonly Pair[]): Pair | undefined {
  if (one.side === other.side) return undefined;
  return pairs.find((pair) => isHalfOf(one, pair) && isHalfOf(other, pair));
}

/** Adds to the count of those two pairs, in either order. The commonest stay first. */
export function withConfusion(list: readonly Confusion[], added: Confusion): Confusion[] {
  const keyOf = ({ pair, other }: Confusion): string =>
    JSON.stringify([pair, other].map((one) => `${one.word} ${meaningKey(one)}`).sort());
  const earlier = list.find((one) => keyOf(one) === keyOf(added));
  const times = added.times + (earlier?.times ?? 0);
  return [...list.filter((one) => one !== earlier), { ...(earlier ?? added), times }].sort(
    (one, other) => other.times - one.times,
  );
}
