import { SQUARE_BOXES, overlap, shareShowing } from '../rebus/art/grid';
import { Layout } from '../rebus/art/layout';
import { MAX_HINTS } from './state';
import { PublicView, openSquares } from './view';

/** A clue counts as open once this much of it can be seen. */
const OPEN_ENOUGH = 0.25;

/** The category, then the most visible clue sounded out. Null if there is none to give yet. */
export function nextHint(view: PublicView, category: string, layout: Layout): string | null {
  if (view.hints.length === 0) return `Category: ${category || 'home-made'}.`;
  if (view.hints.length >= MAX_HINTS) return null;
  const open = openSquares(view);
  const [best] = layout.clues
    .map((placed) => ({ ...placed, showing: shareShowing(placed.box, open) }))
    .filter(({ showing }) => showing >= OPEN_ENOUGH)
    // Letters read themselves, so a picture is the better gift.
    .sort((one, other) => one.glyphs.length - other.glyphs.length || other.showing - one.showing);
  if (!best) return null;
  const holds = (square: number): number => overlap(SQUARE_BOXES[square - 1], best.box);
  const square = open.reduce((most, next) => (holds(next) > holds(most) ? next : most));
  return `The clue on square ${square} says “${best.clue.text}”.`;
}
