// What a pack has for a pairs wall: its pairs, and puzzles to go behind them.
import { sum } from '../../numbers';
import { photoAlone, photosBehind, readRebus } from '../../rebus/notation';
import { Pack, PackPuzzle } from '../pack';
import { Card, Pair, meaningKey } from './pairs';
import { givesAway } from './playable';

/** Nothing unless it has a meaning or is a photo. */
export function pairOf({ answer: word, rebus, hint: meaning = '' }: PackPuzzle): Pair | undefined {
  const photo = photoAlone(rebus);
  return meaning || photo ? { word, meaning, ...(photo && { photo }) } : undefined;
}

/** In the pack's order. A word with two rebuses is one pair. */
export function pairsIn({ puzzles }: Pick<Pack, 'puzzles'>): Pair[] {
  const pairs = puzzles.flatMap((puzzle) => pairOf(puzzle) ?? []);
  return [...new Map(pairs.map((pair) => [link(pair, pair), pair])).values()];
}

/** The word's, then the meaning's. */
export function cardsOf(
  { word, meaning, photo }: Pair,
  { language, meaningLanguage = language }: Pick<Pack, 'language' | 'meaningLanguage'>,
): [Card, Card] {
  return [
    { side: 'word', text: word, ...(language && { language }) },
    {
      side: 'meaning',
      text: meaning,
      ...(photo && { photo }),
      ...(meaningLanguage && { language: meaningLanguage }),
    },
  ];
}

/**
 * The first of the candidates, up to `most`, that can share a wall. Any right match must be one of
 * the wall's own pairs and leave the rest to be matched, so pairs whose cards go together must all
 * have one word or one meaning. A pair that would spoil that waits for another wall.
 */
export function forOneWall(candidates: readonly Pair[], most: number, all = candidates): Pair[] {
  const links = new Set(all.map((pair) => link(pair, pair)));
  const groups: Pair[][] = [];
  const chosen: Pair[] = [];
  for (const pair of candidates) {
    if (chosen.length === most) break;
    const isTied = (other: Pair): boolean =>
      links.has(link(pair, other)) || links.has(link(other, pair));
    const sharesAHalf = (other: Pair): boolean =>
      other.word === pair.word || meaningKey(other) === meaningKey(pair);
    const [group, second] = groups.filter((one) => one.some(isTied));
    if (second || (group && !group.every(sharesAHalf))) continue;
    if (group) group.push(pair);
    else groups.push([pair]);
    chosen.push(pair);
  }
  return chosen;
}

function link({ word }: Pair, meaning: Pair): string {
  return `${word}\n${meaningKey(meaning)}`;
}

/** The most of its answer that a good rebus spells out. */
const MOST_SPELLED = 0.4;

/** A photo, or a rebus that is mostly pictures. One that was composed unasked is often mere letters. */
export function isFitForTheWall({ answer, rebus }: PackPuzzle): boolean {
  const clues = rebus ? readRebus(rebus) : [];
  const spelled = sum(clues.map(({ kind, text }) => (kind === 'letters' ? text.length : 0)));
  return clues.some(({ kind }) => kind === 'picture') && spelled <= MOST_SPELLED * answer.length;
}

/**
 * In the pack's order. A photo that is on one of the wall's cards would be given away by it, and a
 * category that names a meaning would give a pair away.
 */
export function fitToGoBehind(
  { puzzles }: Pick<Pack, 'puzzles'>,
  onCards: readonly Pair[],
): PackPuzzle[] {
  const isOnACard = (id: string): boolean => onCards.some(({ photo }) => photo === id);
  const namesAMeaning = ({ category }: PackPuzzle): boolean =>
    onCards.some(
      ({ meaning }) => meaning && givesAway(category, { answer: meaning, accepted: [] }),
    );
  return puzzles
    .filter((entry) => isFitForTheWall(entry) && !photosBehind(entry.rebus).some(isOnACard))
    .map((entry) => (namesAMeaning(entry) ? { ...entry, category: '' } : entry));
}
