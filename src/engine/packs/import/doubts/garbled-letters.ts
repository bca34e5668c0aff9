import { PackPuzzle } from '../../pack';
import { Row } from '../rows';

/** What UTF-8 turns into when it is read as Western text and saved again: "CafÃ©", "donâ€™t". */
const ENCODED_TWICE = /[ÃÂ][\u00a1-\u00bf]|â€/;
const NOT_ASCII = /[^ -~]/;

/** Each character beyond ASCII, in the places where a list would have it. */
const NATURAL = new RegExp(
  [
    // Whole words of another script, which a wrong encoding would mix with Latin letters.
    '(?<!\\p{L})(?:[^\\P{L}\\p{sc=Latin}]\\p{M}*){2,}(?!\\p{L})',
    '(?<!\\p{L})[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Hangul}](?!\\p{L})|[，。、；：！？（）،؛؟]',
    '[à-öø-ÿßœ¿¡°½¼¾×÷…©®™]',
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
  rowOf?: ReadonlyMap<Puzzle, Row>,
): Set<Puzzle> {
  const textOf = (puzzle: Puzzle): string => {
    const { answer, hint = '', category, accepted } = puzzle;
    // A letter that was read as a control character has been tidied out of the puzzle.
    const lost =
      rowOf
        ?.get(puzzle)
        ?.cells.join()
        .match(/[\u0080-\u009f]/g) ?? [];
    return [answer, hint, category, ...accepted, ...lost].join(' ');
  };
  const looksWrong = (puzzle: Puzzle): boolean =>
    NOT_ASCII.test(textOf(puzzle).replace(NATURAL, ''));
  const suspect = lettersAreGuessed && puzzles.some(looksWrong) ? NOT_ASCII : ENCODED_TWICE;
  return new Set(puzzles.filter((puzzle) => suspect.test(textOf(puzzle))));
}
