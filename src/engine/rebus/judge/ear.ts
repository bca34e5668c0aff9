import { withoutApostrophes } from '../words';
import { homophones, longForms, plurals } from './equivalents';
import { remembering } from './remembering';
import { Spelling } from './spelling';
import { WordList } from './word-list';

/** Tells which spellings count as a word of the answer. One serves a guess, and remembers its findings. */
export class Ear {
  constructor(
    private readonly list: WordList,
    /** These count as everyday words, for this puzzle. */
    private readonly nearWords: ReadonlySet<string>,
  ) {}

  readonly spelling = remembering((word: string) => {
    const text = withoutApostrophes(word);
    return new Spelling(text, this.list.everyday.has(text) || this.nearWords.has(text), this.list);
  });

  /** The word itself among them. */
  readonly homophones = remembering((word: string): readonly string[] => {
    const plain = withoutApostrophes(word);
    return [...new Set([...homophones(plain), ...(this.list.homophones.get(plain) ?? [])])];
  });

  /** The right spellings of all that counts as this word. */
  formsOf(word: string): string[] {
    return [word, ...longForms(word)].flatMap(this.homophones).concat(this.plurals(word));
  }

  /** "Son day" for "Sunday". */
  takesPairFor(first: string, second: string, word: string): boolean {
    return this.homophones(first).some(
      (start) =>
        word.startsWith(start) && this.homophones(second).includes(word.slice(start.length)),
    );
  }

  /** "Roles" is the plural of a "roll" by ear, but "tease" is no kind of "tea". */
  private plurals(word: string): string[] {
    const plain = withoutApostrophes(word);
    const own = plurals(plain);
    const others = this.homophones(word).filter((other) => other !== plain);
    if (others.length === 0) return own;
    const byEar = own.flatMap(this.homophones);
    return [...own, ...others.flatMap(plurals).filter((plural) => byEar.includes(plural))];
  }
}
