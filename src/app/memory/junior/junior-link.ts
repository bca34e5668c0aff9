import { ParamMap } from '@angular/router';
import { SIZES, Size, THEME_IDS, ThemeId } from '../../../engine/side-games/junior';
import { seedFault } from '../../shared/seeds';

export interface JuniorLink {
  readonly size?: Size;
  readonly theme?: ThemeId;
  readonly seed?: string;
  /** Why the link cannot be played. */
  readonly problem?: string;
}

export function readLink(query: ParamMap): JuniorLink {
  const size = SIZES.find((count) => String(count) === query.get('cards'));
  if (query.has('cards') && !size) {
    return { problem: `Junior has 8, 12 or 16 cards, not “${query.get('cards')}”.` };
  }
  const theme = THEME_IDS.find((id) => id === query.get('theme'));
  if (query.has('theme') && !theme) {
    return { problem: `There is no theme “${query.get('theme')}”. Try ${THEME_IDS.join(', ')}.` };
  }
  const seed = query.get('seed') ?? undefined;
  const problem = seedFault(seed);
  return problem ? { problem } : { size, theme, seed };
}
