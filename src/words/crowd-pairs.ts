// What is said of a crowd's words and meanings.
import { ReviewedPair } from '../engine/rounds/race/review';
import { ReviewView } from '../engine/show/crowd/review-view';
import { WallView } from '../engine/show/crowd/wall-view';
import { formatGain } from './ceremony';
import { isolated } from './wording';

/** Empty for a miss that costs nothing. */
export function tryWords({ won }: Pick<WallView, 'won'>): string {
  if (won === undefined) return '';
  return won ? `A pair! ${formatGain(won)}` : 'A mix-up';
}

export function reviewNote({ players, matched, mixedUp, mistakenFor }: ReviewedPair): {
  readonly headline: string;
  readonly line: string;
} {
  if (mixedUp) {
    const line = mistakenFor ? `mostly with ${isolated(mistakenFor)}` : '';
    return { headline: `${mixedUp} mixed it up`, line };
  }
  if (!matched) return { headline: 'Nobody matched it', line: '' };
  const who = matched === players ? 'Everyone' : `${matched} of ${players}`;
  return { headline: `${who} matched it`, line: '' };
}

export function reviewNews({ page, pages }: ReviewView): string {
  return pages > 1 ? `The pairs, page ${page} of ${pages}.` : 'The pairs.';
}
