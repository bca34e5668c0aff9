// Which of a list's pairs go on its next wall.
import { forOneWall } from '../../../packs/play/pack-pairs';
import {
  DealtPairs,
  FEWEST_PAIRS,
  MOST_PAIRS,
  Pair,
  Study,
  meaningKey,
} from '../../../packs/play/pairs';
import { pairMark } from './study';

/** The most places on a wall that are taken from new pairs, for those that were missed. */
const PRACTICE = 5;

/** Pairs that were left unmatched come first, then new ones in the order given. */
export function pairsForWall(all: readonly Pair[], before: Study): DealtPairs {
  const [matched, left] = [new Set(before.matched), new Set(before.left)];
  const marks = new Map(all.map((pair) => [pair, pairMark(pair)]));
  const among =
    (set: ReadonlySet<string>) =>
    (pair: Pair): boolean =>
      set.has(marks.get(pair) ?? '');
  const misses = (pair: Pair): number =>
    before.missed.filter((mark) => mark === marks.get(pair)).length;
  const done = all.filter(among(matched));
  const waiting = all.filter((pair) => !among(matched)(pair));
  const [back, fresh] = [waiting.filter(among(left)), waiting.filter((one) => !among(left)(one))];
  const missed = done
    .filter(among(new Set(before.missed)))
    .sort((one, other) => misses(other) - misses(one))
    .slice(0, PRACTICE);
  const queue = [...back, ...fresh];
  // A list that one more wall can end is not drawn out for the sake of practice.
  const places = queue.length <= MOST_PAIRS ? MOST_PAIRS : MOST_PAIRS - missed.length;
  const due = toppedUp(forOneWall(queue, places, all), queue, FEWEST_PAIRS - done.length);
  const practice = forOneWall([...due, ...missed], MOST_PAIRS, all).filter(among(matched));
  const fitting = forOneWall([...new Set([...due, ...practice, ...done])], FEWEST_PAIRS, all);
  const list = withAllRightMatches(
    toppedUp([...due, ...practice], [...fitting, ...done], FEWEST_PAIRS),
    all,
  );
  const unmatched = list.filter((pair) => !among(matched)(pair));
  return {
    list: [...unmatched, ...list.filter(among(matched))],
    due: unmatched.length,
    done: done.length,
    total: all.length,
    ...(!fresh.length && { mustClear: true }),
    before,
  };
}

/** A wall that had to be topped up may hold both halves of a pair that was not chosen. */
function withAllRightMatches(chosen: readonly Pair[], all: readonly Pair[]): Pair[] {
  const words = new Set(chosen.map(({ word }) => word));
  const meanings = new Set(chosen.map(meaningKey));
  const made = all.filter((pair) => words.has(pair.word) && meanings.has(meaningKey(pair)));
  return [...new Set([...chosen, ...made])];
}

function toppedUp(chosen: readonly Pair[], others: readonly Pair[], least: number): Pair[] {
  return [...new Set([...chosen, ...others])].slice(0, Math.max(least, chosen.length));
}
