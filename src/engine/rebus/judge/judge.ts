import type { Judge, Verdict } from '../../game/state';
import { Puzzle } from '../puzzle';
import { plainWords, withoutApostrophes } from '../words';
import { Ear } from './ear';
import { ARTICLES, contractions, otherDeterminers } from './equivalents';
import { WordFile, WordList, bareWordList, readWordFile } from './word-list';
import { waysToRead, wordingsOf } from './wordings';

export type Solution = Pick<Puzzle, 'answer' | 'accepted' | 'nearWords'>;

/** In a shorter answer, one wrong word is half of it. */
const FEWEST_WORDS_FOR_CLOSE = 3;

/** The judge that a referee is given. */
export function createJudge(file: WordFile): Judge {
  const list = readWordFile(file);
  return (solution, guess) => judgeGuess(solution, guess, list);
}

/** With no word list, only the solution's `nearWords` are known not to be misspellings. */
export function isRightAnswer(
  solution: Solution,
  guess: string,
  list: WordList = bareWordList(solution.nearWords ?? []),
): boolean {
  return wordingsFor(solution).some(listenTo(guess, new Ear(list), 0));
}

/** Judges as a host would on hearing the guess said aloud. */
export function judgeGuess(solution: Solution, guess: string, list: WordList): Verdict {
  const [wordings, ear] = [wordingsFor(solution), new Ear(list)];
  if (wordings.some(listenTo(guess, ear, 0))) return 'right';
  const long = wordings.filter((wording) => plainWords(wording).length >= FEWEST_WORDS_FOR_CLOSE);
  return plainWords(guess).length > 1 && long.some(listenTo(guess, ear, 1)) ? 'close' : 'wrong';
}

function wordingsFor({ answer, accepted }: Solution): string[] {
  return [answer, ...accepted].flatMap(wordingsOf);
}

/** Tells whether the guess says a wording, with at most so many words wrong or missing. */
function listenTo(guess: string, ear: Ear, mistakes: number): (wording: string) => boolean {
  const heard = waysToRead(guess).map((words) => new Guess(words, ear));
  return (wording) =>
    waysToRead(wording).some(
      (answer) => answer.length > 0 && heard.some((way) => way.says(answer, mistakes)),
    );
}

/** A word of the guess, and where it lies among all the letters. */
interface TypedWord {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** One reading of a guess. The answer is walked along its letters, so that spacing does not count. */
class Guess {
  private readonly letters: string;
  private readonly words: readonly TypedWord[];

  constructor(
    words: readonly string[],
    private readonly ear: Ear,
  ) {
    let end = 0;
    this.words = words
      .map(withoutApostrophes)
      .map((text) => ({ text, start: end, end: (end += text.length) }));
    this.letters = this.words.map(({ text }) => text).join('');
  }

  /** Whether this is the answer, with at most so many of its words wrong or missing. */
  says(answer: readonly string[], mistakes: number): boolean {
    const tried = new Set<string>();
    const walk = (index: number, at: number, spare: number): boolean => {
      if (index === answer.length) return at === this.letters.length;
      const place = `${index} ${at} ${spare}`;
      if (tried.has(place)) return false;
      tried.add(place);
      const [word, next] = answer.slice(index);
      const shortened = contractions(word, next).flatMap((form) => this.ear.homophones(form));
      return (
        this.endsOf(word, at, !next).some((end) => walk(index + 1, end, spare)) ||
        this.endsOfAny(shortened, at).some((end) => walk(index + 2, end, spare)) ||
        (spare > 0 && this.endsOfMistake(at).some((end) => walk(index + 1, end, spare - 1)))
      );
    };
    const hasArticle = answer.length > 1 && ARTICLES.includes(answer[0]);
    if (hasArticle) return walk(0, 0, mistakes) || walk(1, 0, mistakes);
    return [0, ...this.endsOfArticle()].some((at) => walk(0, at, mistakes));
  }

  /** Where each way of typing this word would end, if it starts here. */
  private endsOf(word: string, at: number, isLast: boolean): number[] {
    const { ear, letters } = this;
    const plain = withoutApostrophes(word);
    // The "A" of "Plan A" is no article.
    const forms = [...ear.formsOf(word), ...(isLast ? [] : otherDeterminers(word))];
    const first = this.words.findIndex(({ start }) => start === at);
    const [one, two] = first < 0 ? [] : this.words.slice(first);
    return [
      ...(letters.startsWith(plain, at) ? [at + plain.length] : []),
      ...this.endsOfAny(forms, at),
      ...(one && ear.takesFor(one.text, word) ? [one.end] : []),
      ...(two && ear.takesPairFor(one.text, two.text, plain) ? [two.end] : []),
      ...[-1, 0, 1]
        .map((extra) => at + plain.length + extra)
        .filter((end) => this.isRun(at, end) && ear.takesRunFor(letters.slice(at, end), word)),
    ];
  }

  private endsOfAny(forms: readonly string[], at: number): number[] {
    return forms
      .filter((form) => this.letters.startsWith(form, at))
      .map((form) => at + form.length)
      .filter((end) => this.mayCut(at, end));
  }

  private endsOfArticle(): number[] {
    const [first] = this.words;
    const isMistyped = first?.text.length === 3 && this.ear.takesFor(first.text, 'the');
    return isMistyped ? [first.end] : this.endsOfAny(ARTICLES, 0);
  }

  /** A missing word takes no letters, and a wrong one is a whole typed word. */
  private endsOfMistake(at: number): number[] {
    if (this.words.some(({ start, end }) => start < at && at < end)) return [];
    return [at, ...this.words.filter(({ start }) => start === at).map(({ end }) => end)];
  }

  /** Only the answer's own letters may split an everyday word: "cable scar" is not "cables car". */
  private mayCut(from: number, to: number): boolean {
    return this.wordsIn(from, to).every(
      ({ text, start, end }) => (from <= start && end <= to) || !this.ear.isEveryday(text),
    );
  }

  /** Whether these letters are part of one typed word or the whole of several, and one is misspelled. */
  private isRun(from: number, to: number): boolean {
    const words = this.wordsIn(from, to);
    const isWhole = words[0]?.start === from && words.at(-1)?.end === to;
    return (
      to <= this.letters.length &&
      (words.length === 1 ? !isWhole : isWhole) &&
      words.some(({ text }) => !this.ear.isEveryday(text))
    );
  }

  private wordsIn(from: number, to: number): TypedWord[] {
    return this.words.filter(({ start, end }) => start < to && end > from);
  }
}
