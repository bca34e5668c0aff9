// A wall of one's own whose squares hold words and their meanings.
import { sum } from '../../numbers';
import { Pack } from '../../packs/pack';
import { cardsOf } from '../../packs/play/pack-pairs';
import { Card, FEWEST_PAIRS, Pair, pairMadeBy } from '../../packs/play/pairs';
import { Random } from '../../random';
import { Shape, squareCount, squaresOf } from '../../rebus/art/grid';
import { pairsShape } from '../wall/rulesets/ruleset-pairs';
import { CardPlay, MixUp, OwnWall, SPARE, withCall } from './own-wall';

/** A mix-up costs both of its pairs, so trying one square after another wins little. */
export const PAIR_POINTS = { most: 200, mixUp: 50, least: 50 } as const;

/** What is on everyone's wall in one round. */
export interface DealtCards extends Pick<Pack, 'language' | 'meaningLanguage'> {
  readonly pairs: readonly Pair[];
}

const UNPLAYED: CardPlay = { meanings: [], seen: [], matched: [], mixUps: [], points: 0 };

/** Where a list's words share their meanings, a wall may have fewer pairs than a list must. */
export function shapeOfCards({ pairs }: DealtCards): Shape {
  return pairsShape(Math.max(FEWEST_PAIRS, pairs.length));
}

/** They have no card, and start open. */
export function spareSquares(dealt: DealtCards): number[] {
  return squaresOf(shapeOfCards(dealt)).slice(2 * dealt.pairs.length);
}

export function lettersIn(pairs: readonly Pair[]): number {
  return sum(pairs.map(({ word, meaning }) => word.length + meaning.length));
}

export function shuffledCards(dealt: DealtCards, random: Random): OwnWall {
  const shape = shapeOfCards(dealt);
  const order = random.shuffle(squaresOf(shape).slice(0, 2 * dealt.pairs.length));
  const pairs = Array<number>(squareCount(shape)).fill(SPARE);
  order.forEach((square, place) => (pairs[square - 1] = Math.floor(place / 2)));
  const meanings = order.filter((_, place) => place % 2);
  return { pairs, up: [], open: [], cards: { ...UNPLAYED, meanings } };
}

export function cardAt(dealt: DealtCards, { pairs, cards }: OwnWall, square: number): Card {
  const [word, meaning] = cardsOf(dealt.pairs[pairs[square - 1]], dealt);
  return cards?.meanings.includes(square) ? meaning : word;
}

/** Null if that square cannot be called. */
export function withCardCall(dealt: DealtCards, wall: OwnWall, square: number): OwnWall | null {
  const after = withCall(
    wall,
    square,
    (one, other) => !!pairMadeBy(cardAt(dealt, wall, one), cardAt(dealt, wall, other), dealt.pairs),
  );
  if (!after) return null;
  const before = wall.cards ?? UNPLAYED;
  const seen = before.seen.includes(square) ? before.seen : [...before.seen, square];
  return { ...after, cards: { ...before, seen, won: undefined, ...outcomeOf(after, before) } };
}

/** A miss is a mix-up only if the player knew what the second square held. */
function outcomeOf({ pairs, up, open }: OwnWall, before: CardPlay): Partial<CardPlay> {
  const { meanings, seen, matched, mixUps, points } = before;
  const word = up.find((square) => !meanings.includes(square));
  const meaning = up.find((square) => meanings.includes(square));
  if (!word || !meaning) return {};
  const mixUp: MixUp = [pairs[word - 1], pairs[meaning - 1]];
  if (!open.includes(word)) {
    return seen.includes(up[1]) ? { mixUps: [...mixUps, mixUp], won: 0 } : {};
  }
  const [pair] = mixUp;
  const lost = PAIR_POINTS.mixUp * mixUps.filter((one) => one.includes(pair)).length;
  const won = Math.max(PAIR_POINTS.least, PAIR_POINTS.most - lost);
  return { matched: [...matched, pair], points: points + won, won };
}
