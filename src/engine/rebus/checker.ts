import { Lettering } from './art/artwork';
import { MAX_BLANK_SQUARES, MIN_PICTURE, blanksIn, layOut } from './art/layout';
import { rudenessIn } from './decency/rudeness';
import { Rebus, formatClue, picturesOf, readRebus, splitBefore, wordsOf } from './notation';
import { drawingFault } from './drawing-fault';
import { Dictionary } from './phonetics/dictionary';
import { hear, soundsRight } from './phonetics/hearing';
import { LONG_ANSWER, explainStrain, strainLimit, strainsOf } from './phonetics/strains';
import { answerWords } from './roman-numerals';
import { withoutApostrophes } from './words';

export interface CheckerKit {
  readonly dictionary: Dictionary;
  readonly lettering: Lettering;
  readonly vocabulary: ReadonlySet<string>;
  /** Those of the vocabulary that people often call something else. The composer offers none. */
  readonly unclear?: ReadonlySet<string>;
}

const MIN_PICTURES = 3;
/** With more, the rebus is of some other phrase, and a longer list would not help. */
export const STRAINS_EXPLAINED = 6;
export const MIN_PICTURE_SHARE = 0.4;
/** A word of this many letters gives too much away when it is spelled out. */
export const LONG_WORD = 4;

/** Everything that keeps a puzzle from being a good one. */
export function checkPuzzle(answer: string, notation: string, kit: CheckerKit): string[] {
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
function rudeProblems(answer: string, rebus: Rebus, dictionary: Dictionary): string[] {
  const runs = rudenessIn(rebus, answer, dictionary).map(({ start, end }) =>
    rebus.slice(start, end).map(formatClue).join('+'),
  );
  return [...new Set(runs)].map((clues) => `${clues} may look or sound rude.`);
}

function soundProblems(answer: string, rebus: Rebus, dictionary: Dictionary): string[] {
  const hearing = hear(rebus, answer, dictionary);
  const problems = hearing.missedWords.map((word) => `The clues do not sound like “${word}”.`);
  const strains = strainsOf(rebus, answer, dictionary);
  const limit = strainLimit(answer);
  if (strains.length > limit) {
    problems.push(
      `It has ${strains.length} strains; it may have ${limit}.`,
      ...strains.slice(0, STRAINS_EXPLAINED).map((strain) => explainStrain(strain, rebus)),
    );
  } else if (problems.length === 0 && !soundsRight(hearing)) {
    problems.push('Too many of the sounds are only near the answer’s.');
  }
  if (hearing.pictureShare < MIN_PICTURE_SHARE) {
    const percent = Math.floor(hearing.pictureShare * 100);
    problems.push(
      `Pictures and numerals carry ${percent}% of the sounds; they should carry ${MIN_PICTURE_SHARE * 100}%.`,
    );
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

export function literalLimit(words: number): number {
  return words < LONG_ANSWER ? 1 : 2;
}

function craftProblems(answer: string, rebus: Rebus): string[] {
  const problems = spelledOutWords(answer, rebus).map((word) => `“${word}” is spelled out whole.`);
  const pictures = picturesOf(rebus);
  if (pictures.length < MIN_PICTURES) {
    problems.push(`It has ${pictures.length} of the ${MIN_PICTURES} pictures it needs.`);
  }
  const words = answerWords(answer);
  const literal = pictures.filter((picture) => words.some((word) => isPictureOf(picture, word)));
  if (literal.length > literalLimit(words.length)) {
    const allowed =
      words.length < LONG_ANSWER ? 'one picture may be a word' : 'two pictures may be words';
    problems.push(`Only ${allowed} of the answer: ${literal.join(', ')}.`);
  }
  return problems;
}

function layoutProblems(rebus: Rebus, lettering: Lettering): string[] {
  const layout = layOut(rebus, lettering);
  const blanks = blanksIn(layout);
  const problems: string[] = [];
  if (layout.rows < 2) problems.push('It has one row; start another with /.');
  if (layout.smallest < MIN_PICTURE) problems.push('A row is so long that its pictures are small.');
  if (blanks > MAX_BLANK_SQUARES) {
    problems.push(
      `${blanks} squares are blank or show only a sliver; at most ${MAX_BLANK_SQUARES} should be.`,
    );
  }
  return problems;
}
