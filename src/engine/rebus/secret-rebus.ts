import { sum } from '../numbers';
import { Shape, shareShowing } from './art/grid';
import { Artwork, Layout, PlacedClue } from './art/layout';
import { Piece, cutIntoPieces } from './art/render';
import { Puzzle } from './puzzle';
import { GameState, openSquares } from '../rounds/wall/state';

/** The puzzle behind a board, which only the referee holds. */
export interface SecretRebus {
  readonly puzzle: Puzzle;
  readonly layout: Layout;
  /** Square 1's is at index 0. */
  readonly pieces: readonly Piece[];
}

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
