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

export function readJuniorLink(query: ParamMap): JuniorLink {
  const size = SIZES.find((count) => String(count) === query.get('cards'));
  if (query.has('cards') && !size) {
    return { problem: `Junior has 8, 12 or 16 cards, not “${query.get('cards')}”.` };
  }
  const theme = THEME_IDS.find((id) => id === query.get('theme'));
  if (query.has('theme') && !theme) {
    const ids = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(THEME_IDS);
    return { problem: `There is no theme “${query.get('theme')}”. Try ${ids}.` };
  }
  const seed = query.get('seed') ?? undefined;
  const problem = seedFault(seed);
  return problem ? { problem } : { size, theme, seed };
}
