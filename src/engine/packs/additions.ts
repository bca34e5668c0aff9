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
  return {
    puzzles: addition(pack.puzzles, offered.puzzles, answerKey, LIMITS.puzzles),
    prizes: addition(pack.prizes, offered.prizes, prizeKey, LIMITS.prizes),
  };
}

function addition<T>(
  held: readonly T[],
  offered: readonly T[],
  keyOf: (item: T) => string,
  most: number,
): Addition<T> {
  const keys = new Set(held.map(keyOf));
  const fresh = offered.filter((item) => !keys.has(keyOf(item)));
  const added = fresh.slice(0, Math.max(0, most - held.length));
  return { added, repeated: offered.length - fresh.length, unfitted: fresh.length - added.length };
}
