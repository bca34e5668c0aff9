import { Seat } from '../../seats';
import { Prize } from '../../prize';
import { Puzzle } from '../../rebus/puzzle';
import { seededRandom } from '../../random';
import { PackPuzzle } from '../pack';

type Wording = Pick<PackPuzzle, 'answer' | 'rebus'>;

export interface PlayedPuzzle extends Wording {
  /** The seat that solved it, if one did. */
  readonly solver?: Seat;
}

/** How far a series has got through its pack, apart from the puzzle on the board. */
export interface PackRun {
  readonly played: readonly PlayedPuzzle[];
  /** The marks of the puzzles to come, as the pack stood when it was last read. */
  readonly waiting: readonly string[];
}

/** What a pack brings to a show. */
export interface PackSupply {
  readonly prizes: readonly Prize[];
  /** For a show's first game, which may go on from an earlier run. With no puzzle, the library's is played. */
  begin(earlier?: PackRun): { readonly puzzle?: Puzzle; readonly run?: PackRun };
  /** Nothing once all have been played. */
  next(run: PackRun): Puzzle | undefined;
  /** Up to this many different puzzles, unseen ones first, for a round that keeps no run. */
  readonly several: (most: number) => Puzzle[];
}

export function afterDealing({ played, waiting }: PackRun, puzzle: Wording): PackRun {
  const place = waiting.indexOf(markOf(puzzle));
  return { played, waiting: waiting.filter((_, index) => index !== place) };
}

/** Short, and no giveaway. Saved games hold these, so the recipe must not change. */
export function markOf({ answer, rebus }: Wording): string {
  return seededRandom(answer, rebus)
    .below(2 ** 31)
    .toString(36);
}

/**
 * The puzzles that have not been dealt, in the pack's order. The pack may have been edited: a dealt
 * puzzle is still known by its answer or its rebus, but is never mistaken for one that was waiting.
 */
export function stillToPlay<T extends Wording>(
  puzzles: readonly T[],
  dealt: readonly Wording[],
  waiting: readonly string[],
): T[] {
  const left = [...puzzles];
  const strikeOff = (isDealt: (puzzle: T) => boolean): boolean => {
    const place = left.findIndex(isDealt);
    if (place >= 0) left.splice(place, 1);
    return place >= 0;
  };
  const changed = dealt.filter(
    ({ answer, rebus }) => !strikeOff((one) => one.answer === answer && one.rebus === rebus),
  );
  for (const { answer, rebus } of changed) {
    strikeOff(
      (one) => (one.answer === answer || one.rebus === rebus) && !waiting.includes(markOf(one)),
    );
  }
  return left;
}

/** The run as it stands with the pack's present puzzles. */
export function recounted(
  { played, waiting }: PackRun,
  onBoard: Wording,
  puzzles: readonly Wording[],
): PackRun {
  return { played, waiting: stillToPlay(puzzles, [...played, onBoard], waiting).map(markOf) };
}
