import { PackPuzzle } from '../../pack';

/** What UTF-8 turns into when it is read as Western text and saved again: "CafÃ©", "donâ€™t". */
const ENCODED_TWICE = /[ÃÂ][\u00a1-\u00bf]|â€/;
const NOT_ASCII = /[^ -~]/;

/** Each character beyond ASCII, in the places where an English list would have it. */
const NATURAL = new RegExp(
  [
    '[à-öø-ÿß¿¡°½¼¾×÷…©®™]',
    '(?<!\\p{L})[ÀÁÄÅÇÉÍÖØÜ](?=\\p{Ll})',
    '(?<=\\p{Lu}\\p{Lu})[À-ÏÑÖÜ]',
    '(?<=\\p{L})’(?=(?:[stdmSTDM]|ll|re|ve|clock|all|am|er|\\p{Lu}\\p{L}+)?(?!\\p{L}))',
    '(?<!\\p{L})[‘’“•]',
    '”(?!\\p{L})',
    '(?<![\\p{L}])[–—]|(?<=\\p{L}{3})—(?=\\p{L}{2})',
    '[£€¢](?= ?\\d)|(?<=\\d ?)[£€¢]',
  ].join('|'),
  'gu',
);

/**
 * A wrong encoding spoils every character beyond ASCII, though some still look fine. So where the
 * encoding is a guess and one looks wrong, all the puzzles that have any are suspect.
 */
export function garbledAmong<Puzzle extends PackPuzzle>(
  puzzles: readonly Puzzle[],
  lettersAreGuessed: boolean,
): Set<Puzzle> {
  const textOf = ({ answer, hint = '', category, accepted }: Puzzle): string =>
    [answer, hint, category, ...accepted].join(' ');
  const looksWrong = (puzzle: Puzzle): boolean =>
    NOT_ASCII.test(textOf(puzzle).replace(NATURAL, ''));
  const suspect = lettersAreGuessed && puzzles.some(looksWrong) ? NOT_ASCII : ENCODED_TWICE;
  return new Set(puzzles.filter((puzzle) => suspect.test(textOf(puzzle))));
}
