import * as v from 'valibot';
import { parseRebus } from '../rebus/notation';
import { formatMoney } from '../../words/wording';

export interface PackPuzzle {
  readonly answer: string;
  readonly rebus: string;
  /** May be empty. */
  readonly category: string;
  readonly accepted: readonly string[];
  /** A meaning or a definition, which a player can ask for. Absent rather than empty. */
  readonly hint?: string;
}

export interface PackPrize {
  readonly name: string;
  readonly cents: number;
}

/** A named set of one's own puzzles, as it travels in a file or a link. */
export interface Pack {
  readonly name: string;
  readonly puzzles: readonly PackPuzzle[];
  readonly prizes: readonly PackPrize[];
}

export const LIMITS = {
  puzzles: 2000,
  prizes: 100,
  fileBytes: 2_000_000,
  /** What a link may unpack to. */
  linkBytes: 32_000,
  nameLength: 60,
  answerLength: 100,
  rebusLength: 400,
  categoryLength: 40,
  hintLength: 200,
  /** A square holds three short lines. */
  prizeLength: 30,
} as const;

const MAX_CENTS = 10_000_000_00;
const VALUE_RANGE = `A prize is worth from $0 to ${formatMoney(MAX_CENTS)}, in whole cents.`;

function text(what: string, most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`${what} must be text.`),
    v.maxLength(
      most,
      ({ input }) => `${what} has ${input.length} characters; the most is ${most}.`,
    ),
  );
}

/** A puzzle whose rebus may be yet to come. */
export const UNCOMPOSED_PUZZLE = v.object({
  answer: v.pipe(
    text('The answer', LIMITS.answerLength),
    v.nonEmpty('The answer is missing.'),
    v.regex(/[\p{L}\p{N}]/u, 'The answer has no letters or digits.'),
  ),
  rebus: text('The rebus', LIMITS.rebusLength),
  category: text('The category', LIMITS.categoryLength),
  accepted: v.array(text('An accepted wording', LIMITS.answerLength)),
  hint: v.optional(text('The hint', LIMITS.hintLength)),
});

export const PRIZE = v.object({
  name: v.pipe(text('The prize’s name', LIMITS.prizeLength), v.nonEmpty('The prize has no name.')),
  cents: v.pipe(
    v.number(VALUE_RANGE),
    v.integer(VALUE_RANGE),
    v.minValue(0, VALUE_RANGE),
    v.maxValue(MAX_CENTS, VALUE_RANGE),
  ),
});

const PUZZLE = v.object({
  ...UNCOMPOSED_PUZZLE.entries,
  rebus: v.pipe(
    UNCOMPOSED_PUZZLE.entries.rebus,
    v.check((rebus) => parseRebus(rebus).ok, 'A rebus in the pack cannot be read.'),
  ),
});

/** A whole pack that can be played, as a link must hold. */
export const PLAYABLE_PACK = v.object({
  name: text('The pack’s name', LIMITS.nameLength),
  puzzles: v.pipe(
    v.array(PUZZLE),
    v.nonEmpty('The pack has no puzzles.'),
    v.maxLength(LIMITS.puzzles, `A pack holds at most ${LIMITS.puzzles} puzzles.`),
  ),
  prizes: v.pipe(
    v.array(PRIZE),
    v.maxLength(LIMITS.prizes, `A pack holds at most ${LIMITS.prizes} prizes.`),
  ),
});

/** The first thing wrong with a value, if anything is. */
export function faultIn(schema: v.GenericSchema, value: unknown): string | null {
  return v.safeParse(schema, value, { abortEarly: true }).issues?.[0].message ?? null;
}
