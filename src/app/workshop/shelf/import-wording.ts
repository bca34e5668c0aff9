import { counted } from '../../../engine/wording';
import { Additions } from '../../../engine/packs/additions';
import { LIMITS } from '../../../engine/packs/pack';

/** "2 puzzles and 1 prize", without a kind that has none. */
export function puzzlesAndPrizes(puzzles: number, prizes: number): string {
  return [puzzles && counted(puzzles, 'puzzle'), prizes && counted(prizes, 'prize')]
    .filter(Boolean)
    .join(' and ');
}

export function describeAdditions({ puzzles, prizes }: Additions): string {
  const added = puzzlesAndPrizes(puzzles.added.length, prizes.added.length);
  const repeated = puzzlesAndPrizes(puzzles.repeated, prizes.repeated);
  const noRoom = (count: number, noun: string, most: number): string =>
    count ? `Left out ${counted(count, noun)}: a pack holds at most ${most}.` : '';
  return [
    added ? `Added ${added}.` : 'Nothing was added.',
    repeated && `Left out ${repeated} that the pack has already.`,
    noRoom(puzzles.unfitted, 'puzzle', LIMITS.puzzles),
    noRoom(prizes.unfitted, 'prize', LIMITS.prizes),
  ]
    .filter(Boolean)
    .join(' ');
}
