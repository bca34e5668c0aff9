import { sum } from '../engine/numbers';
import { Homework, Try, handedIn } from '../engine/packs/homework/homework';
import { Pack } from '../engine/packs/pack';
import { pairsIn } from '../engine/packs/play/pack-pairs';

export function listOfPairs(name: string, pairs: Record<string, string>, more = {}): Pack {
  const puzzles = Object.entries(pairs).map(([answer, hint]) => ({
    answer,
    rebus: '',
    category: '',
    accepted: [],
    hint,
  }));
  return { name, puzzles, prizes: [], ...more };
}

export const ANIMALS = listOfPairs(
  'Animals',
  { perro: 'dog', gato: 'cat', pájaro: 'bird', pez: 'fish' },
  { language: 'es', meaningLanguage: 'en' },
);

interface Played extends Partial<Pick<Try, 'id' | 'at' | 'matched' | 'misses'>> {
  readonly pack?: Pack;
  /** Each is two places in the pack, and the times. */
  readonly confused?: readonly (readonly [number, number, number])[];
}

/** One pupil's result. Unless it is told otherwise, they matched every pair with five misses. */
export function resultOf(name: string, played: Played = {}): Homework {
  const { pack = ANIMALS, confused = [], id = 'first', at = Date.UTC(2027, 0, 14, 12) } = played;
  const pairs = pairsIn(pack);
  const { matched = pairs.length, misses = 5 } = played;
  const confusions = confused.map(([one, other, times]) => ({
    pair: pairs[one],
    other: pairs[other],
    times,
  }));
  const mixUps = sum(confusions.map(({ times }) => times));
  const report = { total: pairs.length, matched, walls: 1, misses, mixUps, confusions };
  return handedIn(pack, report, { id, name, at });
}
