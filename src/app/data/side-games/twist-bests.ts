import * as v from 'valibot';
import { StoredFormat, recordOf, wholeNumber } from '../storage/stored-format';

const count = wholeNumber();
const result = v.object({ score: count, seconds: count });

export type TwistResult = v.InferOutput<typeof result>;
/** By `bestKey`. */
export type TwistBests = Readonly<Record<string, TwistResult>>;

export const TWIST_BESTS: StoredFormat<TwistBests> = {
  name: 'twist',
  version: 1,
  schema: recordOf(
    v.pipe(
      v.string(),
      v.check((key) => /^[a-z]+-\d+$/.test(key)),
    ),
    result,
  ),
  initial: {},
};

export function bestKey(mode: string, level: number | string): string {
  return `${mode}-${level}`;
}

/** “Spin, level 2”. It comes from the key, so that other pages need not load the modes' drawings. */
export function levelName(key: string): string {
  return key[0].toUpperCase() + key.slice(1).replace('-', ', level ');
}

/** The higher score wins, then the shorter time. */
export function isBetter(one: TwistResult, other: TwistResult | undefined): boolean {
  return !other || (one.score - other.score || other.seconds - one.seconds) > 0;
}

export function mergeTwistBests(mine: TwistBests, theirs: TwistBests): TwistBests {
  const better = Object.entries(theirs).filter(([key, result]) => isBetter(result, mine[key]));
  return { ...mine, ...Object.fromEntries(better) };
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatResult({ score, seconds }: TwistResult): string {
  return `${score} in ${formatClock(seconds)}`;
}

export function bests(value: TwistBests): { label: string; value: string }[] {
  return Object.keys(value)
    .sort()
    .map((key) => ({
      label: levelName(key),
      value: formatResult(value[key]),
    }));
}
