import { photoAlone } from '../rebus/notation';
import { LIMITS, Pack, PackPrize, PackPuzzle } from './pack';
import { prizeKey } from './prizes';

export type PackContents = Omit<Pack, 'name'>;

export interface Addition<T> {
  readonly added: readonly T[];
  /** How many the pack has already. */
  readonly repeated: number;
  /** How many are new, but past the pack's limit. */
  readonly unfitted: number;
}

export interface Additions {
  readonly puzzles: Addition<PackPuzzle>;
  readonly prizes: Addition<PackPrize>;
}

/** Sorts what is offered to a pack into what it takes and what it leaves out. */
export function additionsTo(pack: PackContents, offered: PackContents): Additions {
  // Many photos may be of one person.
  const answerKey = ({ answer, rebus }: PackPuzzle): string =>
    photoAlone(rebus) ?? answer.toLowerCase();
  const pairKey = (puzzle: PackPuzzle): string =>
    `${answerKey(puzzle)}\n${puzzle.hint?.toLowerCase() ?? ''}`;
  const keys = new Set(pack.puzzles.flatMap((puzzle) => [answerKey(puzzle), pairKey(puzzle)]));
  // A word's second meaning makes a second pair.
  const isHeld = (puzzle: PackPuzzle): boolean =>
    keys.has(puzzle.hint && !puzzle.rebus ? pairKey(puzzle) : answerKey(puzzle));
  const prizes = new Set(pack.prizes.map(prizeKey));
  return {
    puzzles: addition(pack.puzzles, offered.puzzles, isHeld, LIMITS.puzzles),
    prizes: addition(
      pack.prizes,
      offered.prizes,
      (one) => prizes.has(prizeKey(one)),
      LIMITS.prizes,
    ),
  };
}

function addition<T>(
  held: readonly T[],
  offered: readonly T[],
  isHeld: (item: T) => boolean,
  most: number,
): Addition<T> {
  const fresh = offered.filter((item) => !isHeld(item));
  const added = fresh.slice(0, Math.max(0, most - held.length));
  return { added, repeated: offered.length - fresh.length, unfitted: fresh.length - added.length };
}
