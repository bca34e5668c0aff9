// How a crowd did on one wall of words and meanings, and the pages that go over it afterwards.
import { range } from '../../numbers';
import { Pair } from '../../packs/play/pairs';
import { CrowdState } from '../crowd-round';
import { lettersIn } from './card-wall';

/** It counts people, and names none. */
export interface ReviewedPair {
  readonly pair: Pair;
  /** Of those who turned a square. */
  readonly players: number;
  readonly matched: number;
  readonly mixedUp: number;
  /** Those who mixed it up or did not match it. */
  readonly missed: number;
  /** The word of the pair that most people mixed it up with. */
  readonly mistakenFor?: string;
}

/** A photo or a long meaning needs twice the room, to be read from the back of a class. */
const PAGE = { rows: 6, tallRows: 3, longText: 60 };
/** Milliseconds. */
const SHOWN = { page: 3000, eachPair: 800, eachLetter: 35 };

const reviews = new WeakMap<CrowdState, readonly ReviewedPair[]>();

/** The most confused first. Empty for a round with no cards. */
export function reviewOf(state: CrowdState): readonly ReviewedPair[] {
  const review = reviews.get(state) ?? reviewed(state);
  reviews.set(state, review);
  return review;
}

export function reviewPages(state: CrowdState): (readonly ReviewedPair[])[] {
  const review = reviewOf(state);
  const isTall = review.some(
    ({ pair }) => pair.photo || Math.max(pair.word.length, pair.meaning.length) > PAGE.longText,
  );
  const pages = Math.ceil(review.length / (isTall ? PAGE.tallRows : PAGE.rows));
  const rows = Math.ceil(review.length / pages);
  return range(pages).map((page) => review.slice(page * rows, (page + 1) * rows));
}

/** In milliseconds. */
export function lengthOfPage(page: readonly ReviewedPair[]): number {
  const letters = lettersIn(page.map(({ pair }) => pair));
  return SHOWN.page + SHOWN.eachPair * page.length + SHOWN.eachLetter * letters;
}

function reviewed({ deal, attempts }: CrowdState): ReviewedPair[] {
  const pairs = deal.cards?.pairs ?? [];
  const plays = attempts.flatMap((attempt) => attempt?.wall?.cards ?? []);
  const mixing = (...wanted: number[]): typeof plays =>
    plays.filter(({ mixUps }) => mixUps.some((one) => wanted.every((at) => one.includes(at))));
  return pairs
    .map((pair, at) => {
      const mixers = new Set(mixing(at));
      const matchers = plays.filter(({ matched }) => matched.includes(at));
      const times = pairs.map(({ word }, other) =>
        word === pair.word ? 0 : mixing(at, other).length,
      );
      const most = Math.max(...times);
      return {
        pair,
        players: plays.length,
        matched: matchers.length,
        mixedUp: mixers.size,
        missed: plays.length - matchers.filter((one) => !mixers.has(one)).length,
        ...(most > 0 && { mistakenFor: pairs[times.indexOf(most)].word }),
      };
    })
    .sort((one, other) => other.mixedUp - one.mixedUp || other.missed - one.missed);
}
