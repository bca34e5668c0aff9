import { sum } from '../numbers';
import { Box, Shape, overlap, shareShowing } from '../rebus/art/grid';
import { Artwork, Layout, PlacedClue } from '../rebus/art/layout';
import { Piece, cutIntoPieces } from '../rebus/art/render';
import { Puzzle } from '../rebus/puzzle';
import { GameState, openSquares } from './state';

/** The puzzle behind a board, which only the referee holds. */
export interface SecretRebus {
  readonly puzzle: Puzzle;
  readonly layout: Layout;
  /** Square 1's is at index 0. */
  readonly pieces: readonly Piece[];
}

/** A clue counts as open once this much of it can be seen. */
const OPEN_ENOUGH = 0.25;

export function hideRebus(
  puzzle: Puzzle,
  { layout, pictures }: Artwork,
  shape: Shape,
): SecretRebus {
  return { puzzle, layout, pieces: cutIntoPieces(layout, pictures, shape) };
}

/** The share of the clues' area that can be seen through the open squares. */
export function cluesShowing(state: GameState, { layout, pieces }: SecretRebus): number {
  const open = openSquares(state).map((square) => pieces[square - 1].box);
  const area = ({ box }: PlacedClue): number => box.width * box.height;
  const seen = layout.clues.map((placed) => area(placed) * shareShowing(placed.box, open));
  return sum(seen) / sum(layout.clues.map(area));
}

/** The category, then the most visible clue sounded out. Null if there is none to give yet. */
export function nextHint(state: GameState, { puzzle, layout, pieces }: SecretRebus): string | null {
  if (state.hints.length === 0) return `Category: ${puzzle.category || 'home-made'}.`;
  const open = [...openSquares(state)].sort((one, other) => one - other);
  const boxOf = (square: number): Box => pieces[square - 1].box;
  const [best] = layout.clues
    .map((placed) => ({ ...placed, showing: shareShowing(placed.box, open.map(boxOf)) }))
    .filter(({ showing }) => showing >= OPEN_ENOUGH)
    // Letters read themselves, so a picture is the better gift.
    .sort((one, other) => one.glyphs.length - other.glyphs.length || other.showing - one.showing);
  if (!best) return null;
  const holds = (square: number): number => overlap(boxOf(square), best.box);
  const square = open.reduce((most, next) => (holds(next) > holds(most) ? next : most));
  return `The clue on square ${square} says “${best.clue.text}”.`;
}
