import { overlap, shareShowing } from '../../rebus/art/grid';
import { PlacedClue } from '../../rebus/art/layout';
import { photoAlone } from '../../rebus/notation';
import { mayHint } from './rules';
import { SecretRebus } from '../../rebus/secret-rebus';
import { GameState, Hint, NoHint, openSquares, unmatchedSquares } from './state';

/** A clue is no longer mostly hidden once this much of it can be seen. */
const IN_VIEW = 0.5;
/** As a hint, in letters. */
const PICTURE_WORTH = 6;

/** The puzzle's own hint or its answer's shape, then a mostly hidden clue. A refusal says when there will be one. */
export function nextHint(state: GameState, rebus?: SecretRebus): { readonly text: Hint } | NoHint {
  if (state.phase.tag === 'speed') return { refused: 'no-hint-in-speed-round' };
  if (!mayHint(state)) return { refused: 'no-hint-left' };
  if (!rebus) return { refused: 'no-hint-before-puzzle' };
  const { puzzle, layout, pieces } = rebus;
  if (state.hints.length === 0) return { text: puzzle.hint || shapeOf(puzzle.answer) };
  // A photo that fills the wall has no clue that could be read out.
  if (photoAlone(puzzle.rebus)) {
    return puzzle.hint ? { text: shapeOf(puzzle.answer) } : { refused: 'no-hint-left' };
  }
  if (state.matched.length === 0) return { refused: 'no-hint-before-match' };
  const open = openSquares(state).map((square) => pieces[square - 1].box);
  const showing = ({ box }: PlacedClue): number => shareShowing(box, open);
  // A clue that is drawn twice is known once either is in view.
  const known = layout.clues
    .filter((placed) => showing(placed) >= IN_VIEW)
    .map(({ clue }) => clue.text);
  // A picture or a longer run of letters gives more than a stray "s".
  const worth = (placed: PlacedClue): number =>
    (placed.clue.kind === 'picture' ? PICTURE_WORTH : placed.clue.text.length) *
    (1 - showing(placed));
  const [best] = layout.clues
    .filter(({ clue }) => !known.includes(clue.text))
    .sort((one, other) => worth(other) - worth(one));
  if (!best) return { refused: 'no-clue-hidden' };
  const hides = (square: number): number => overlap(pieces[square - 1].box, best.box);
  const square = unmatchedSquares(state).reduce((most, next) =>
    hides(next) > hides(most) ? next : most,
  );
  return { text: { code: 'hidden-clue', square, clue: best.clue.text } };
}

/** As a crossword gives it. The category would be no news: a game's opening shows that. */
function shapeOf(answer: string): Hint {
  const lengths = answer
    .split(/[\s\p{Pd}]+/u)
    .map((word) => word.match(/[\p{L}\p{N}]/gu)?.length ?? 0)
    .filter(Boolean);
  return { code: 'word-lengths', lengths };
}
