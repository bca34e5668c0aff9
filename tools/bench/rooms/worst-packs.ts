// The costliest puzzles and guesses that were found within the limits.
import { range } from '../../../src/engine/numbers';
import { LIMITS, Pack, PackPuzzle } from '../../../src/engine/packs/pack';
import { MAX_CLUES } from '../../../src/engine/rebus/notation';
import { openRebus } from '../../../src/engine/rebus/open-rebus';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { libraryKit } from '../../rooms/server';

const GUESS_LENGTH = 200;

export interface HardGuess {
  readonly puzzle: PackPuzzle;
  readonly guess: string;
}

function filled(length: number, part: (index: number) => string): string {
  let text = '';
  for (let index = 0; (text + part(index)).length <= length; index++) text += part(index);
  return text;
}

/** Four vowels, different for each number. */
function vowels(number: number): string {
  return range(4)
    .map((place) => 'aeiou'[Math.floor(number / 5 ** place) % 5])
    .join('');
}

/** No two wordings are alike, and the last word keeps each from being right. */
function puzzleOf(part: (index: number) => string, rebus = '[bee]'): PackPuzzle {
  const [answer, ...accepted] = range(ROOM_LIMITS.acceptedWordings + 1).map((wording) => {
    const end = ` z${vowels(wording).slice(0, 3)}`;
    return filled(LIMITS.answerLength - end.length, (at) => part(at + 14 * wording)) + end;
  });
  return { answer, accepted, rebus, category: '' };
}

function hard(written: string, typed: string): HardGuess {
  return { puzzle: puzzleOf(() => written), guess: filled(GUESS_LENGTH, () => typed) };
}

export const HENRY: HardGuess = {
  puzzle: {
    ...puzzleOf(() => 'Tudor '),
    answer: '(King) Henry VIII ruled/reigned (England) from 1509 to/until 1547',
  },
  guess: 'Henry VII ruled from 1509 to 1547',
};

/** Some characters stand for several: ⑪ is 11, ㌖ is six letters, and ﷺ is four words. */
export const HARD_GUESSES: Readonly<Record<string, HardGuess>> = {
  'near misspellings': {
    puzzle: puzzleOf((at) => `(stra${vowels(at)})`),
    guess: filled(GUESS_LENGTH, (at) => `stra${vowels(at * 17 + 3)}y `),
  },
  'optional numbers': hard('(⑪⑪)', '1111 '),
  'twelve-digit numbers': hard('(⑰⑰⑰⑰⑰⑰)', '⑰⑰⑰⑰⑰⑰ '),
  'optional Roman numerals': hard('(mc)', 'mc '),
  contractions: hard('(is/am)', 'is'),
  'one long word': hard('gh', 'gh'),
  'the longest word': hard('㌖', '㌖'),
  'the most words': hard('(ﷺﷺﷺ)', 'ﷺ '),
};

export function packOf(puzzles: readonly PackPuzzle[]): Pack {
  return { name: 'The worst', puzzles, prizes: [] };
}

/** Each is as costly as can be to wrap, to cut or to send. */
export function hardRebuses(): PackPuzzle[] {
  const kit = libraryKit();
  const sizeOf = (rebus: string): number => {
    const puzzle = kit.puzzle('1');
    const artwork = puzzle && kit.artwork({ ...puzzle, rebus });
    if (!artwork) throw new Error('The library has no first puzzle.');
    return JSON.stringify(openRebus(puzzle, artwork)).length;
  };
  const heaviest = [...kit.vocabulary]
    .map((word) => ({ clue: `[${word}]`, size: sizeOf(`[${word}]`) }))
    .sort((one, other) => other.size - one.size)
    .map(({ clue }) => clue);
  return [
    heaviest.slice(0, MAX_CLUES).join(' '),
    `${heaviest[0]} `.repeat(MAX_CLUES),
    'abcdefghi '.repeat(MAX_CLUES),
    ' s'.repeat(MAX_CLUES - 1).padStart(LIMITS.rebusLength, 's'),
    's'.repeat(LIMITS.rebusLength),
  ].map((rebus, index) => ({ answer: `Rebus ${index}`, rebus, category: '', accepted: [] }));
}

/** The most puzzles, each with the longest rebus, every wording and an answer like all the rest. */
export function largestPack(): Pack {
  const rebus = 'abcdefghi '.repeat(MAX_CLUES);
  const { accepted } = puzzleOf((at) => `stra${vowels(at)} `);
  const hint = 'h'.repeat(LIMITS.hintLength);
  return packOf(
    range(LIMITS.puzzles).map((at) => ({
      answer: `${at}`.padStart(LIMITS.answerLength, 'a'),
      rebus,
      category: '',
      accepted,
      hint,
    })),
  );
}
