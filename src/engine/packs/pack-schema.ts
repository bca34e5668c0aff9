import * as v from 'valibot';
import { parseRebus } from '../rebus/notation';
import { formatMoney } from '../wording';
import { LIMITS } from './pack';

const MAX_CENTS = 10_000_000_00;
const VALUE_RANGE = `A prize is worth from $0 to ${formatMoney(MAX_CENTS)}, in whole cents.`;

function text(what: string, most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`${what} must be text.`),
    v.check(
      ({ length }) => length <= most,
      ({ input }) => `${what} has ${input.length} characters; the most is ${most}.`,
    ),
  );
}

/** A puzzle whose rebus may be yet to come. */
export const DRAFT_PUZZLE = v.object({
  answer: v.pipe(
    text('The answer', LIMITS.answerLength),
    v.check((answer) => answer !== '', 'The answer is missing.'),
    v.check((answer) => /[\p{L}\p{N}]/u.test(answer), 'The answer has no letters or digits.'),
  ),
  rebus: text('The rebus', LIMITS.rebusLength),
  category: text('The category', LIMITS.categoryLength),
  accepted: v.array(text('An accepted wording', LIMITS.answerLength)),
});

export const PRIZE = v.object({
  name: v.pipe(
    text('The prize’s name', LIMITS.prizeLength),
    v.check((name) => name !== '', 'The prize has no name.'),
  ),
  cents: v.pipe(
    v.number(VALUE_RANGE),
    v.check((cents) => Number.isInteger(cents) && cents >= 0 && cents <= MAX_CENTS, VALUE_RANGE),
  ),
});

const PUZZLE = v.object({
  ...DRAFT_PUZZLE.entries,
  rebus: v.pipe(
    DRAFT_PUZZLE.entries.rebus,
    v.check((rebus) => parseRebus(rebus).ok, 'A rebus in the pack cannot be read.'),
  ),
});

export const PACK_ENTRIES = {
  name: text('The pack’s name', LIMITS.nameLength),
  puzzles: v.pipe(
    v.array(PUZZLE),
    v.check(
      ({ length }) => length <= LIMITS.puzzles,
      `A pack holds at most ${LIMITS.puzzles} puzzles.`,
    ),
  ),
  prizes: v.pipe(
    v.array(PRIZE),
    v.check(
      ({ length }) => length <= LIMITS.prizes,
      `A pack holds at most ${LIMITS.prizes} prizes.`,
    ),
  ),
};

/** The first thing wrong with a value, if anything is. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | null {
  return v.safeParse(schema, value, { abortEarly: true }).issues?.[0].message ?? null;
}
