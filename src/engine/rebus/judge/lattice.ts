import { isRomanNumeral, romanValue } from '../roman-numerals';
import { readings } from '../words';
import { remembering } from './remembering';
import { WrittenFork } from './wordings';

/**
 * Every way to say a text aloud, as the paths from its first fork to an end. The ways multiply with
 * each choice, but the forks only add up. Each fork comes before all that it leads to.
 */
export type Lattice = readonly Fork[];

/** A place between spoken words. */
export interface Fork {
  readonly steps: readonly LatticeStep[];
  /** Where leaving words out leads. It is never an end. */
  readonly skips: readonly Fork[];
  /** Only at an end: whether the wording that was said is a long one. */
  readonly end?: 'short' | 'long';
}

export interface LatticeStep {
  readonly word: string;
  readonly next: Fork;
}

/** Written words. In a shorter wording, one wrong word is half of it. */
const FEWEST_WORDS_IN_LONG = 3;
/** After one of these, "I" is the speaker. */
const BEFORE_THE_PRONOUN = 'and or am was do did can may will as than not said'.split(' ');

/** All that a word's readings depend on, of what is written before it. */
interface Context {
  /** Counted no further than a long wording needs. */
  readonly wordsBefore: number;
  readonly mayNumberWithI: boolean;
}

/** Readings that begin alike, with their first word said once. */
interface Branch {
  readonly word: string;
  readonly isWhole: boolean;
  readonly rest: readonly Branch[];
}

/** Gives what turns written words into their lattice. It remembers how it has read each word. */
export function createReader(): (written: WrittenFork) => Lattice {
  const asWord = remembering((word: string) => branchesOf(wordReadings(word)));
  const asNumeralToo = remembering((word: string) =>
    isRomanNumeral(word) ? branchesOf([[word], ...romanReadings(word)]) : asWord(word),
  );

  function branchesFor(word: string, context: Context, isLast: boolean): readonly Branch[] {
    const mayBeNumeral =
      word === 'i' ? isLast && context.mayNumberWithI : context.wordsBefore > 0 || word.length > 1;
    return mayBeNumeral ? asNumeralToo(word) : asWord(word);
  }

  return (written) => {
    const forks: Fork[] = [];
    const add = (fork: Fork): Fork => forks[forks.push(fork) - 1];
    const endOf = remembering((end: Fork['end']) => add({ steps: [], skips: [], end }));
    const stepsOf = (
      branches: readonly Branch[],
      next: Fork,
      steps: LatticeStep[] = [],
    ): LatticeStep[] => {
      for (const { word, isWhole, rest } of branches) {
        if (isWhole) steps.push({ word, next });
        if (rest.length) steps.push({ word, next: add({ steps: stepsOf(rest, next), skips: [] }) });
      }
      return steps;
    };
    const forksIn = remembering((context: Context) =>
      remembering(({ choices, skips }: WrittenFork): Fork => {
        const steps: LatticeStep[] = [];
        for (const { word, next } of choices) {
          const after = contextAfter(word, context);
          const end = after.wordsBefore < FEWEST_WORDS_IN_LONG ? 'short' : 'long';
          if (next.mayEnd) stepsOf(branchesFor(word, context, true), endOf(end), steps);
          if (next.mayGoOn) stepsOf(branchesFor(word, context, false), forksIn(after)(next), steps);
        }
        return add({ steps, skips: skips.filter((skip) => skip.mayGoOn).map(forksIn(context)) });
      }),
    );
    forksIn(CONTEXTS[0][0])(written);
    return forks.reverse();
  };
}

/** The words that may be said next. */
export function stepsAhead(fork: Fork): readonly LatticeStep[] {
  if (fork.skips.length === 0) return fork.steps;
  const forks = new Set([fork]);
  const steps: LatticeStep[] = [];
  for (const ahead of forks) {
    steps.push(...ahead.steps);
    for (const skip of ahead.skips) forks.add(skip);
  }
  return steps;
}

/** Each is made once, so that equal contexts share their forks. */
const CONTEXTS = Array.from({ length: FEWEST_WORDS_IN_LONG + 1 }, (_, wordsBefore) =>
  [false, true].map((mayNumberWithI): Context => ({ wordsBefore, mayNumberWithI })),
);

function contextAfter(word: string, { wordsBefore }: Context): Context {
  const count = Math.min(wordsBefore + 1, FEWEST_WORDS_IN_LONG);
  return CONTEXTS[count][BEFORE_THE_PRONOUN.includes(word) ? 0 : 1];
}

function wordReadings(word: string): string[][] {
  const ways = readings(word);
  return /^\d+\D/.test(word) ? [...ways, ['the', ...ways[0]]] : ways;
}

/** "VIII" is eight, eighth or the eighth. */
function romanReadings(numeral: string): string[][] {
  const value = romanValue(numeral);
  return [...readings(`${value}`), ...wordReadings(`${value}th`)];
}

function branchesOf(ways: readonly (readonly string[])[], from = 0): Branch[] {
  return [...new Set(ways.map((way) => way[from]))].map((word) => {
    const alike = ways.filter((way) => way[from] === word);
    const longer = alike.filter((way) => way.length > from + 1);
    return { word, isWhole: longer.length < alike.length, rest: branchesOf(longer, from + 1) };
  });
}
