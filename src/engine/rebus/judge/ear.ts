import { isRomanNumeral } from '../roman-numerals';
import { withoutApostrophes } from '../words';
import { homophones, longForms, plurals } from './equivalents';
import { readsTheSame } from './reading-aloud';
import { isMisspelling, isSafeSlip } from './slips';
import { WordList } from './word-list';

/** A shorter name's letters too often mislead: "Tom" is not "tomb". */
const SHORTEST_READ_ALOUD = 6;

/** Tells which spellings count as a word of the answer. One serves a guess, and remembers its findings. */
export class Ear {
  private readonly findings = new Map<string, boolean>();
  private readonly forms = new Map<string, readonly string[]>();

  constructor(private readonly list: WordList) {}

  isEveryday(typed: string): boolean {
    return this.list.everyday.has(typed);
  }

  /** The word itself among them. */
  homophones(word: string): string[] {
    const plain = withoutApostrophes(word);
    return [...homophones(plain), ...(this.list.homophones.get(plain) ?? [])];
  }

  /** The right spellings of all that counts as this word. */
  formsOf(word: string): readonly string[] {
    const forms = this.forms.get(word) ?? [
      ...[word, ...longForms(word)].flatMap((form) => this.homophones(form)),
      ...this.plurals(word),
    ];
    this.forms.set(word, forms);
    return forms;
  }

  /** Whether one typed word is an attempt at this one. */
  takesFor(typed: string, word: string): boolean {
    const key = `${typed} ${word}`;
    const taken = this.findings.get(key) ?? this.compare(typed, withoutApostrophes(word));
    this.findings.set(key, taken);
    return taken;
  }

  /** The same, for letters that were not typed as a word of their own. */
  takesRunFor(letters: string, word: string): boolean {
    return !this.isEveryday(letters) && isSafeSlip(letters, withoutApostrophes(word));
  }

  /** "Son day" for "Sunday". */
  takesPairFor(first: string, second: string, word: string): boolean {
    const endings = this.homophones(second);
    return this.homophones(first).some((start) => endings.some((end) => start + end === word));
  }

  /** "Roles" is the plural of a "roll" by ear, but "tease" is no kind of "tea". */
  private plurals(word: string): string[] {
    const own = plurals(withoutApostrophes(word));
    const byEar = own.flatMap((plural) => this.homophones(plural));
    const others = this.homophones(word).flatMap(plurals);
    return [...own, ...others.filter((plural) => byEar.includes(plural))];
  }

  private compare(typed: string, word: string): boolean {
    // "VII" is no slip for "VIII".
    if (isRomanNumeral(typed) && isRomanNumeral(word)) return false;
    if (!this.isEveryday(typed)) return isMisspelling(typed, word, this.list);
    if (this.isEveryday(word) || !this.list.isComplete) return false;
    // The author may be the one who spelled by ear: "singin'", "purrfect".
    if (word.endsWith('in') && typed === `${word}g`) return true;
    const isUnlisted = word.length >= SHORTEST_READ_ALOUD && !this.list.homophones.has(word);
    return isUnlisted && readsTheSame(typed, word);
  }
}
