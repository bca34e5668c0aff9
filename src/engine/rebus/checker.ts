import { Lettering } from './art/artwork';
import { MAX_BLANK_SQUARES, MIN_PICTURE, blanksIn, layOut } from './art/layout';
import { rudenessIn } from './decency/rudeness';
import { Rebus, formatClue, picturesOf, readRebus, splitBefore, wordsOf } from './notation';
import { DrawingFault, drawingFault } from './drawing-fault';
import { Dictionary } from './phonetics/dictionary';
import { hear, soundsRight } from './phonetics/hearing';
import { LONG_ANSWER, StrainRemark, remarkOn, strainLimit, strainsOf } from './phonetics/strains';
import { answerWords } from './roman-numerals';
import { withoutApostrophes } from './words';

export interface CheckerKit {
  readonly dictionary: Dictionary;
  readonly lettering: Lettering;
  readonly vocabulary: ReadonlySet<string>;
  /** Those of the vocabulary that people often call something else. The composer offers none. */
  readonly unclear?: ReadonlySet<string>;
}

/** What keeps a rebus that can be drawn from being a good one. */
export type Flaw =
  | StrainRemark
  | { readonly code: 'only-near' | 'one-row' | 'small-pictures' }
  | { readonly code: 'rude'; readonly clues: string }
  | { readonly code: 'word-missed' | 'word-spelled-out'; readonly word: string }
  | { readonly code: 'many-strains' | 'many-blanks'; readonly count: number; readonly most: number }
  | { readonly code: 'few-pictures'; readonly count: number; readonly least: number }
  | { readonly code: 'small-picture-share'; readonly share: number; readonly least: number }
  | {
      readonly code: 'literal-pictures';
      readonly pictures: readonly string[];
      readonly most: 1 | 2;
    };

const MIN_PICTURES = 3;
/** With more, the rebus is of some other phrase, and a longer list would not help. */
export const STRAINS_EXPLAINED = 6;
export const MIN_PICTURE_SHARE = 0.4;
/** A word of this many letters gives too much away when it is spelled out. */
export const LONG_WORD = 4;

/** Everything that keeps a puzzle from being a good one. */
export function checkPuzzle(
  answer: string,
  notation: string,
  kit: CheckerKit,
): (DrawingFault | Flaw)[] {
  const fault = drawingFault(notation, kit.vocabulary);
  if (fault) return [fault];
  const rebus = readRebus(notation);
  return [
    ...rudeProblems(answer, rebus, kit.dictionary),
    ...soundProblems(answer, rebus, kit.dictionary),
    ...craftProblems(answer, rebus),
    ...layoutProblems(rebus, kit.lettering),
  ];
}

/** The word itself is not repeated, since a child may be reading. */
function rudeProblems(answer: string, rebus: Rebus, dictionary: Dictionary): Flaw[] {
  const runs = rudenessIn(rebus, answer, dictionary).map(({ start, end }) =>
    rebus.slice(start, end).map(formatClue).join('+'),
  );
  return [...new Set(runs)].map((clues) => ({ code: 'rude', clues }));
}

function soundProblems(answer: string, rebus: Rebus, dictionary: Dictionary): Flaw[] {
  const hearing = hear(rebus, answer, dictionary);
  const problems = hearing.missedWords.map((word): Flaw => ({ code: 'word-missed', word }));
  const strains = strainsOf(rebus, answer, dictionary);
  const limit = strainLimit(answer);
  if (strains.length > limit) {
    problems.push(
      { code: 'many-strains', count: strains.length, most: limit },
      ...strains.slice(0, STRAINS_EXPLAINED).map((strain) => remarkOn(strain, rebus)),
    );
  } else if (problems.length === 0 && !soundsRight(hearing)) {
    problems.push({ code: 'only-near' });
  }
  if (hearing.pictureShare < MIN_PICTURE_SHARE) {
    problems.push({
      code: 'small-picture-share',
      share: hearing.pictureShare,
      least: MIN_PICTURE_SHARE,
    });
  }
  return problems;
}

/** Long words of the answer that stand in letters, and long words with no picture in them. */
export function spelledOutWords(answer: string, rebus: Rebus): string[] {
  const long = answerWords(answer)
    .map(withoutApostrophes)
    .filter((word) => word.length >= LONG_WORD);
  const found = wordsOf(rebus).flatMap((word) => {
    const runs = splitBefore(word, (clue) => clue.kind !== 'letters').map((run) =>
      run.map((clue) => (clue.kind === 'letters' ? clue.text : '')).join(''),
    );
    const bare = word.every((clue) => clue.kind === 'letters') && runs[0].length >= LONG_WORD;
    return bare ? runs : long.filter((whole) => runs.some((run) => run.includes(whole)));
  });
  return [...new Set(found)];
}

/** Such a picture shows its word outright, with no pun to work out. */
export function isPictureOf(picture: string, word: string): boolean {
  return [picture, `${picture}s`, `${picture}es`].includes(withoutApostrophes(word));
}

export function literalLimit(words: number): 1 | 2 {
  return words < LONG_ANSWER ? 1 : 2;
}

function craftProblems(answer: string, rebus: Rebus): Flaw[] {
  const problems = spelledOutWords(answer, rebus).map((word): Flaw => ({
    code: 'word-spelled-out',
    word,
  }));
  const pictures = picturesOf(rebus);
  if (pictures.length < MIN_PICTURES) {
    problems.push({ code: 'few-pictures', count: pictures.length, least: MIN_PICTURES });
  }
  const words = answerWords(answer);
  const literal = pictures.filter((picture) => words.some((word) => isPictureOf(picture, word)));
  const most = literalLimit(words.length);
  if (literal.length > most) problems.push({ code: 'literal-pictures', pictures: literal, most });
  return problems;
}

function layoutProblems(rebus: Rebus, lettering: Lettering): Flaw[] {
  const layout = layOut(rebus, lettering);
  const blanks = blanksIn(layout);
  const problems: Flaw[] = [];
  if (layout.rows < 2) problems.push({ code: 'one-row' });
  if (layout.smallest < MIN_PICTURE) problems.push({ code: 'small-pictures' });
  if (blanks > MAX_BLANK_SQUARES) {
    problems.push({ code: 'many-blanks', count: blanks, most: MAX_BLANK_SQUARES });
  }
  return problems;
}
