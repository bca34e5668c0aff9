import * as v from 'valibot';
import { parseRebus } from '../rebus/notation';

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

export const MAX_CENTS = 10_000_000_00;

export interface LongText {
  readonly refused:
    | 'long-pack-name'
    | 'long-answer'
    | 'long-rebus'
    | 'long-category'
    | 'long-wording'
    | 'long-hint'
    | 'long-prize-name';
  readonly length: number;
  readonly most: number;
}

interface PlainFault {
  readonly refused:
    | 'no-answer'
    | 'wordless-answer'
    | 'unreadable-rebus'
    | 'no-puzzles'
    | 'many-puzzles'
    | 'no-prize-name'
    | 'value-out-of-range'
    | 'many-prizes';
}

export type PackFault = LongText | PlainFault;

/** The message of each check below is its code. */
const coded = (code: PlainFault['refused']): string => code;
const OUT_OF_RANGE = coded('value-out-of-range');

function text(code: LongText['refused'], most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most, code));
}

/** A puzzle whose rebus may be yet to come. */
export const UNCOMPOSED_PUZZLE = v.object({
  answer: v.pipe(
    text('long-answer', LIMITS.answerLength),
    v.nonEmpty(coded('no-answer')),
    v.regex(/[\p{L}\p{N}]/u, coded('wordless-answer')),
  ),
  rebus: text('long-rebus', LIMITS.rebusLength),
  category: text('long-category', LIMITS.categoryLength),
  accepted: v.array(text('long-wording', LIMITS.answerLength)),
  hint: v.optional(text('long-hint', LIMITS.hintLength)),
});

export const PRIZE = v.object({
  name: v.pipe(text('long-prize-name', LIMITS.prizeLength), v.nonEmpty(coded('no-prize-name'))),
  cents: v.pipe(
    v.number(OUT_OF_RANGE),
    v.integer(OUT_OF_RANGE),
    v.minValue(0, OUT_OF_RANGE),
    v.maxValue(MAX_CENTS, OUT_OF_RANGE),
  ),
});

const PUZZLE = v.object({
  ...UNCOMPOSED_PUZZLE.entries,
  rebus: v.pipe(
    UNCOMPOSED_PUZZLE.entries.rebus,
    v.check((rebus) => parseRebus(rebus).ok, coded('unreadable-rebus')),
  ),
});

/** A whole pack that can be played, as a link must hold. */
export const PLAYABLE_PACK = v.object({
  name: text('long-pack-name', LIMITS.nameLength),
  puzzles: v.pipe(
    v.array(PUZZLE),
    v.nonEmpty(coded('no-puzzles')),
    v.maxLength(LIMITS.puzzles, coded('many-puzzles')),
  ),
  prizes: v.pipe(v.array(PRIZE), v.maxLength(LIMITS.prizes, coded('many-prizes'))),
});

/** The first thing wrong with a value of the right shape, if anything is. */
export function faultIn(
  schema: typeof UNCOMPOSED_PUZZLE | typeof PRIZE | typeof PLAYABLE_PACK,
  value: PackPuzzle | PackPrize | Pack,
): PackFault | null {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return null;
  const { type, message, input, requirement } = issue;
  return type === 'max_length' && typeof input === 'string'
    ? { refused: message as LongText['refused'], length: input.length, most: Number(requirement) }
    : { refused: message as PlainFault['refused'] };
}
