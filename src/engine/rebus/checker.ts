import { Lettering } from './art/artwork';
import { MAX_BLANK_SQUARES, MIN_PICTURE, blanksIn, layOut } from './art/layout';
import { Rebus, parseRebus, picturesOf, readRebus, splitBefore, wordsOf } from './notation';
import { Dictionary } from './phonetics/dictionary';
import { hear, soundsRight } from './phonetics/hearing';
import { spokenWords, withoutApostrophes } from './words';

export interface CheckerKit {
  readonly dictionary: Dictionary;
  readonly lettering: Lettering;
  readonly vocabulary: ReadonlySet<string>;
}

const MIN_PICTURES = 3;
const MIN_PICTURE_SHARE = 0.5;
/** A word of this many letters gives too much away when it is spelled out. */
export const LONG_WORD = 4;

/** Everything that keeps a puzzle from being a good one. */
export function checkPuzzle(answer: string, notation: string, kit: CheckerKit): string[] {
  const fault = drawingFault(notation, kit.vocabulary);
  if (fault) return [fault];
  const rebus = readRebus(notation);
  return [
    ...soundProblems(answer, rebus, kit.dictionary),
    ...craftProblems(answer, rebus),
    ...layoutProblems(rebus, kit.lettering),
  ];
}

/** Why a rebus cannot be drawn at all, if it cannot. */
export function drawingFault(notation: string, vocabulary: ReadonlySet<string>): string | null {
  const parsed = parseRebus(notation);
  if (!parsed.ok) return parsed.error;
  const unknown = picturesOf(parsed.rebus).find((word) => !vocabulary.has(word));
  return unknown ? `There is no picture of [${unknown}].` : null;
}

function soundProblems(answer: string, rebus: Rebus, dictionary: Dictionary): string[] {
  const hearing = hear(rebus, answer, dictionary);
  const problems = hearing.missedWords.map((word) => `The clues do not sound like “${word}”.`);
  if (problems.length === 0 && !soundsRight(hearing)) {
    problems.push('Too many of the sounds are only near the answer’s.');
  }
  if (hearing.pictureShare < MIN_PICTURE_SHARE) {
    const percent = Math.floor(hearing.pictureShare * 100);
    problems.push(`Pictures and numerals carry ${percent}% of the sounds; they should carry half.`);
  }
  return problems;
}

/** Long words of the answer that stand in letters, and long words with no picture in them. */
export function spelledOutWords(answer: string, rebus: Rebus): string[] {
  const long = spokenWords(answer)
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
  return word === picture || word === `${picture}s`;
}

function craftProblems(answer: string, rebus: Rebus): string[] {
  const problems = spelledOutWords(answer, rebus).map((word) => `“${word}” is spelled out whole.`);
  const pictures = picturesOf(rebus);
  if (pictures.length < MIN_PICTURES) {
    problems.push(`It has ${pictures.length} of the ${MIN_PICTURES} pictures it needs.`);
  }
  const words = spokenWords(answer);
  const literal = pictures.filter((picture) => words.some((word) => isPictureOf(picture, word)));
  if (literal.length > 1) {
    problems.push(`Only one picture may be a word of the answer: ${literal.join(', ')}.`);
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
    problems.push(`${blanks} squares are blank; at most ${MAX_BLANK_SQUARES} should be.`);
  }
  return problems;
}
