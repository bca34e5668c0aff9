// One page of the review that follows a wall of words and meanings. Everyone sees the same.
import { DealtCards } from '../../rounds/race/card-wall';
import { ReviewedPair, reviewPages } from '../../rounds/race/review';
import { CrowdRound } from './crowd-show';

export interface ReviewView extends Pick<DealtCards, 'language' | 'meaningLanguage'> {
  readonly pairs: readonly ReviewedPair[];
  /** From 1. */
  readonly page: number;
  readonly pages: number;
}

export function reviewView({ state, page = 0 }: CrowdRound): ReviewView {
  const pages = reviewPages(state);
  const { language, meaningLanguage } = state.deal.cards ?? {};
  return { pairs: pages[page], page: page + 1, pages: pages.length, language, meaningLanguage };
}
