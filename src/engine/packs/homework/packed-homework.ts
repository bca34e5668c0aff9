// Homework as it is linked and stored, with each confused pair written once.
// Links outlive releases, so nothing here may change without a new version of both.
import * as v from 'valibot';
import { checkLinkNames } from '../../names';
import { LIMITS, languageOf } from '../pack';
import { Pair } from '../play/pairs';
import { Homework } from './homework';

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const ID = text(40);
const COUNT = upTo(1_000_000);
const NAME = v.pipe(
  v.string(),
  v.check((name) => {
    const checked = checkLinkNames([name], () => '');
    return 'names' in checked && checked.names[0] === name;
  }),
);
/** Two places in the list of pairs, and the times. */
const CONFUSION = v.tuple([COUNT, COUNT, COUNT]);
const TRY = v.tuple([ID, NAME, upTo(Date.UTC(9999, 0)), COUNT, COUNT, COUNT, v.array(CONFUSION)]);
/** The words' and the meanings', or empty. */
const LANGUAGES = v.tuple([text(20), text(20)]);
const PAIR = v.tuple([text(LIMITS.answerLength), text(LIMITS.hintLength)]);

export const PACKED_HOMEWORK = v.pipe(
  v.tuple([
    ID,
    text(LIMITS.nameLength),
    upTo(LIMITS.puzzles),
    v.array(PAIR),
    v.array(TRY),
    LANGUAGES,
  ]),
  v.check(([, , total, pairs, tries]) =>
    tries.every(
      ([, , , matched, , , confusions]) =>
        matched <= total && confusions.every(([one, other]) => Math.max(one, other) < pairs.length),
    ),
  ),
);

export type PackedHomework = v.InferOutput<typeof PACKED_HOMEWORK>;

export function packHomework(set: Homework): PackedHomework {
  const { id, title, total, tries, language = '', meaningLanguage = '' } = set;
  const places = new Map<string, number>();
  const pairs: PackedHomework[3] = [];
  const placeOf = ({ word, meaning }: Pair): number => {
    const key = JSON.stringify([word, meaning]);
    const place = places.get(key) ?? pairs.push([word, meaning]) - 1;
    places.set(key, place);
    return place;
  };
  const packed = tries.map((one): v.InferOutput<typeof TRY> => [
    one.id,
    one.name,
    one.at,
    one.matched,
    one.misses,
    one.mixUps,
    one.confusions.map(({ pair, other, times }) => [placeOf(pair), placeOf(other), times]),
  ]);
  return [id, title, total, pairs, packed, [language, meaningLanguage]];
}

export function unpackHomework(packed: PackedHomework): Homework {
  const [id, title, total, listed, tries, [language, meaningLanguage]] = packed;
  const pairs = listed.map(([word, meaning]): Pair => ({ word, meaning }));
  return {
    id,
    title,
    ...languageOf({ language, meaningLanguage }),
    total,
    tries: tries.map(([tryId, name, at, matched, misses, mixUps, confusions]) => ({
      id: tryId,
      name,
      at,
      matched,
      misses,
      mixUps,
      confusions: confusions.map(([one, other, times]) => ({
        pair: pairs[one],
        other: pairs[other],
        times,
      })),
    })),
  };
}
