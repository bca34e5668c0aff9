import { letterSounds } from '../phonetics/letter-sounds';
import { Pronunciation } from '../phonetics/sounds';
import { isRomanNumeral } from '../roman-numerals';
import { plurals } from './equivalents';
import { ReadAloud, canBeSaidAs } from './reading-aloud';
import { COST, Yardstick, keyCost } from './typing-costs';
import { WordList } from './word-list';

/** The most that a word may cost, by its length. */
const ALLOWED = [0, 0, 8, 9, 9, 12, 15, 17, 19, 22, 25];
/** Another word must fit better by more than this to be the one that was meant. */
const BENEFIT_OF_THE_DOUBT = 6;
/** The most that a spelling costs if it can be said as the word is. */
const SAID_ALIKE = 10;
const SHORTEST_SAFE = 5;
/** A shorter name's letters too often mislead: "Tom" is not "tomb". */
const SHORTEST_READ_ALOUD = 6;
/** The letters' sounds are known only for these. */
const ENGLISH = /^[a-z]+$/;

interface Neighbour {
  readonly word: string;
  readonly cost: number;
}

/** A word with no apostrophe, typed or wanted. What is worked out about it is kept for the next pair. */
export class Spelling {
  private readonly isNumeral: boolean;
  private readonly isEnglish: boolean;
  private readonly allowed: number;
  private readonly known: {
    sorted?: string;
    aloud?: ReadAloud;
    likeliest?: Pronunciation;
    misspellings?: Yardstick;
    slips?: Yardstick;
    neighbours?: Neighbour[];
  } = {};

  constructor(
    readonly text: string,
    readonly isEveryday: boolean,
    private readonly list: WordList,
  ) {
    this.isNumeral = isRomanNumeral(text);
    this.isEnglish = ENGLISH.test(text);
    this.allowed = ALLOWED[Math.min(text.length, ALLOWED.length - 1)];
  }

  /** Measures slips in this word, if it is so long that one seldom makes another word. */
  get safeSlips(): Yardstick | null {
    if (this.text.length < SHORTEST_SAFE) return null;
    return (this.known.slips ??= new Yardstick(this.text, COST.letter));
  }

  /** Whether this, typed as a word of its own, is an attempt at that one. */
  isAttemptAt(word: Spelling): boolean {
    // "VII" is no slip for "VIII".
    if (this.isNumeral && word.isNumeral) return false;
    if (!this.isEveryday) return this.isMisspellingOf(word);
    if (word.isEveryday) return false;
    // The author may be the one who spelled by ear: "singin'", "purrfect".
    if (word.text.endsWith('in') && this.text === `${word.text}g`) return true;
    if (word.text.length < SHORTEST_READ_ALOUD || this.list.homophones.has(word.text)) return false;
    return this.readsTheSameAs(word);
  }

  private isMisspellingOf(word: Spelling): boolean {
    const typing = word.misspellings.costOf(this.text);
    const byEye = this.isJumbleOf(word) ? Math.min(typing, COST.letter) : typing;
    // With another initial too, it is likelier another name: "Houston" for "Boston".
    const startsAlike = keyCost(this.text.charCodeAt(0), word.text.charCodeAt(0)) <= COST.mixUp;
    const isNear = byEye <= (startsAlike ? word.allowed : Math.min(COST.letter, word.allowed));
    const byEar = !(isNear && byEye <= SAID_ALIKE) && this.couldSoundLike(word);
    if (!byEar && !isNear) return false;
    const cost = byEar ? Math.min(byEye, SAID_ALIKE) : byEye;
    return !this.hasBetterFit(word, cost - BENEFIT_OF_THE_DOUBT);
  }

  /** The right letters, in the order of hurried fingers: "jstu" for "just". */
  private isJumbleOf(word: Spelling): boolean {
    const { text } = this;
    return (
      text.length === word.text.length && text[0] === word.text[0] && this.sorted === word.sorted
    );
  }

  /** "Playng" is within reach of "praying", but it is "playing" that was meant. */
  private hasBetterFit(word: Spelling, under: number): boolean {
    if (under <= COST.doubling) return false;
    const better = this.neighbours.filter(({ cost }) => cost < under);
    const itself = better.length ? plurals(word.text) : [];
    return better.some((other) => !itself.includes(other.word));
  }

  /** Whether this misspelling could be said as the word is. */
  private couldSoundLike(word: Spelling): boolean {
    if (!this.isEnglish || !word.isEnglish) return false;
    const irregular = this.list.irregular.get(word.text);
    if (irregular) return canBeSaidAs(this.aloud, irregular);
    return canBeSaidAs(this.aloud, word.likeliest) || canBeSaidAs(word.aloud, this.likeliest);
  }

  /** Whether a reader who knew neither spelling would say both the same. */
  private readsTheSameAs(other: Spelling): boolean {
    if (!this.isEnglish || !other.isEnglish) return false;
    const [mine, theirs] = [this.likeliest, other.likeliest];
    return mine.length === theirs.length && mine.every((sound, at) => sound === theirs[at]);
  }

  private get misspellings(): Yardstick {
    return (this.known.misspellings ??= new Yardstick(
      this.text,
      Math.max(this.allowed, SAID_ALIKE),
    ));
  }

  private get sorted(): string {
    return (this.known.sorted ??= [...this.text].sort().join(''));
  }

  private get aloud(): ReadAloud {
    return (this.known.aloud ??= letterSounds(this.text));
  }

  private get likeliest(): Pronunciation {
    return (this.known.likeliest ??= this.aloud.flatMap(([way]) => way));
  }

  /** The everyday words that could ever be the better fit. */
  private get neighbours(): Neighbour[] {
    if (this.known.neighbours) return this.known.neighbours;
    const { text } = this;
    const yardstick = new Yardstick(text, Math.max(...ALLOWED) - BENEFIT_OF_THE_DOUBT - 1);
    const found: Neighbour[] = [];
    for (const word of this.list.byInitial.get(text[0]) ?? []) {
      const cost = Math.abs(word.length - text.length) <= 2 ? yardstick.costOf(word) : Infinity;
      if (cost < Infinity) found.push({ word, cost });
    }
    return (this.known.neighbours = found);
  }
}
